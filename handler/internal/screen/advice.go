package screen

import (
	"finaltouch/game"
	"finaltouch/game/coach"
)

// evenOdds is a chance of one in two, in per cent.
const evenOdds = 50

// sayOfAdvice words the reason of an advice. The catalogue says what each placeholder means.
func sayOfAdvice(v *voice, prefix string, view game.View, a coach.Advice) string {
	left := view.After(a.Move).Lacks
	otherLeft := view.After(a.Other).Lacks
	held := view.Hand.Minus(a.Move.Cards).Common(left)
	rival := (view.Viewer + 1) % view.Players
	return v.say(prefix+string(a.Reason),
		"Other", sayOfMove(v, "choice.", view, a.Other),
		"Cards", marks(a.Cards),
		"Left", marks(left),
		"OtherLeft", marks(otherLeft),
		"Fewer", otherLeft.Count() < left.Count(),
		"Part", a.Other.Cards.Contains(a.Move.Cards),
		"OtherSmears", a.Other.Smear && !a.Move.Smear,
		"Held", marks(held),
		"HoldsAll", held == left,
		"Likely", a.Figure.Other > evenOdds,
		"Decisive", view.Money[rival]+view.Painting.Price() >= view.Goal(),
		"Price", view.Painting.Price(),
		"Ruined", view.Painting.RuinedPrice(),
	)
}

// sayOfMove says the message for an improvement, a smear or a ruin.
func sayOfMove(v *voice, prefix string, view game.View, move game.Move, pairs ...any) string {
	kind := "improve"
	switch {
	case view.After(move).Smeared == game.RuinousSmears:
		kind = "ruin"
	case move.Smear:
		kind = "smear"
	}
	return v.say(prefix+kind, append(pairs, "Cards", marks(move.Cards))...)
}
