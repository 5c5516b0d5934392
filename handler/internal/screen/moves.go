package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
)

// moves tells the last few moves. Others' ordinary ones run on in one line.
func (p *public) moves(last int) string {
	history := p.Board.History()
	var text strings.Builder
	var untoldLate []string
	runsOn := false
	for n := max(0, len(history)-last); n < len(history); n++ {
		ago := len(history) - 1 - n
		e, late := history[n], p.wasLate(ago)
		if p.brevity >= noMoves || p.brevity >= keyMoves && n < len(history)-1 && !e.EndedRound() {
			if late {
				untoldLate = append(untoldLate, p.nameOf(p.Seats[e.Seat].ID))
			}
			continue
		}
		ordinary := !late && !e.EndedRound()
		if runsOn && ordinary && (!p.isReader(e.Seat) || p.brevity >= noVerbs) {
			text.WriteString(", ")
		} else if text.Len() > 0 {
			text.WriteString("\n")
		}
		text.WriteString(p.tell(e, ago))
		runsOn = ordinary
	}
	if untoldLate != nil {
		return lines(join(": ", []string{p.say("move.late"), p.unless(noMoves, enumerate(p.language, untoldLate))}), text.String())
	}
	return text.String()
}

// wasLate reports whether time ran out on the move made so many moves ago.
func (p *public) wasLate(ago int) bool { return p.Late>>ago&1 == 1 }

func (p *public) byStandIn(ago int) bool { return p.ByStandIn>>ago&1 == 1 }

// mover names who really made the move of so many moves ago, in full and briefly. That need
// not be who holds the seat now: its person may have left or come back since.
func (p *public) mover(e game.Event, ago int) (name, short string) {
	switch seat := p.Seats[e.Seat]; {
	case seat.Computer(), seat.Away == table.Left && p.byStandIn(ago):
		return p.name(e.Seat), p.shortName(e.Seat)
	case p.byStandIn(ago):
		return p.say("stand_in_for", "Name", p.nameOf(seat.ID)), strings.TrimSpace(computerSign)
	default:
		return p.nameOf(seat.ID), p.nameOf(seat.ID)
	}
}

// moverOf names who made the n-th of the last moves. For an older one, with n below 0, it names the seat.
func (p *public) moverOf(e game.Event, n int) string {
	if n < 0 {
		return p.name(e.Seat)
	}
	name, _ := p.mover(e, len(p.Board.History())-1-n)
	return name
}

// tell words the move made so many moves ago. It never says whether a smear was forced,
// which would give the hand away.
func (p *public) tell(e game.Event, ago int) string {
	late, own := p.wasLate(ago), p.isReader(e.Seat) && !p.byStandIn(ago)
	name, short := p.mover(e, ago)
	if own {
		short = p.say("you")
	}
	if p.brevity >= noVerbs && !late && !e.EndedRound() {
		return p.jot(e, short)
	}
	voice := "move.other_player."
	switch {
	case late && p.isReader(e.Seat):
		voice = "move.own_late."
	case late:
		voice, name = "move.other_late.", p.nameOf(p.Seats[e.Seat].ID) // who may have left since
	case own:
		voice = "move.own."
	}
	told := func(what string) string {
		return p.say(voice+what, "Name", name, "Cards", marks(e.Cards), "Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
	switch {
	case p.brevity >= noDetails && !late && e.Finished():
		return told("finished_briefly")
	case p.brevity >= noDetails && !late && e.Ruined():
		return told("ruined_briefly")
	case e.Finished():
		return told("finished")
	case e.Ruined():
		return lines(told("ruined"), p.unless(noDetails, p.payout(e)))
	case e.Smear:
		return told("smeared")
	default:
		return told("improved")
	}
}

// jot tells an ordinary move in the fewest words.
func (p *public) jot(e game.Event, name string) string {
	id := "move.laid"
	if e.Smear {
		id = "move.blotted"
	}
	return p.say(id, "Name", name, "Cards", marks(e.Cards))
}

// lastRound recalls how the last round ended, in a group that gets no stories, once
// that is no longer among so many last moves.
func (p *public) lastRound(moves int) string {
	history := p.Board.History()
	e, ended := p.Board.LastRound()
	switch {
	case !p.NoStories || !ended || slices.Contains(history[max(0, len(history)-moves):], e):
		return ""
	case e.Ruined():
		names, _ := p.paidFor(e)
		return p.say("move.was_ruined", "Names", names, "Title", p.title(e.Painting), "Price", e.Painting.RuinedPrice())
	default:
		return p.say("move.was_sold", "Name", p.moverOf(e, slices.Index(history, e)), "Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
}

// payout says who is paid for a ruined painting.
func (p *public) payout(ruin game.Event) string {
	if p.reader >= 0 && p.isReader(p.reader) && p.Board.Sides() == 2 && p.Board.Side(p.reader) != p.Board.Side(ruin.Seat) {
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
