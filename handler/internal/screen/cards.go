package screen

import (
	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

// noMove is what is picked while no card is.
var noMove game.Move

// moveLabel returns the id of a move's label, and its button's style.
func moveLabel(move game.Move, lacks game.Cards, smeared int) (id, style string) {
	switch {
	case move.Smear && smeared == game.RuinousSmears-1:
		return "button.ruin", telegram.Danger
	case move.Smear:
		return "button.smear", telegram.Primary
	case move.Cards == lacks:
		return "button.finish", telegram.Success
	default:
		return "button.improve", telegram.Primary
	}
}

// pickButton makes the button that leaves these cards ticked.
type pickButton func(label, selection string) telegram.Button

// cardButtons has a button for each card of a hand. Each names the whole selection after
// tapping it: a card that does not go with those ticked replaces them.
func cardButtons(hand, lacks game.Cards, ticked input.Selection, pick pickButton) row {
	var buttons row
	for place, colour := range hand.List() {
		label := marks(game.Card(colour))
		after := ticked.Toggle(place)
		if ticked.Has(place) {
			label = "✓" + label
		} else if !lacks.Contains(after.Cards(hand)) {
			after = input.Selection(0).Toggle(place)
		}
		buttons = append(buttons, pick(label, after.Value(hand)))
	}
	return buttons
}
