package screen

import (
	"slices"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// usualGoal makes a button deal to whichever goal is in the person's settings when they tap it.
const usualGoal = 0

// levelsInARow leaves room for the longest name with a tick, on the narrowest phone.
const levelsInARow = 2

// AskOpponent offers a solo game against one level. The other buttons only change the offer,
// and the one that deals, in the bottom row, names both its opponent and its goal.
func AskOpponent(l words.Language, career stats.Career, level ai.Level, goal int) Reply {
	change := func(level ai.Level, goal int) input.Intent {
		return input.Intent{Verb: input.SoloGoal, Number: int64(goal), Value: level.String()}
	}
	var levels, goals row
	for _, other := range table.Levels {
		levels = append(levels, choice(levelName(l, other), other == level, change(other, goal)))
	}
	for _, other := range table.Goals {
		goals = append(goals, choice(l.Say("button.goal", "Goal", other), other == goal, change(level, other)))
	}
	start := startSoloButton(l, level, goal)
	rows := slices.Concat(
		keyboard{{inviteFriendButton(l)}},
		rowsOf(levelsInARow, levels),
		keyboard{goals, {styled(telegram.Success, start)}},
	)

	var record string
	if played := career.Against[level]; played.Games > 0 {
		record = l.Say("opponent.record", "Wins", played.Wins, "Losses", played.Games-played.Wins)
	}
	return message(lines(l.Say("opponent.choose"), portrait(l, level), record), rows...)
}

// levelButton is in a lobby, for each computer there.
func levelButton(v *voice, computer table.Seat) telegram.Button {
	label := v.say("button.level", "Level", levelName(v.language, computer.Level))
	return v.button(label, input.Intent{Verb: input.AskLevel, Number: computer.ID})
}

// AskLevel offers every level for one of a lobby's computers. Any, even the ticked one, takes the question away,
// so none is in the bottom row, where the lobby's «Начать» would slide under the finger.
func AskLevel(r Reader, t *table.Table, computer int64) Reply {
	v := r.voiceAt(t)
	present := t.Seats.Of(computer).Level
	var levels row
	for _, level := range table.Levels {
		choose := input.Intent{Verb: input.ChooseLevel, GameID: t.ID, Number: computer, Value: level.String()}
		levels = append(levels, choice(levelName(v.language, level), level == present, choose))
	}
	rows := append(rowsOf(levelsInARow, levels), row{rulesButton(v.language)})
	return message(lines(dotted(r.which(v), v.say("opponent.choose")), portrait(v.language, present)), rows...)
}

// LevelChosen confirms a lobby's new computer with its character.
func LevelChosen(r Reader, level ai.Level) Reply {
	return briefNote(levelName(r.Language, level) + ". " + character(r.Language, level))
}

func portrait(l words.Language, level ai.Level) string {
	return l.Say("opponent.portrait", "Level", levelName(l, level), "Character", character(l, level))
}

// character says in a line how a level plays, as plain text.
func character(l words.Language, level ai.Level) string { return l.Say("character." + level.String()) }

func soloButton(text string, level ai.Level, goal int) telegram.Button {
	return button(text, input.Intent{Verb: input.Solo, Number: int64(goal), Value: level.String()})
}

// startSoloButton names both the opponent and the goal that it deals.
func startSoloButton(l words.Language, level ai.Level, goal int) telegram.Button {
	return soloButton(l.Say("opponent.start", "Level", levelName(l, level), "Goal", goal), level, goal)
}
