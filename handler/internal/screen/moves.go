package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
)

// moves tells the last few moves. Ordinary ones run on in one line. The joke about
// the last painting follows the move that ended it, until the caption is as brief as jokeUntil.
func (p *public) moves(count int, jokeUntil brevity) string {
	history := p.Board.History()
	var told []string     // a line each
	var lateOnes []string // those who ran out of time on a move that is left out
	runsOn := false
	for ago := min(count, len(history)) - 1; ago >= 0; ago-- {
		move := history[len(history)-1-ago]
		if p.leavesOut(move, ago) {
			if p.wasLate(ago) {
				lateOnes = append(lateOnes, p.nameOf(p.Seats[move.Seat].ID))
			}
			continue
		}
		ordinary := !p.wasLate(ago) && !move.EndedRound()
		if runsOn && ordinary {
			told[len(told)-1] += ". " + p.tell(move, ago)
		} else {
			told = append(told, p.tellWithOutcome(move, ago, jokeUntil))
		}
		runsOn = ordinary
	}
	return lines(p.timeRanOut(lateOnes), lines(told...))
}

// leavesOut reports whether the caption is too brief for the move made so many moves ago.
func (p *public) leavesOut(move game.Event, ago int) bool {
	keyMove := ago == 0 || move.EndedRound()
	return p.brevity >= noMoves || p.brevity >= keyMoves && !keyMove
}

// timeRanOut stands for the late moves that a caption has no room to tell.
func (p *public) timeRanOut(names []string) string {
	switch {
	case len(names) == 0:
		return ""
	case p.brevity >= noMoves:
		return p.say("move.late")
	default:
		return p.say("move.late") + ": " + enumerate(p.language, names)
	}
}

// roundMoves says who has laid what on this painting, for a message without its picture.
func (p *public) roundMoves() string {
	moves := p.Board.RoundMoves()
	if len(moves) == 0 {
		return ""
	}
	rows := []string{p.say("move.on_painting")}
	for seat := range p.Seats {
		var laid []string
		for _, move := range moves {
			if move.Seat == seat {
				laid = append(laid, p.laid(move))
			}
		}
		if len(laid) > 0 {
			rows = append(rows, p.name(seat)+" — "+strings.Join(laid, ", "))
		}
	}
	return lines(rows...)
}

// laid shows a move's cards, and says so if they were a smear.
func (p *public) laid(move game.Event) string {
	if move.Smear {
		return p.say("move.smear", "Cards", marks(move.Cards))
	}
	return marks(move.Cards)
}

// wasLate reports whether time ran out on the move made so many moves ago.
func (p *public) wasLate(ago int) bool { return p.Late>>ago&1 == 1 }

func (p *public) byStandIn(ago int) bool { return p.ByStandIn>>ago&1 == 1 }

// mover names who really made the move of so many moves ago. That need not be who
// holds the seat now: its person may have left or come back since.
func (p *public) mover(e game.Event, ago int) string {
	seat := p.Seats[e.Seat]
	switch {
	case seat.Computer(), seat.Away == table.Left && p.byStandIn(ago):
		return p.name(e.Seat)
	case p.byStandIn(ago):
		return p.say("stand_in_for", "Name", p.nameOf(seat.ID))
	default:
		return p.nameOf(seat.ID)
	}
}

// moverOf names who made the n-th of the last moves. For an older one, with n below 0, it names the seat.
func (p *public) moverOf(e game.Event, n int) string {
	if n < 0 {
		return p.name(e.Seat)
	}
	return p.mover(e, len(p.Board.History())-1-n)
}

// tell words the move made so many moves ago. It never says whether a smear was forced,
// which would give the hand away.
func (p *public) tell(e game.Event, ago int) string {
	late := p.wasLate(ago)
	name := p.mover(e, ago)
	voice := "move.other_player."
	switch {
	case late && p.isReader(e.Seat):
		voice = "move.own_late."
	case late:
		voice = "move.other_late."
		name = p.nameOf(p.Seats[e.Seat].ID) // who may have left since
	case p.isReader(e.Seat) && !p.byStandIn(ago):
		voice = "move.own."
	}
	told := func(what string) string {
		return p.say(voice+what, "Name", name, "Cards", marks(e.Cards),
			"Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
	briefly := p.brevity >= noDetails && !late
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
func (p *public) tellWithOutcome(e game.Event, ago int, jokeUntil brevity) string {
	var payout, joke string
	if e.Ruined() {
		payout = p.unless(noDetails, p.payout(e))
	}
	if latest, ended := p.Board.LastRound(); ended && e == latest {
		joke = p.unless(jokeUntil, p.joke(e))
	}
	return lines(p.tell(e, ago), payout, joke)
}

// lastRound recalls how the last round ended, in a group that gets no stories, once
// that is no longer among so many last moves.
func (p *public) lastRound(moves int) string {
	history := p.Board.History()
	e, ended := p.Board.LastRound()
	switch {
	case !p.Settings.NoStories || !ended || slices.Contains(history[max(0, len(history)-moves):], e):
		return ""
	case e.Ruined():
		names, _ := p.paidFor(e)
		return p.say("move.was_ruined", "Names", names, "Title", p.title(e.Painting), "Price", e.Painting.RuinedPrice())
	default:
		name := p.moverOf(e, slices.Index(history, e))
		return p.say("move.was_sold", "Name", name, "Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
}

// payout says who is paid for a ruined painting.
func (p *public) payout(ruin game.Event) string {
	readerPlays := p.reader >= 0 && p.isReader(p.reader)
	if readerPlays && p.Board.Sides() == 2 && p.Board.Side(p.reader) != p.Board.Side(ruin.Seat) {
		return p.say("move.own_payout", "Price", ruin.Painting.RuinedPrice())
	}
	return p.sayOfPayout("move.payout", ruin)
}

// sayOfPayout fills a message with who is paid for a ruined painting, and how much.
func (p *public) sayOfPayout(id string, ruin game.Event) string {
	names, paid := p.paidFor(ruin)
	sum := "move.sum"
	if p.Board.Sides() > 2 && paid > 1 { // they are no team, so each gets it
		sum = "move.sum_each"
	}
	return p.say(id, "Names", names, "Count", paid, "Sum", p.say(sum, "Price", ruin.Painting.RuinedPrice()))
}

func (p *public) paidFor(ruin game.Event) (names string, count int) {
	return p.namesOf(func(seat int) bool { return p.Board.Side(seat) != p.Board.Side(ruin.Seat) })
}
