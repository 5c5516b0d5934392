package simulation

import (
	"slices"
	"strings"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
)

// lastStretch is how long before a time-out a lost tap must still be made up for.
const lastStretch = 10 * time.Minute

// shortestWaitForAFinal is 15 minutes, less the moment between deciding to open it and the commit.
const shortestWaitForAFinal = 15*time.Minute - 10*time.Second

var turnTimes = map[table.Pace]time.Duration{
	table.Blitz:   2 * time.Minute,
	table.Hourly:  time.Hour,
	table.Relaxed: wholeDay,
}

// judgeLease checks that one handler delivers at a time: a lease that is running
// changes only by its holder, or by a repeat of its holder's update.
func (w *world) judgeLease(p *process, h *history, next deliver.Lease) {
	held := h.Delivery.Lease
	holder := h.leaseHolder
	isRepeat := holder != nil && p.event != nil && p.event == holder.event
	if next == held && !isRepeat { // a repeat within the millisecond takes a lease that looks the same
		return
	}
	if held.Until.After(time.Now()) && p != holder && !isRepeat && !p.wrongClock() && !holder.wrongClock() {
		w.wrong("%s broke the lease that %s holds on game %s", p.name, holder.name, h.Table.ID)
	}
	h.leaseHolder = p
	if next != (deliver.Lease{}) {
		p.leased = append(p.leased, h)
	}
}

// judgeWriter checks that only a pick, or whoever has taken a game's lease, writes its messages.
func (w *world) judgeWriter(c *apiCall) {
	picks := c.by.event != nil && c.by.event.button.verb == "pick"
	if c.game != nil && !picks && !slices.Contains(c.by.leased, c.game) {
		w.wrong("%s wrote for game %s without its lease:\n%s", c.by.name, c.game.Table.ID, c.Text)
	}
}

// judgeTimeOut checks that no one loses a turn that they could not take.
func (w *world) judgeTimeOut(p *process, h *history) {
	t := &h.Table
	limit, timed := turnTimes[t.Settings.Pace]
	shown := h.turnShown[t.Game.Turn]
	switch {
	case !timed || p.event != nil:
		w.wrong("%s made a move that %d did not ask for, on turn %d of game %s", p.name, t.OnTurn().ID, t.Game.Turn, t.ID)
	case shown.IsZero() || time.Since(shown)+p.clockAhead < limit: // the bot must believe its own clock
		w.wrong("time ran out in game %s, on a hand that was shown at %v: %s", t.ID, shown, h.item.Data)
	}
	if !t.OnTurn().RingAt.IsZero() {
		w.wrong("time ran out in game %s on a turn that has not rung: %s", t.ID, h.item.Data)
	}
	for _, e := range h.unhandled {
		forThisTurn := e.button.number == t.Game.Turn && e.by.ID == t.OnTurn().ID
		madeByItsClock := e.made.Add(p.clockAhead)
		inTime := e.made.After(t.Turn.Handed) && madeByItsClock.Before(t.Turn.Handed.Add(limit))
		if forThisTurn && inTime && time.Since(e.made) < lastStretch {
			w.fail(&w.lost, "time ran out in game %s, though a move made at %v had not been handled: %s",
				t.ID, e.made, h.item.Data)
		}
	}
}

// judgeClosing checks that a table closes only after its whole time, and never in an outage.
func (w *world) judgeClosing(p *process, before *table.Table) {
	tooSoon := time.Since(before.Touched) < wholeDay
	if before.Evening.Final && before.InLobby() {
		// A final waits from its call to a fixed time, whoever taps meanwhile.
		waited := time.Since(w.histories[before.ID].opened)
		tooSoon = waited < shortestWaitForAFinal || time.Now().Before(before.Lobby.HeldUntil)
	}
	if tooSoon && !p.wrongClock() || w.outage.covers(p.began, time.Now()) {
		w.wrong("%s closed table %s, last touched at %v", p.name, before.ID, before.Touched)
	}
}

// judgeSeating checks that a link seats no one who is out of the group, if Telegram would say so.
func (w *world) judgeSeating(p *process, before, after *table.Table) {
	e := p.event
	if e == nil || e.outOf == nil || before.Seats.Of(e.by.ID) != nil || after.Seats.Of(e.by.ID) == nil || p.askedInVain {
		return
	}
	for _, c := range e.outOf {
		isOut := c.left[e.by].Before(e.made) && !slices.Contains(c.members, e.by)
		mayComment := c.post != 0 && !c.banned[e.by] // a channel's readers need not join its group
		if c.chat.ID == after.Place.Chat && isOut && !mayComment {
			w.wrong("%d got a seat in game %s by a link, though they are out of its group", e.by.ID, after.ID)
		}
	}
}

// judgeNames checks that nothing in a name has become tappable. The bot's own words have only commands.
func (w *world) judgeNames(c botsim.Call) {
	chat := w.telegram.Chat(c.Chat)
	if chat == nil || c.Error != nil {
		return
	}
	m, _ := chat.Message(c.Message)
	for _, piece := range m.Tappable() {
		if !strings.HasPrefix(piece, "/") || strings.HasPrefix(piece, "/casino") {
			w.wrong("%q is tappable in:\n%s", piece, m.Text)
		}
	}
}

// judgeLink checks that a link follows the bot's name, unless the bot could not know of it yet.
func (w *world) judgeLink(e *event, link string) {
	if w.couldKnowName(e) && !strings.Contains(link, "/"+w.telegram.Username()+"?") {
		w.wrong("a tap led to %s, but the bot is %s", link, w.telegram.Username())
	}
}

func (w *world) couldKnowName(e *event) bool {
	if w.renamed.IsZero() {
		return true
	}
	hadTime := e.made.Sub(w.renamed) > 2*time.Minute
	couldAsk := e.made.Sub(w.callFailed[0]) > time.Minute // getMe is a call to no chat
	return hadTime && couldAsk && !e.inaccessible
}

// inspectEvening checks that the last of an evening's two tables to end has opened a final, if it has a winner.
func (w *world) inspectEvening(h *history) {
	t := &h.Table
	other := w.histories[t.Evening.Other]
	if other == nil || t.Open() || other.Table.Open() || len(t.Winners()) == 0 || w.tooNew.partition != "" {
		return
	}
	for _, final := range w.histories {
		if final.Table.Evening.Final && final.Table.Place.Group == t.Place.Group && final.Table.Place.Number > t.Place.Number {
			return
		}
	}
	w.fail(&w.stuck, "both tables of game %s's evening have ended, and there is no final", t.ID)
}

// inspectStories checks that a game that owes nothing has told its latest round.
func (w *world) inspectStories(h *history) {
	t := &h.Table
	if t.Place.Kind != table.InGroup || t.Settings.NoStories || t.Place.Closed {
		return
	}
	if played := t.Game.Played().Count(); t.StoryOwed() || t.Stories.Told > played {
		w.wrong("game %s owes nothing, but has told %d of its %d rounds", t.ID, t.Stories.Told, played)
	}
}
