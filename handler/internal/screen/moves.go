package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
)

// movesView tells the latest moves of a game.
type movesView struct{ *voice }

// last tells the last few moves. Ordinary ones run on in one line.
func (v movesView) last(count int, brief brevity, withJoke bool) string {
	history := v.table.Board.History()
	var told []string     // a line each
	var lateOnes []string // those who ran out of time on a move that is left out
	runsOn := false
	for ago := min(count, len(history)) - 1; ago >= 0; ago-- {
		move := history[len(history)-1-ago]
		if leavesOut(move, ago, brief) {
			if v.table.WasLate(ago) {
				lateOnes = append(lateOnes, v.nameOf(v.table.Seats[move.Seat].ID))
			}
			continue
		}
		ordinary := !v.table.WasLate(ago) && !move.EndedRound()
		if runsOn && ordinary {
			told[len(told)-1] += ". " + v.tell(move, ago, brief)
		} else {
			told = append(told, v.tellWithOutcome(move, ago, brief, withJoke))
		}
		runsOn = ordinary
	}
	return lines(v.timeRanOut(lateOnes, brief), lines(told...))
}

// leavesOut reports whether the caption is too brief for the move made so many moves ago.
func leavesOut(move game.Event, ago int, brief brevity) bool {
	keyMove := ago == 0 || move.EndedRound()
	return brief >= noMoves || brief >= keyMoves && !keyMove
}

// timeRanOut stands for the late moves that a caption has no room to tell.
func (v movesView) timeRanOut(names []string, brief brevity) string {
	switch {
	case len(names) == 0:
		return ""
	case brief >= noMoves:
		return v.say("move.late")
	default:
		return v.say("move.late") + ": " + enumerate(v.language, names)
	}
}

// mover names who really made the move of so many moves ago. That need not be who
// holds the seat now: its person may have left or come back since.
func (v movesView) mover(e game.Event, ago int) string {
	seat := v.table.Seats[e.Seat]
	switch {
	case seat.Computer(), seat.Away == table.Left && v.table.MadeByStandIn(ago):
		return v.name(e.Seat)
	case v.table.MadeByStandIn(ago):
		return v.say("stand_in_for", "Name", v.nameOf(seat.ID))
	default:
		return v.nameOf(seat.ID)
	}
}

// moverOf names who made the n-th of the last moves. For an older one, with n below 0, it names the seat.
func (v movesView) moverOf(e game.Event, n int) string {
	if n < 0 {
		return v.name(e.Seat)
	}
	return v.mover(e, len(v.table.Board.History())-1-n)
}

// tell words the move made so many moves ago. It never says whether a smear was forced,
// which would give the hand away.
func (v movesView) tell(e game.Event, ago int, brief brevity) string {
	late := v.table.WasLate(ago)
	name := v.mover(e, ago)
	prefix := "move.other_player."
	switch {
	case late && v.isReader(e.Seat):
		prefix = "move.own_late."
	case late:
		prefix = "move.other_late."
		name = v.nameOf(v.table.Seats[e.Seat].ID) // who may have left since
	case v.isReader(e.Seat) && !v.table.MadeByStandIn(ago):
		prefix = "move.own."
	}
	told := func(what string) string {
		return v.say(prefix+what, "Name", name, "Cards", marks(e.Cards),
			"Title", v.title(e.Painting), "Price", e.Painting.Price())
	}
	briefly := brief >= noDetails && !late
	switch {
	case e.Finished() && briefly:
		return told("finished_briefly")
	case e.Finished():
		return told("finished")
	case e.Ruined() && briefly:
		return told("ruined_briefly")
	case e.Ruined():
		return told("ruined")
	case e.Smear:
		return told("smeared")
	default:
		return told("improved")
	}
}

// tellWithOutcome adds to a move that ended a round who is paid for a ruin and, if
// that round is the latest, its joke.
func (v movesView) tellWithOutcome(e game.Event, ago int, brief brevity, withJoke bool) string {
	var payout, itsJoke string
	if e.Ruined() {
		payout = brief.dropAt(noDetails, v.payout(e))
	}
	latest, ended := v.table.Board.LastRound()
	if withJoke && ended && e == latest {
		itsJoke = joke(v.voice, e)
	}
	return lines(v.tell(e, ago, brief), payout, itsJoke)
}

// lastRound recalls how the last round ended, in a group that gets no stories, once
// that is no longer among so many last moves.
func (v movesView) lastRound(moves int) string {
	history := v.table.Board.History()
	e, ended := v.table.Board.LastRound()
	switch {
	case !v.table.Settings.NoStories || !ended || slices.Contains(history[max(0, len(history)-moves):], e):
		return ""
	case e.Ruined():
		names, _ := v.paidFor(e)
		return v.say("move.was_ruined", "Names", names, "Title", v.title(e.Painting), "Price", e.Painting.RuinedPrice())
	default:
		name := v.moverOf(e, slices.Index(history, e))
		return v.say("move.was_sold", "Name", name, "Title", v.title(e.Painting), "Price", e.Painting.Price())
	}
}

// payout says who is paid for a ruined painting.
func (v movesView) payout(ruin game.Event) string {
	readerPlays := v.reader != noReader && v.isReader(v.reader)
	if readerPlays && v.table.Board.Sides() == 2 && v.table.Board.Side(v.reader) != v.table.Board.Side(ruin.Seat) {
		return v.say("move.own_payout", "Price", ruin.Painting.RuinedPrice())
	}
	return v.sayOfPayout("move.payout", ruin)
}

// sayOfPayout fills a message with who is paid for a ruined painting, and how much.
func (v movesView) sayOfPayout(id string, ruin game.Event) string {
	names, paid := v.paidFor(ruin)
	sum := "move.sum"
	if v.table.Board.Sides() > 2 && paid > 1 { // they are no team, so each gets it
		sum = "move.sum_each"
	}
	return v.say(id, "Names", names, "Count", paid, "Sum", v.say(sum, "Price", ruin.Painting.RuinedPrice()))
}

func (v movesView) paidFor(ruin game.Event) (names string, count int) {
	return v.namesOf(func(seat int) bool { return v.table.Board.Side(seat) != v.table.Board.Side(ruin.Seat) })
}
