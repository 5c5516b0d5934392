package simulation

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

const (
	maxRecordSize = 8192
	// A game knows a repeat of any of its last so many updates. A move never counts twice, however late.
	updatesRemembered = 8
)

// referee sees every commit, and keeps its own account of the games.
type referee struct {
	histories map[string]*history // by game id
	watched   []*history          // the games that are open, or not yet seen in their chats
	scores    map[scoreKey]score
	// listsChanged is set until the lists and the statistics have been inspected.
	listsChanged bool
	erasures     map[buttonData]bool
}

func newReferee() referee {
	return referee{
		histories: map[string]*history{}, scores: map[scoreKey]score{},
		erasures: map[buttonData]bool{},
	}
}

// history is what the referee knows of one game.
type history struct {
	records.Game
	item      persistence.Item // as last committed
	opened    time.Time        // when it was first committed
	changed   time.Time        // when the table last did, or a delivery became owed
	moved     time.Time        // when the position last did
	inspected bool             // the chats have been seen to show this state
	floods    []flood
	applied   []*event
	messages  []telegram.Ref // that may still be in the chats

	leaseHolder *process
	leftWith    [game.MaxPlayers]int // each seat's money when its person last had not left
	turnShown   map[int]time.Time    // when each turn's buttons first reached their player
	unhandled   []*event             // moves that were tapped, and wait or were dropped
}

func (h *history) due() bool { return !h.item.Due.IsZero() && !h.item.Due.After(time.Now()) }

type (
	scoreKey struct{ person, group int64 } // group 0 is the person's whole career
	score    struct{ games, wins, money int }
)

func (w *world) judgeCommit(p *process, items []persistence.Item) {
	for _, item := range items {
		w.trace("%s commits %s, due %s: %s", p.name, item.Partition, item.Due.Format(time.TimeOnly), item.Data)
		kind, id, _ := strings.Cut(item.Partition, "/")
		switch kind {
		case "game":
			w.judgeGame(p, id, item)
		case "busy":
			// It only paces a group's writes.
		case "person":
			w.judgeErasure(p, item)
			w.listsChanged = true
		default:
			w.listsChanged = true
		}
	}
	w.judgePuzzles(p, items)
}

// judgeErasure checks that one question erases once.
func (w *world) judgeErasure(p *process, person persistence.Item) {
	e := p.event
	if e == nil || e.button.verb != "erase" || bytes.Contains(person.Data, []byte(`"career"`)) {
		return
	}
	before := len(w.scores)
	maps.DeleteFunc(w.scores, func(key scoreKey, _ score) bool { return key.person == e.by.ID })
	if w.erasures[e.button] && len(w.scores) < before {
		w.fail(&w.lost, "%s erased what %d has earned since their last erasure", p.name, e.by.ID)
	}
	w.erasures[e.button] = true
}

func (w *world) judgeGame(p *process, id string, item persistence.Item) {
	var next records.Game
	if err := json.Unmarshal(item.Data, &next); err != nil {
		w.fail(&w.lost, "game %s was overwritten with %q: %v", id, item.Data, err)
		return
	}
	if len(item.Data) > maxRecordSize {
		w.wrong("game %s takes %d bytes: %s", id, len(item.Data), item.Data)
	}
	if w.histories[id] == nil {
		w.histories[id] = &history{opened: time.Now(), turnShown: map[int]time.Time{}}
	}
	h := w.histories[id]
	w.judgeLease(p, h, next.Delivery.Lease)
	w.judgeUpdate(p, h, &next)
	if !reflect.DeepEqual(&h.Table, &next.Table) {
		w.judgeChange(p, h, &next.Table)
	}
	if next.Table.Open() && (item.Due.IsZero() || !item.Expires.IsZero()) {
		w.fail(&w.stuck, "game %s is open, but due at %v and expiring at %v", id, item.Due, item.Expires)
	}
	if h.inspected {
		h.changed = time.Now()
	}
	h.Game = next
	h.item = item
	h.inspected = false
	if !slices.Contains(w.watched, h) {
		w.watched = append(w.watched, h)
	}
	w.noteRecorded(p, h)
}

// judgeChange follows a commit that has changed the table.
func (w *world) judgeChange(p *process, h *history, after *table.Table) {
	before := &h.Table
	h.changed = time.Now()
	if before.Game != after.Game {
		h.moved = h.changed
	}
	for n, seat := range before.Seats {
		if before.Dealt() && seat.Away != table.Left {
			h.leftWith[n] = before.Game.Money[n]
		}
	}
	w.judgeMoves(p, h, after)
	w.judgeSeating(p, before, after)
	w.judgeEnding(p, before, after)
	w.noteHands(before)
}

// judgeUpdate checks that no update acts twice on one game.
func (w *world) judgeUpdate(p *process, h *history, after *records.Game) {
	if slices.Equal(h.Updates, after.Updates) {
		return
	}
	if p.event == nil || slices.Contains(h.applied, p.event) {
		w.wrong("%s applied an update to game %s again", p.name, after.Table.ID)
	}
	h.applied = lastOf(updatesRemembered, append(h.applied, p.event))
}

