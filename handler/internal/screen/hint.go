package screen

import (
	"strings"

	"finaltouch/game"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/input"
)

// advisedCards ticks the cards of the turn's hint, if it has one.
func (p *private) advisedCards() input.Selection {
	return input.Select(p.view.Hand, p.advice.Move.Cards)
}

// hint gives one move and its reason, for as long as the turn lasts. Once other cards are
// picked, the reason gives way to what those would do, if there is no room for both.
func (p *private) hint(picked game.Move) string {
	if !p.Turn.Advised || p.advice.Reason == "" {
		return ""
	}
	why := p.sayOfAdvice("why.", p.view, p.advice)
	if picked != noMove && picked != p.advice.Move {
		why = p.unless(keyMoves, why)
	}
	hint := p.sayOfMove("hint.", p.view, p.advice.Move, "Ruined", p.Board.Painting.RuinedPrice(), "Why", why)
	return strings.TrimSpace(hint)
}

// sayOfAdvice words the reason of an advice. The catalogue says what each placeholder means.
func (p *public) sayOfAdvice(prefix string, view game.View, a coach.Advice) string {
	left := view.After(a.Move).Lacks
	otherLeft := view.After(a.Other).Lacks
	held := view.Hand.Minus(a.Move.Cards).Common(left)
	rival := (view.Viewer + 1) % view.Players
	return p.say(prefix+string(a.Reason),
		"Other", p.sayOfMove("choice.", view, a.Other),
		"After", p.sayOfMove("after.", view, a.Other),
		"Cards", marks(a.Cards),
		"Left", marks(left),
		"OtherLeft", marks(otherLeft),
		"Fewer", otherLeft.Count() < left.Count(),
		"Part", a.Other.Cards.Contains(a.Move.Cards),
		"OtherSmears", a.Other.Smear && !a.Move.Smear,
		"Held", marks(held),
		"HoldsAll", held == left,
		"Likely", a.Figure.Other > 50,
		"Decisive", view.Money[rival]+view.Painting.Price() >= view.Goal(),
		"Price", view.Painting.Price(),
		"Ruined", view.Painting.RuinedPrice(),
	)
}

// sayOfMove says the message for an improvement, a smear or a ruin.
func (p *public) sayOfMove(prefix string, view game.View, move game.Move, pairs ...any) string {
	kind := "improve"
	switch {
	case view.After(move).Smeared == game.RuinousSmears:
		kind = "ruin"
	case move.Smear:
		kind = "smear"
	}
	return p.say(prefix+kind, append(pairs, "Cards", marks(move.Cards))...)
}
