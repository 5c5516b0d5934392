package simulation

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// catchUpTime is far longer than a run of flood limits and failed sweeps.
const catchUpTime = 30 * time.Minute

// overdue reports whether the bot has had its time to catch up since something was owed,
// not counting an outage, a chat that was failing, a game set aside, or the hour after a clock was ahead.
func (w *world) overdue(since time.Time) bool {
	times := []time.Time{
		since, w.outage.until, w.clockWasWrong.Add(time.Hour), w.tooNew.until, w.tooNew.lastAside.Add(asideTime),
	}
	for _, bad := range w.badChats {
		times = append(times, bad.until)
	}
	return time.Since(slices.MaxFunc(times, time.Time.Compare)) > catchUpTime
}

// inspect compares the store and the chats with the referee's account, if nothing is under way.
func (w *world) inspect() {
	if w.pending > 0 {
		return
	}
	for _, h := range w.watched {
		t := &h.Table
		if !h.inspected {
			w.inspectGame(h)
		}
		if deadline := t.Deadline(); !deadline.IsZero() && w.overdue(deadline) && w.overdue(h.changed) {
			w.fail(&w.stuck, "the clock of game %s has stopped: %s", t.ID, h.item.Data)
		}
	}
	w.inspectBoards()
	if w.listsChanged {
		w.listsChanged = false
		if err := w.inspectLists(context.Background()); err != nil {
			w.wrong("%v", err)
		}
	}
	w.watched = slices.DeleteFunc(w.watched, func(h *history) bool { return h.inspected && !h.Table.Open() })
}

// inspectAfterLanding looks at what a late call did, before the next move can cover it up.
func (w *world) inspectAfterLanding(delay time.Duration) {
	w.pending++
	w.within(time.Millisecond, func() {
		w.sleep(delay)
		w.pending--
		w.inspect()
	})
}

func (w *world) failUnsettled() {
	var games []string
	for _, h := range w.watched {
		games = append(games, string(h.item.Data))
	}
	w.fail(&w.stuck, "people could not finish these games:\n%s", strings.Join(games, "\n"))
}

// inspectGame holds the bot to its word: once it owes nothing, the chats must be right.
func (w *world) inspectGame(h *history) {
	stored, err := records.Begin(w.store, time.Now()).Game(context.Background(), h.Table.ID)
	if err != nil || stored.Table.ID != h.Table.ID || stored.Table.Game != h.Table.Game {
		w.fail(&w.lost, "game %s is not in the store as it was committed: %v", h.Table.ID, err)
		return
	}
	wanted := screen.Wanted(&h.Table, time.Now(), fakePicture)
	_, due := stored.Delivery.Claim(wanted, 0, time.Now())
	if !due.IsZero() {
		if w.overdue(h.changed) {
			w.fail(&w.stuck, "game %s never catches up with its chats: %s", h.Table.ID, h.item.Data)
		}
		return
	}
	h.inspected = true
	w.collectLateCalls()
	w.inspectAbsences(&h.Table)
	w.inspectStories(h)
	w.inspectEvening(h)
	if t := &h.Table; t.Playing() && !t.Paused() && t.Turn.Handed.IsZero() {
		w.fail(&w.stuck, "game %s owes nothing, but its clock has not started: %s", t.ID, h.item.Data)
	}
	var live []telegram.Ref
	for _, slot := range wanted {
		message := h.Delivery.Shown[slot.Name].Ref
		live = append(live, message)
		if fault := w.compare(h, slot, message); fault != "" {
			w.wrong("game %s, %s, message %v: %s\nwanted: %q\nrecord: %s",
				h.Table.ID, slot.Name, message, fault, slot.Text, h.item.Data)
		}
	}
	w.inspectLeftovers(h, live)
}

// inspectAbsences checks that the bot gives up only on chats that were once shut to it.
func (w *world) inspectAbsences(t *table.Table) {
	if (t.Place.Closed || t.Place.TextOnly) && !w.everShut[t.Place.Chat] {
		w.wrong("game %s has given up on a group that was always open", t.ID)
	}
	for _, seat := range t.Seats {
		// A rematch or a final holds a seat for someone who has left the group, but does not write to them.
		uninvited := seat.Held && w.everLeft(seat.ID, t.Place.Chat)
		if seat.Blocked && !w.everShut[seat.ID] && !uninvited {
			w.wrong("game %s has given up on %d, who never blocked the bot", t.ID, seat.ID)
		}
	}
}

// everLeft reports whether a person has been out of a group at any time.
func (w *world) everLeft(person, chat int64) bool {
	for _, c := range w.clubs {
		for p := range c.left {
			if c.chat.ID == chat && p.ID == person {
				return true
			}
		}
	}
	return false
}

