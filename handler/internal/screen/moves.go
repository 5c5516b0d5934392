package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
)

// moves tells the last few moves. Others' ordinary ones run on in one line.
func (p *public) moves(last int) string {
	history := p.Board.History()
	var text strings.Builder
	runsOn := false
	for n := max(0, len(history)-last); n < len(history); n++ {
		e, late := history[n], p.wasLate(len(history)-1-n)
		ordinary := !late && !e.EndedRound()
		if runsOn && ordinary && e.Seat != p.reader {
			text.WriteString(", ")
		} else if text.Len() > 0 {
			text.WriteString("\n")
		}
		text.WriteString(p.tell(e, late))
		runsOn = ordinary
	}
	return text.String()
}

// wasLate reports whether time ran out on the move made so many moves ago.
func (p *public) wasLate(ago int) bool { return p.Late>>ago&1 == 1 }

// tell never says whether a smear was forced, which would give the hand away.
func (p *public) tell(e game.Event, late bool) string {
	voice := "move.other_player."
	switch {
	case late && e.Seat == p.reader:
		voice = "move.own_late."
	case late:
		voice = "move.other_late."
	case e.Seat == p.reader:
		voice = "move.own."
	}
	told := func(what string) string {
		return p.say(voice+what, "Name", p.name(e.Seat), "Cards", marks(e.Cards), "Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
	switch {
	case e.Finished():
		return told("finished")
	case e.Ruined():
		return lines(told("ruined"), p.payout(e))
	case e.Smear:
		return told("smeared")
	default:
		return told("improved")
	}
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
		return p.say("move.was_sold", "Name", p.name(e.Seat), "Title", p.title(e.Painting), "Price", e.Painting.Price())
	}
}

// payout says who is paid for a ruined painting.
func (p *public) payout(ruin game.Event) string {
	if p.reader >= 0 && p.Board.Sides() == 2 && p.Board.Side(p.reader) != p.Board.Side(ruin.Seat) {
		return p.say("move.own_payout", "Price", ruin.Painting.RuinedPrice())
	}
	return p.sayOfPayout("move.payout", ruin)
}

// sayOfPayout fills a message with who is paid for a ruined painting, and how much.
func (p *public) sayOfPayout(id string, ruin game.Event) string {
	names, paid := p.paidFor(ruin)
	sum := "move.sum"
	if p.Board.Sides() > 2 { // they are no team, so each gets it
		sum = "move.sum_each"
	}
	return p.say(id, "Names", names, "Count", paid, "Sum", p.say(sum, "Price", ruin.Painting.RuinedPrice()))
}

func (p *public) paidFor(ruin game.Event) (names string, count int) {
	return p.namesOf(func(seat int) bool { return p.Board.Side(seat) != p.Board.Side(ruin.Seat) })
}
