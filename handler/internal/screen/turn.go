package screen

import (
	"cmp"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// turnView is the message in which a player picks their cards.
type turnView struct{ *player }

// Picking returns the turn message with the cards of a legal move ticked, or with none.
func Picking(t *table.Table, ticked input.Selection) telegram.Content {
	return turnView{newPlayer(t, t.Public(), t.Game.Seat)}.content(ticked)
}

// content holds all that is needed to move, and no more: with its picture and
// buttons it should fit a phone's screen.
func (v turnView) content(ticked input.Selection) telegram.Content {
	picked := game.NewMove(ticked.Cards(v.game.Hand), v.table.Board.Lacks)
	// Everyone else has moved once since the reader did. If they are all
	// computers, this message is also the first news of the reader's own move.
	since := max(v.table.Board.Players-1, v.table.Fresh)
	if v.table.WasLate(v.table.Board.Players - 1) {
		since = v.table.Board.Players // nor may they have seen the move that was made for them
	}
	jokeWasSeen := picked != noMove || v.table.Turn.Advised
	return positionView{v.voice}.live(privateBubble, v.buttons(ticked), func(brief brevity) (head, foot string) {
		withJoke := brief < noJoke
		if jokeWasSeen {
			withJoke = brief == inFull // it is now the first thing to make room
		}
		head = lines(v.heading(brief), v.newPace(), v.moves().last(since, brief, withJoke))
		foot = lines(v.hint(picked, brief), v.prompt(picked, brief))
		return head, foot
	})
}

func (v turnView) heading(brief brevity) string {
	label := v.label()
	if v.table.Turn.Advised {
		label = brief.dropAt(noRemarks, label) // whoever has just asked for a hint knows which game this is
	}
	heading := dotted(v.say("turn.heading"), label, deadline(v.voice, v.me.Preferences))
	if v.table.Hinted {
		heading = dotted(heading, v.say("turn.uncounted"))
	}
	if v.table.Turn.Restarts > 0 && v.table.Settings.Pace != table.Untimed {
		heading = lines(heading, v.say("turn.restarted"))
	}
	return heading
}

// prompt says what the picked cards would do or, with none, what matters most now.
func (v turnView) prompt(picked game.Move, brief brevity) string {
	switch {
	case v.table.Turn.Advised && (picked == noMove || picked == v.advice.Move):
		return "" // the hint says it
	case picked.Smear && v.table.Board.Smeared == game.RuinousSmears-1:
		return v.ruinWarning(picked, brief)
	case picked.Smear:
		return v.say("turn.would_smear", "Smears", v.table.Board.Smeared+1, "Of", game.RuinousSmears)
	case picked != noMove && picked.Cards != v.table.Board.Lacks:
		return v.say("turn.would_lack", "Cards", marks(v.table.Board.Lacks.Minus(picked.Cards)))
	case v.canFinish():
		return brief.dropAt(noRemarks, v.say("turn.can_finish"))
	}
	var howTo, forced string
	if v.table.Board.Turn < 2*v.table.Board.Players { // the reader's first two turns
		howTo = v.say("turn.how_to")
	}
	if v.game.Hand.Common(v.table.Board.Lacks).Count() == 0 {
		forced = v.say("turn.must_smear")
	}
	return cmp.Or(lines(forced, brief.dropAt(keyMoves, howTo)), positionView{v.voice}.stakes(brief))
}

func (v turnView) canFinish() bool { return v.game.Hand.Contains(v.table.Board.Lacks) }

func (v turnView) ruinWarning(smear game.Move, brief brevity) string {
	after := v.game.After(smear)
	ruin, _ := after.LastRound()
	warning := v.moves().sayOfPayout("turn.would_ruin", ruin)
	winners, count := v.namesOf(func(seat int) bool { return after.Won[seat] })
	if count > 0 {
		return lines(brief.dropAt(keyMoves, warning), v.say("turn.would_lose", "Names", winners, "Count", count))
	}
	return warning
}

// buttons keeps the cards and the one button under them in their places whatever
// is picked. That button is harmless until something is, so a second tap after a move
// does nothing. The rows above come and go only between turns, or from the top.
func (v turnView) buttons(ticked input.Selection) keyboard {
	picked := game.NewMove(ticked.Cards(v.game.Hand), v.table.Board.Lacks)
	var rows keyboard
	if v.table.Place.Kind == table.Solo && !v.table.Turn.Advised {
		label := "button.hint"
		if v.table.Hinted {
			label = "button.hint_again"
		}
		rows = append(rows, row{v.turnButton(v.say(label), input.Hint, game.Cards{})})
	}
	if v.canFinish() {
		rows = append(rows, row{v.moveButton(game.Move{Cards: v.table.Board.Lacks})})
	}
	action := v.verbButton("button.choose", input.Prompt)
	if picked != noMove {
		action = v.moveButton(picked)
	}
	cards := cardButtons(v.game.Hand, v.table.Board.Lacks, ticked, func(label, selection string) telegram.Button {
		return v.button(label, input.Intent{Verb: input.Pick, Number: int64(v.table.Board.Turn), Value: selection})
	})
	return append(rows, cards, row{action})
}

func (v turnView) turnButton(text string, verb input.Verb, cards game.Cards) telegram.Button {
	return v.button(text, input.Intent{Verb: verb, Number: int64(v.table.Board.Turn), Value: cards.String()})
}

// moveButton makes a move, and says what will come of it.
func (v turnView) moveButton(move game.Move) telegram.Button {
	id, style := moveLabel(move, v.table.Board.Lacks, v.table.Board.Smeared)
	after := v.game.After(move)
	if !move.Smear && after.Over() {
		id = "button.win"
	}
	label := v.say(id, "Cards", marks(move.Cards), "Price", v.table.Board.Painting.Price())
	return styled(style, v.turnButton(label, input.Move, move.Cards))
}

// advisedCards ticks the cards of the turn's hint, if it has one.
func (v turnView) advisedCards() input.Selection {
	return input.Select(v.game.Hand, v.advice.Move.Cards)
}

// hint gives one move and its reason, for as long as the turn lasts. Once other cards are
// picked, the reason gives way to what those would do, if there is no room for both.
func (v turnView) hint(picked game.Move, brief brevity) string {
	if !v.table.Turn.Advised || v.advice.Reason == "" {
		return ""
	}
	why := sayOfAdvice(v.voice, "why.", v.game, v.advice)
	if picked != noMove && picked != v.advice.Move {
		why = brief.dropAt(keyMoves, why)
	}
	ruinedPrice := v.table.Board.Painting.RuinedPrice()
	hint := sayOfMove(v.voice, "hint.", v.game, v.advice.Move, "Ruined", ruinedPrice, "Why", why)
	return strings.TrimSpace(hint)
}
