package screen

import (
	"strconv"

	"finaltouch/game"
	"finaltouch/game/coach"
)

// hint gives one move and one sentence of reason, for as long as the turn lasts.
func (p *private) hint() string {
	if !p.Advised || p.advice.Reason == "" {
		return ""
	}
	return p.sayOfMove("hint.", p.advice.Move, "Why", p.why(p.advice))
}

// why sets the advised move against the other, in a sentence.
func (p *public) why(a coach.Advice) string {
	return p.say("why."+string(a.Reason), "Other", p.sayOfMove("choice.", a.Other), "Cards", marks(a.Cards),
		"So", estimate(a.Figure.Move), "Else", estimate(a.Figure.Other), "Price", p.Board.Painting.Price(), "Ruined", p.Board.Painting.RuinedPrice())
}

// estimate never promises that a thing cannot happen.
func estimate(percent int) string {
	if percent == 0 {
		return escape("<1")
	}
	return strconv.Itoa(percent)
}

// sayOfMove says the message for an improvement or the one for a smear.
func (p *public) sayOfMove(prefix string, move game.Move, pairs ...any) string {
	id := prefix + "improve"
	if move.Smear {
		id = prefix + "smear"
	}
	return p.say(id, append(pairs, "Cards", marks(move.Cards))...)
}
