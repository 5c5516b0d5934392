package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// lobbyButtons makes the buttons of a lobby, for its group and for its people's own messages.
type lobbyButtons struct{ *voice }

// all keeps «Начать» in the bottom row, which alone stays put as people come.
func (v lobbyButtons) all() keyboard {
	rows := keyboard{{steady(v.join())}}
	for _, seat := range v.table.Seats {
		if seat.Computer() {
			remove := v.button(v.say("button.remove"), input.Intent{Verb: input.Fire, Number: seat.ID})
			rows = append(rows, row{levelButton(v.voice, seat), remove})
		}
	}
	if len(v.table.Seats) < game.MaxPlayers && !v.table.Lobby.Reserved {
		hire := input.Intent{Verb: input.Hire, Number: int64(v.table.Hired + 1)}
		rows = append(rows, row{v.button(v.say("button.hire"), hire)})
	}
	last := row{steady(v.start()), steady(v.verbButton("button.quit", input.Quit))}
	return append(rows, v.teams(), v.options(), v.stopWaiting(), last)
}

func (v lobbyButtons) ofFinal() keyboard {
	return append(fitted(v.sides().backButtons()), row{steady(v.join())})
}

func (v lobbyButtons) join() telegram.Button {
	if v.table.Evening.Final {
		return styled(telegram.Success, v.verbButton("button.final", input.Join))
	}
	return v.verbButton("button.join", input.Join)
}

func (v lobbyButtons) teams() row {
	if len(v.table.Seats) != game.MaxPlayers {
		return nil
	}
	return row{v.button(v.say("button.teams"), input.Intent{Verb: input.Pair, Number: v.table.Seats[1].ID})}
}

// options changes the game's terms, in a group's lobby and in a host's.
func (v lobbyButtons) options() row {
	pace := following(table.Paces, v.table.Settings.Pace)
	goal := following(table.Goals, v.table.Settings.Goal)
	return row{
		v.button(v.say("button.pace"), input.Intent{Verb: input.LobbyPace, Value: string(pace)}),
		v.button(v.say("button.play_to", "Goal", goal), input.Intent{Verb: input.LobbyGoal, Number: int64(goal)}),
	}
}

func (v lobbyButtons) stopWaiting() row {
	if !v.table.CanStopWaiting() {
		return nil
	}
	return row{v.verbButton("button.stop_waiting", input.StopWaiting)}
}

// start is green only once it would deal.
func (v lobbyButtons) start() telegram.Button {
	start := v.button(v.say("button.start"), input.Intent{Verb: input.Start, Value: v.table.TermsKey()})
	if v.table.Seats.CouldStart() {
		return styled(telegram.Success, start)
	}
	return start
}

// following returns the next of some choices, going round.
func following[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

func (v lobbyButtons) ofInvitation() keyboard {
	return keyboard{
		append(groupButton(v.voice), v.verbButton("button.decline", input.Quit)),
		{styled(telegram.Success, v.join())},
	}
}