// compare says how a message fails to fill a slot, if it does.
func (w *world) compare(h *history, slot deliver.Slot, message telegram.Ref) string {
	t := &h.Table
	m, found := w.telegram.Chat(slot.To.Chat).Message(message.ID)
	if deleted := w.posting(message).deleted; deleted != nil {
		// The bot can find out only when it has something new to show.
		m = *deleted
		found = true
	}
	switch {
	case !found || m.Chat != slot.To.Chat || m.Topic != slot.To.Topic:
		return "it is not there"
	case m.HTML == w.posting(message).staleText:
		return ""
	case !shows(m, slot.Content) && !showsPick(m, t):
		return fmt.Sprintf("it shows %q", m)
	case slot.Picture == nil:
		return ""
	case m.PhotoID == "":
		// A hand that the last moves did not change is as it was last written.
		written := slices.MaxFunc([]time.Time{m.Sent, m.Edited}, time.Time.Compare)
		since := slices.MinFunc([]time.Time{h.moved, written}, time.Time.Compare).Add(-catchUpTime)
		picturesRest := w.uploadHung.Add(deliver.PicturePause).After(since)
		if w.drawingFailed.Before(since) && w.callFailed[m.Chat].Before(since) && !picturesRest {
			return "it has no picture, though nothing went wrong"
		}
		return ""
	}
	if photo, err := slot.Picture.Draw(); err != nil || !bytes.Equal(m.Photo(), photo) {
		return "it has the wrong picture"
	}
	return ""
}

func shows(m botsim.Message, content telegram.Content) bool {
	same := func(a botsim.Button, b telegram.Button) bool {
		// A message is not edited for the end of a link alone.
		sameLink := a.URL == b.URL || b.URLEnd != "" && strings.HasPrefix(a.URL, b.URL)
		return a.Text == b.Text && readButton(a.Data) == readButton(b.Data) && sameLink
	}
	return m.HTML == content.Words(m.PhotoID != "") && slices.EqualFunc(m.Buttons(), slices.Concat(content.Keyboard...), same)
}

// showsPick reports whether a message is the present turn's, with cards picked.
func showsPick(m botsim.Message, t *table.Table) bool {
	if !t.Playing() || t.OnTurn().ID != m.Chat || !t.OnTurn().Present() {
		return false
	}
	for ticked := range input.Selection(1 << game.HandSize) {
		if shows(m, screen.Picking(t, ticked)) {
			return true
		}
	}
	return false
}

// inspectLeftovers looks for a game's messages that should have been taken away.
func (w *world) inspectLeftovers(h *history, live []telegram.Ref) {
	h.messages = slices.DeleteFunc(h.messages, func(message telegram.Ref) bool {
		if slices.Contains(live, message) {
			return false
		}
		posted := w.posting(message)
		m, found := w.telegram.Chat(message.Chat).Message(message.ID)
		tooOld := time.Since(m.Sent) >= 2*wholeDay && (len(m.Keyboard) == 0 || posted.buttonsCameBack)
		knownToTheBot := posted.recorded || !posted.idLost
		if found && knownToTheBot && !tooOld && !posted.undeletable && !posted.permanent {
			w.wrong("game %s left message %v behind: %q\nrecord: %s", h.Table.ID, message, m, h.item.Data)
		}
		return true
	})
}

// inspectLists checks the lists of open games, and the statistics.
func (w *world) inspectLists(ctx context.Context) error {
	tx := records.Begin(w.store, time.Now())
	for _, p := range w.people {
		person, err := tx.Person(ctx, p.ID)
		if err != nil {
			return err
		}
		w.compareList(p.ID, person.Games, func(t *table.Table) bool { return t.Seats.Of(p.ID) != nil })
		w.compareScore(scoreKey{person: p.ID}, person.Career.Score)
	}
	for _, c := range w.clubs {
		if err := w.inspectClub(ctx, tx, c); err != nil {
			return err
		}
	}
	return nil
}

func (w *world) inspectClub(ctx context.Context, tx *records.Tx, c *club) error {
	group, err := tx.Group(ctx, c.chat.ID)
	if err != nil {
		return err
	}
	// The bot's own reader passes over ended games, and so would hide them.
	topics, err := w.store.List(ctx, fmt.Sprint("topics/", group.ID))
	if err != nil {
		return err
	}
	var listed []string
	for _, item := range topics {
		var topic struct{ Games []string }
		if err := json.Unmarshal(item.Data, &topic); err != nil {
			return err
		}
		listed = append(listed, topic.Games...)
	}
	w.compareList(c.chat.ID, listed, func(t *table.Table) bool { return t.Place.Chat == c.chat.ID || t.Place.Group == group.ID })

	rows, err := tx.Standings(ctx, group.ID)
	scores := map[int64]stats.Score{}
	for _, row := range rows {
		scores[row.Person.ID] = row.Score
	}
	for _, p := range w.people {
		w.compareScore(scoreKey{p.ID, group.ID}, scores[p.ID])
	}
	return err
}

func (w *world) compareList(chat int64, listed []string, belongs func(*table.Table) bool) {
	var open []string
	for _, h := range w.watched {
		if h.Table.Open() && belongs(&h.Table) {
			open = append(open, h.Table.ID)
		}
	}
	slices.Sort(open)
	if !slices.Equal(open, slices.Sorted(slices.Values(listed))) {
		w.fail(&w.lost, "the open games of %d are %v, but its list has %v", chat, open, listed)
	}
}

func (w *world) compareScore(key scoreKey, stored stats.Score) {
	if got := (score{stored.Games, stored.Wins, stored.Money}); got != w.scores[key] {
		w.wrong("the statistics of %+v are %+v, and should be %+v", key, got, w.scores[key])
	}
}
