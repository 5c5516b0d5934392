package screen

import (
	"cmp"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

var noMove game.Move

// Picking returns the turn message with the cards of a legal move ticked, or with none.
func Picking(t *table.Table, ticked input.Selection) telegram.Content {
	return newPrivate(t, t.Public(), t.Game.Seat).turn(ticked)
}

// turn holds all that is needed to move, and no more: with its picture and
// buttons it should fit a phone's screen.
func (p *private) turn(ticked input.Selection) telegram.Content {
	picked := moveOf(ticked.Cards(p.view.Hand), p.Board.Lacks)
	// Everyone else has moved once since the reader did. If they are all
	// computers, this message is also the first news of the reader's own move.
	since := max(p.Board.Players-1, p.Fresh)
	if p.wasLate(p.Board.Players - 1) {
		since = p.Board.Players // nor may they have seen the move that was made for them
	}
	// Once a card is picked or a hint is given, the joke has been seen, and is the first to go.
	jokeUntil := noJoke
	if picked != noMove || p.Turn.Advised {
		jokeUntil = noRemarks
	}
	return p.live(privateBubble, p.turnButtons(ticked), func() (head, foot string) {
		return lines(p.turnHeading(), p.newPace(), p.moves(since, jokeUntil)), lines(p.hint(picked), p.prompt(picked))
	})
}

func (p *private) turnHeading() string {
	label := p.label()
	if p.Turn.Advised {
		label = p.unless(noRemarks, label) // whoever has just asked for a hint knows which game this is
	}
	heading := dotted(p.say("turn.heading"), label, p.deadline(p.me.Preferences))
	if p.Hinted {
		heading = dotted(heading, p.say("turn.uncounted"))
	}
	if p.Turn.Restarts > 0 && p.Settings.Pace != table.Untimed {
		heading = lines(heading, p.say("turn.restarted"))
	}
	return heading
}

// prompt says what the picked cards would do or, with none, what matters most now.
func (p *private) prompt(picked game.Move) string {
	switch {
	case p.Turn.Advised && (picked == noMove || picked == p.advice.Move):
		return "" // the hint says it
	case picked.Smear && p.Board.Smeared == game.RuinousSmears-1:
		return p.ruinWarning(picked)
	case picked.Smear:
		return p.say("turn.would_smear", "Smears", p.Board.Smeared+1, "Of", game.RuinousSmears)
	case picked != noMove && picked.Cards != p.Board.Lacks:
		return p.say("turn.would_lack", "Cards", marks(p.Board.Lacks.Minus(picked.Cards)))
	case p.canFinish():
		return p.unless(noRemarks, p.say("turn.can_finish"))
	}
	var howTo, forced string
	if p.Board.Turn < 2*p.Board.Players {
		howTo = p.say("turn.how_to")
	}
	if p.view.Hand.Common(p.Board.Lacks).Count() == 0 {
		forced = p.say("turn.must_smear")
	}
	return cmp.Or(lines(forced, p.unless(keyMoves, howTo)), p.stakes())
}

func (p *private) canFinish() bool { return p.view.Hand.Contains(p.Board.Lacks) }

func (p *private) ruinWarning(smear game.Move) string {
	after := p.view.After(smear)
	ruin, _ := after.LastRound()
	warning := p.sayOfPayout("turn.would_ruin", ruin)
	if winners, count := p.namesOf(func(seat int) bool { return after.Won[seat] }); count > 0 {
		return lines(p.unless(keyMoves, warning), p.say("turn.would_lose", "Names", winners, "Count", count))
	}
	return warning
}

// turnButtons keeps the cards and the one button under them in their places whatever
// is picked. That button is harmless until something is, so a second tap after a move
// does nothing. The rows above come and go only between turns, or from the top.
func (p *private) turnButtons(ticked input.Selection) keyboard {
	picked := moveOf(ticked.Cards(p.view.Hand), p.Board.Lacks)
	var rows keyboard
	if p.Place.Kind == table.Solo && !p.Turn.Advised {
		label := "button.hint"
		if p.Hinted {
			label = "button.hint_again"
		}
		rows = append(rows, row{p.turnButton(p.say(label), input.Hint, game.Cards{})})
	}
	if p.canFinish() {
		rows = append(rows, row{p.moveButton(game.Move{Cards: p.Board.Lacks})})
	}
	action := p.does("button.choose", input.Prompt)
	if picked != noMove {
		action = p.moveButton(picked)
	}
	cards := cardButtons(p.view.Hand, p.Board.Lacks, ticked, func(label, selection string) telegram.Button {
		return p.button(label, input.Intent{Verb: input.Pick, Number: int64(p.Board.Turn), Value: selection})
	})
	return append(rows, cards, row{action})
}

func (p *private) turnButton(text string, verb input.Verb, cards game.Cards) telegram.Button {
	return p.button(text, input.Intent{Verb: verb, Number: int64(p.Board.Turn), Value: cards.String()})
}

// moveButton makes a move, and says what will come of it.
func (p *private) moveButton(move game.Move) telegram.Button {
	id, style := moveLabel(move, p.Board.Lacks, p.Board.Smeared)
	if after := p.view.After(move); !move.Smear && after.Over() {
		id = "button.win"
	}
	return styled(style, p.turnButton(p.say(id, "Cards", marks(move.Cards), "Price", p.Board.Painting.Price()), input.Move, move.Cards))
}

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

// moveOf returns the move that lays some cards. With none it is noMove.
func moveOf(cards, lacks game.Cards) game.Move {
	return game.Move{Cards: cards, Smear: !lacks.Contains(cards)}
}

// cardButtons has a button for each card of a hand. Each names the whole selection after
// tapping it: a card that does not go with those ticked replaces them.
func cardButtons(hand, lacks game.Cards, ticked input.Selection, pick func(label, selection string) telegram.Button) row {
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