// judgeMoves replays the new moves by the rules, and asks who made each.
func (w *world) judgeMoves(p *process, h *history, after *table.Table) {
	before := &h.Table
	replay := before.Game
	if !before.Dealt() && after.Dealt() {
		w.countGame(after)
		replay, _ = game.NewTo(after.Settings.Goal, len(after.Seats), after.Seeds.Cards) // a failure shows below
	}
	events := after.Game.History()
	made := after.Game.Turn - replay.Turn
	if made < 0 || made > len(events) {
		w.fail(&w.lost, "game %s jumped from turn %d to %d", after.ID, replay.Turn, after.Game.Turn)
		return
	}
	for _, e := range events[len(events)-made:] {
		seat := after.Seats[replay.Seat]
		isFirst := replay.Turn == before.Game.Turn
		// A seat that has just been lost to its third time-out is no longer present.
		justLost := isFirst && before.Awaits(seat.ID) && seat.Away == table.Idle
		switch {
		case !seat.Present() && !justLost:
			// A computer plays this seat.
		case asked(p, after.ID, seat.ID, replay.Turn, e.Cards):
			// Its player has tapped this very move.
		case isFirst && before.Dealt():
			w.judgeTimeOut(p, h)
		default:
			w.wrong("%s made a move that %d did not ask for, on turn %d of game %s", p.name, seat.ID, replay.Turn, after.ID)
		}
		if err := replay.Play(e.Move); err != nil {
			w.wrong("game %s: %v on turn %d", after.ID, err, replay.Turn)
		}
		w.moves++
	}
	if e := p.event; e != nil && e.button.verb == "resign" && before.Open() && !after.Open() {
		_ = replay.Resign(after.Seats.Index(e.by.ID)) // a refusal shows below
		if winner, alone := lastOfThree(after.Seats, e.by.ID); alone {
			replay.Won = [game.MaxPlayers]bool{}
			replay.Won[winner] = true
		}
	}
	if after.Ending == table.Forfeited {
		for n, seat := range after.Seats {
			replay.Won[n] = after.Game.Won[n]
			if !replay.Won[n] && seat.Away != table.Left {
				w.wrong("game %s was forfeited by %d, who has not left", after.ID, seat.ID)
			}
		}
	}
	if _, whole := after.Replay(); after.Dealt() && !whole {
		w.fail(&w.lost, "game %s does not replay from its seed and %q", after.ID, after.Moves)
	}
	if replay != after.Game {
		w.wrong("game %s went from\n%v\nto\n%v\nbut the rules give\n%v", after.ID, before.Game, after.Game, replay)
	}
}

// lastOfThree returns the seat that remains when one of three has left and another resigns.
func lastOfThree(seats table.Seats, resigned int64) (seat int, alone bool) {
	stays := func(s table.Seat) bool { return s.ID != resigned && s.Away != table.Left }
	hasLeft := func(s table.Seat) bool { return s.Away == table.Left }
	seat = slices.IndexFunc(seats, stays)
	return seat, len(seats) == 3 && seat >= 0 && slices.ContainsFunc(seats, hasLeft)
}

func (w *world) countGame(t *table.Table) {
	w.games++
	if t.Evening.Final {
		w.finals++
	}
	if t.Place.Kind == table.ByLink {
		w.byLink++
	}
}

func asked(p *process, id string, person int64, turn int, cards game.Cards) bool {
	if p.event == nil || p.event.by.ID != person {
		return false
	}
	tapped := p.event.button
	tapped.value, _, _ = strings.Cut(tapped.value, ".") // which of two like cards was ticked does not matter
	return tapped == buttonData{"move", id, turn, cards.String()}
}

func (w *world) judgeEnding(p *process, before, after *table.Table) {
	w.listsChanged = w.listsChanged || before.Open() != after.Open() || len(before.Seats) != len(after.Seats)
	if before.Open() && after.Ending == table.Expired {
		w.judgeClosing(p, before)
	}
	switch {
	case before.Ending != "" && after.Ending != before.Ending:
		w.wrong("game %s had ended as %q, and is now %q", after.ID, before.Ending, after.Ending)
	case before.Ending != "" || after.Ending == "" || !after.Dealt():
		// No game has ended in this commit.
	case after.Ending == table.Expired && !w.holiday:
		w.fail(&w.stuck, "game %s expired while its players were about", after.ID)
	case !after.Hinted:
		w.keepScore(after)
	}
}

// keepScore counts everyone in a game that has a winner, and whoever has left in any other.
func (w *world) keepScore(t *table.Table) {
	for n, seat := range t.Seats {
		left := seat.Away == table.Left
		if !t.Game.Over() && !left {
			continue
		}
		for _, group := range slices.Compact([]int64{0, t.Place.Group}) {
			s := w.scores[scoreKey{seat.ID, group}]
			s.games++
			if left {
				s.money += w.histories[t.ID].leftWith[n]
			} else {
				s.money += t.Game.Money[n]
			}
			if t.Game.Won[n] && !left {
				s.wins++
			}
			w.scores[scoreKey{seat.ID, group}] = s
		}
	}
}
