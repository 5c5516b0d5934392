package screen

import (
	"maps"
	"slices"
	"strings"

	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// DailyPosts returns the messages that a group's puzzles want in its chat.
func DailyPosts(b *daily.Board) []deliver.Slot {
	l := words.Language(b.Preferences.Language).OrDefault()
	var slots []deliver.Slot
	for n, post := range b.Posts {
		id := post.Day.ID()
		position := id.Puzzle().Position
		heading := puzzleHeading(l, id)
		body := solverLines(l, post.Solvers)
		if body == "" {
			body = l.Say("daily.invitation")
		}
		rows := keyboard{{styled(telegram.Primary, puzzleButton(l.Say("button.solve"), input.PuzzleSolve, id))}}
		// Only the latest post has the setting, so no older one can show it wrong.
		if n == len(b.Posts)-1 {
			rows = append(keyboard{{morningsButton(l, b.Mornings)}}, rows...)
		}
		slots = append(slots, deliver.Slot{
			Name: "puzzle/" + id.String(),
			To:   telegram.Address{Chat: b.Chat, Topic: post.Place.Topic, Thread: post.Place.Thread, Silent: true},
			Content: telegram.Content{
				Text:     lines(heading, body),
				Plain:    lines(heading, puzzlePosition(l, position), body),
				Keyboard: rows,
			},
			Picture:    puzzlePicture(l, position),
			Generation: post.Generation,
			Rank:       deliver.Extra,
			Permanent:  true,
		})
	}
	return slots
}

// solverLines has a line for each try at which someone solved a puzzle.
func solverLines(l words.Language, solvers []daily.Solver) string {
	var people []table.Person
	for _, solver := range solvers {
		people = append(people, solver.Person)
	}
	names := tellApart(l, people, nil)
	byTry := map[int][]string{}
	for _, solver := range solvers {
		byTry[solver.Try] = append(byTry[solver.Try], escape(names[solver.ID]))
	}
	var told []string
	for _, try := range slices.Sorted(maps.Keys(byTry)) {
		told = append(told, capitalised(atTry(l, try))+": "+strings.Join(byTry[try], ", "))
	}
	if len(solvers) == daily.MaxSolvers {
		told = append(told, l.Say("daily.full"))
	}
	return lines(told...)
}

func morningsButton(l words.Language, on bool) telegram.Button {
	if on {
		return button(l.Say("button.mornings_off"), input.Intent{Verb: input.PuzzleMornings})
	}
	return button(l.Say("button.mornings_on"), input.Intent{Verb: input.PuzzleMornings, Number: 1})
}

// MorningsSet confirms the tap at once, since the post itself may have to wait for the group's games.
func MorningsSet(l words.Language, on bool) Reply {
	if on {
		return note(l.Say("daily.mornings_on"))
	}
	return note(l.Say("daily.mornings_off"))
}
