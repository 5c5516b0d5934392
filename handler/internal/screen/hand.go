package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// handView has a player's private messages about a game under way, apart from their turn's own.
type handView struct{ *player }

func (v handView) mine(e game.Event) bool { return e.Seat == v.reader }

// waiting holds nothing that another player's move would make stale.
func (v handView) waiting() telegram.Content {
	previous := (v.reader + v.table.Board.Players - 1) % v.table.Board.Players
	wait := v.say("hand.wait", "Name", v.name(previous))
	var rows keyboard
	if v.table.Turn.Stalled {
		wait = v.say("board.stalled", "Name", v.name(v.table.Board.Seat))
		rows = keyboard{{replaceButton(v.voice)}}
	}
	bottom := groupButton(v.voice)
	if v.table.Settings.Pace != table.Blitz { // a blitz turn is over before anyone may be hurried
		bottom = append(bottom, v.verbButton("button.nudge", input.Nudge))
	}
	rows = append(rows, row{v.verbButton("button.pace", input.AskPace)}, bottom)
	text := privateBubble.fit(rows, func(brief brevity) string {
		return lines(v.label(), v.newPace(), v.lastMove(brief), v.cards(), wait)
	})
	return telegram.Content{Text: text, Keyboard: rows}
}

func (v handView) lastMove(brief brevity) string {
	history := v.table.Board.History()
	slices.Reverse(history)
	ago := slices.IndexFunc(history, v.mine)
	if ago < 0 {
		return v.say("hand.dealt")
	}
	withJoke := brief < noJoke
	return v.moves().tellWithOutcome(history[ago], ago, brief, withJoke)
}

func (v handView) away() telegram.Content {
	standIn := "hand.stand_in"
	if v.table.Paused() {
		standIn = "hand.paused"
	}
	return telegram.Content{
		Text:     lines(v.label(), v.say("hand.away."+string(v.me.Away)), v.say(standIn), v.newPace()),
		Keyboard: keyboard{{styled(telegram.Primary, v.verbButton("button.return", input.Join))}},
	}
}

// call tells the player on turn that they are waited for.
func (v handView) call(why string) telegram.Content {
	return telegram.Content{
		Text:     lines(why, dotted(v.label(), deadline(v.voice, v.me.Preferences))),
		Keyboard: keyboard{{handButton(v.voice, "button.go")}},
	}
}

func (v handView) declined() telegram.Content {
	if v.table.Declined.By == 0 {
		return telegram.Content{Text: lines(v.label(), v.say("offer.lapsed"))}
	}
	answer := "offer.declined"
	if v.table.Declined.Pace != "" {
		answer = "offer.pace_declined"
	}
	return telegram.Content{Text: lines(v.label(), v.say(answer, "Name", v.nameOf(v.table.Declined.By)))}
}

func (v handView) deserted() telegram.Content {
	return telegram.Content{
		Text: lines(v.label(), v.say("hand.deserted")),
		Keyboard: keyboard{
			{styled(telegram.Success, v.verbButton("button.take_win", input.TakeWin))},
			{v.verbButton("button.play_on", input.PlayOn)},
		},
	}
}
