package handler

import (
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
	maxRecordSize = 4096
	// A game knows a repeat of any of its last so many updates. A move never counts twice, however late.
	updatesRemembered = 8
)

var turnTimes = map[table.Pace]time.Duration{table.Blitz: 2 * time.Minute, table.Relaxed: wholeDay}

// referee sees every commit, and keeps its own account of the games.
type referee struct {
	histories map[string]*history // by game id
	watched   []*history          // the games that are open, or not yet seen in their chats
	scores    map[scoreKey]score
	// listsChanged is set until the lists and the statistics have been inspected.
	listsChanged bool
}

func newReferee() referee {
	return referee{histories: map[string]*history{}, scores: map[scoreKey]score{}}
}

// history is what the referee knows of one game.
type history struct {
	records.Game
	item      persistence.Item // as last committed
	changed   time.Time        // when the table last did, or a delivery became owed
	inspected bool             // the chats have been seen to show this state
	floods    []flood
	applied   []*event
	messages  []telegram.Ref // that may still be in the chats
}

func (h *history) due() bool { return !h.item.Due.IsZero() && !h.item.Due.After(time.Now()) }

type (
	scoreKey struct{ person, group int64 } // group 0 is the person's whole career
	score    struct{ games, wins, money int }
)

func (w *world) judgeCommit(p *process, items []persistence.Item) {
	for _, item := range items {
		w.trace("%s commits %s, due %s: %s", p.name, item.Partition, item.Due.Format(time.TimeOnly), item.Data)
		if len(item.Data) > maxRecordSize {
			w.wrong("%s takes %d bytes: %s", item.Partition, len(item.Data), item.Data)
		}
		if id, isGame := strings.CutPrefix(item.Partition, "game/"); isGame {
			w.judgeGame(p, id, item)
		} else {
			w.listsChanged = true
		}
	}
	if e := p.event; e != nil && e.button.verb == "erase" {
		maps.DeleteFunc(w.scores, func(key scoreKey, _ score) bool { return key.person == e.by.ID })
	}
}

func (w *world) judgeGame(p *process, id string, item persistence.Item) {
	var next records.Game
	if err := json.Unmarshal(item.Data, &next); err != nil {
		w.fail(&w.lost, "game %s was overwritten with %q: %v", id, item.Data, err)
		return
	}
	if w.histories[id] == nil {
		w.histories[id] = &history{}
	}
	h := w.histories[id]
	if before, after := &h.Table, &next.Table; !reflect.DeepEqual(before, after) {
		h.changed = time.Now()
		w.judgeUpdate(p, h, &next)
		w.judgeMoves(p, before, after)
		w.judgeEnding(before, after)
		w.noteHands(before)
	}
	if next.Table.Open() && (item.Due.IsZero() || !item.Expires.IsZero()) {
		w.fail(&w.stuck, "game %s is open, but due at %v and expiring at %v", id, item.Due, item.Expires)
	}
	if h.inspected {
		h.changed = time.Now()
	}
	h.Game, h.item, h.inspected = next, item, false
	if !slices.Contains(w.watched, h) {
		w.watched = append(w.watched, h)
	}
	w.noteRecorded(p, h)
}

// judgeUpdate checks that no update acts twice on one game.
func (w *world) judgeUpdate(p *process, h *history, after *records.Game) {
	if slices.Equal(h.Updates, after.Updates) {
		return
	}
	if p.event == nil || slices.Contains(h.applied, p.event) {
		w.wrong("%s applied an update to game %s again", p.name, after.Table.ID)
	}
	h.applied = append(h.applied[max(0, len(h.applied)+1-updatesRemembered):], p.event)
}

// judgeMoves replays the new moves by the rules, and asks who made each.
func (w *world) judgeMoves(p *process, before, after *table.Table) {
	replay := before.Game
	if !before.Dealt() && after.Dealt() {
		w.games++
		replay, _ = game.New(len(after.Seats), after.Seeds.Cards) // a failure shows below
	}
	events := after.Game.History()
	made := after.Game.Turn - replay.Turn
	if made < 0 || made > len(events) {
		w.fail(&w.lost, "game %s jumped from turn %d to %d", after.ID, replay.Turn, after.Game.Turn)
		return
	}
	for _, e := range events[len(events)-made:] {
		seat := after.Seats[replay.Seat]
		if seat.Present() && !asked(p, after.ID, seat.ID, replay.Turn, e.Cards) && !timedOut(before, replay.Turn) {
			w.wrong("%s made a move that %d did not ask for, on turn %d of game %s", p.name, seat.ID, replay.Turn, after.ID)
		}
		if err := replay.Play(e.Move); err != nil {
			w.wrong("game %s: %v on turn %d", after.ID, err, replay.Turn)
		}
		w.moves++
	}
	if e := p.event; e != nil && e.button.verb == "resign" && before.Open() && !after.Open() {
		_ = replay.Resign(after.SeatOf(e.by.ID)) // a refusal shows below
	}
	if replay != after.Game {
		w.wrong("game %s went from\n%v\nto\n%v\nbut the rules give\n%v", after.ID, before.Game, after.Game, replay)
	}
}

func asked(p *process, id string, person int64, turn int, cards game.Cards) bool {
	return p.event != nil && p.event.button == buttonData{"move", id, turn, cards.String()} && p.event.by.ID == person
}

func timedOut(t *table.Table, turn int) bool {
	limit, timed := turnTimes[t.Pace]
	return timed && t.Playing() && t.Game.Turn == turn && time.Since(t.Began) >= limit
}

func (w *world) judgeEnding(before, after *table.Table) {
	w.listsChanged = w.listsChanged || before.Open() != after.Open() || len(before.Seats) != len(after.Seats)
	switch {
	case before.Ending != "" && after.Ending != before.Ending:
		w.wrong("game %s had ended as %q, and is now %q", after.ID, before.Ending, after.Ending)
	case before.Ending != "" || !after.Dealt():
	case after.Ending == table.Expired && !w.holiday:
		w.fail(&w.stuck, "game %s expired while its players were about", after.ID)
	case slices.Contains([]table.Ending{table.Won, table.Resigned, table.Abandoned}, after.Ending) && !after.Hinted:
		w.keepScore(after)
	}
}

func (w *world) keepScore(t *table.Table) {
	for n, seat := range t.Seats {
		for _, group := range slices.Compact([]int64{0, t.Group}) {
			s := w.scores[scoreKey{seat.ID, group}]
			s.games++
			s.money += t.Game.Money[n]
			if t.Game.Won[n] && seat.Away != table.Left {
				s.wins++
			}
			w.scores[scoreKey{seat.ID, group}] = s
		}
	}
}
