package screen

import (
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// ownResultView is a game's result in a player's private chat.
type ownResultView struct{ *player }

// content puts the buttons that start a new game in the row where the cards were. A game's
// last tap is never in that row, so a double tap cannot start another.
func (v ownResultView) content() telegram.Content {
	result := resultView{v.voice}
	recap := recapView{v.voice}
	newPaintings := recap.newPaintings(func(seat int) bool { return seat == v.reader })
	head := lines(v.label(), result.outcome(), result.winningMove(), result.remark(), result.secret())
	foot := lines(recap.leavers(), winsView{v.voice}.meetings(), newPaintings, recap.finalAhead())
	if v.table.Hinted {
		foot = v.say("result.hinted")
	}
	gallery := button(v.say("button.gallery"), input.Intent{Verb: input.Gallery})
	return telegram.Content{
		Text:  withinCaption(lines(head, foot), result.secret()),
		Plain: lines(head, v.sides().score(v.table.Board.Money), foot),
		Keyboard: keyboard{
			v.nextOpponentButton(),
			v.puzzleButton(),
			{v.verbButton("review.button", input.Review), gallery},
			v.playAgain(),
			v.wayOut(),
		},
	}
}

// playAgain offers a finalist no other game, since the final is their next.
func (v ownResultView) playAgain() row {
	wins := winsView{v.voice}
	if wins.isFinalist(v.reader) {
		return nil
	}
	return row{rematchButton(v.voice), v.anotherGameButton()}
}

// anotherGameButton follows a game by link with a new link, since «Новая партия» would offer a computer.
func (v ownResultView) anotherGameButton() telegram.Button {
	if v.table.Place.Kind == table.ByLink {
		return inviteFriendButton(v.language)
	}
	return newGameButton(v.language)
}

// wayOut is a result's bottom row, where the last move was: back to the group, or else to a new one.
func (v ownResultView) wayOut() row {
	back := groupButton(v.voice)
	if back != nil {
		return back
	}
	return row{addToGroupButton(v.language, v.table.Bot)}
}

// nextOpponentButton is in a solo game's result, if the bot now suggests another opponent.
func (v ownResultView) nextOpponentButton() row {
	played := v.table.Opponent()
	if played == 0 {
		return nil
	}
	next := v.table.Recap.NextOpponent
	id := "opponent.weaker"
	if v.table.Board.Won[v.reader] {
		id = "opponent.stronger"
	}
	if next == 0 || next == played {
		return nil
	}
	label := v.say(id, "Level", levelName(v.language, next), "Goal", v.table.Settings.Goal)
	return row{styled(telegram.Success, soloButton(label, next, v.table.Settings.Goal))}
}

// puzzleButton offers the day's puzzle under a solo game's result.
func (v ownResultView) puzzleButton() row {
	if v.table.Opponent() == 0 {
		return nil
	}
	return row{dailyPuzzleButton(v.language)}
}
