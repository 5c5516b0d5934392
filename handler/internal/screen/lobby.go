package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// lobby is the group's view of a table that has not been dealt.
func (p *public) lobby() telegram.Content {
	text := lines(
		dotted(p.lobbyHeading(), p.number()),
		p.lineup(),
		p.awaited(),
		p.terms(),
		p.sayOfNames("lobby.unreachable", p.peopleWho(func(s table.Seat) bool { return s.Blocked })),
		p.warning(),
	)
	if p.Evening.Final {
		return telegram.Content{Text: lines(text, p.say("board.backing")), Keyboard: p.finalButtons()}
	}
	return telegram.Content{Text: text, Keyboard: p.lobbyButtons()}
}

func (p *public) lobbyHeading() string {
	switch {
	case p.Evening.Final:
		return p.say("lobby.final")
	case p.Lobby.Reserved:
		return p.say("lobby.rematch")
	case len(p.Seats) == p.Capacity():
		return p.say("lobby.full", "Of", p.Capacity())
	default:
		return p.say("lobby.heading", "Taken", len(p.Seats), "Of", p.Capacity())
	}
}

// lineup says who plays, and how they will be seated.
func (p *public) lineup() string {
	names, _ := p.namesOf(func(int) bool { return true })
	seated := p.say("lobby.seated", "Names", names)
	switch {
	case len(p.Seats) == 0:
		return p.say("lobby.empty")
	case p.Lobby.Reserved && p.hasRun():
		return p.runScore()
	case p.Lobby.Reserved:
		return p.versus()
	case p.TwoTables():
		ready := len(p.Seats.Ready())
		return lines(seated, p.say("lobby.two_tables", "First", ready-ready/2, "Second", ready/2))
	case len(p.Seats) == game.MaxPlayers:
		return p.say("lobby.teams", "First", p.namesOfSide(0), "Second", p.namesOfSide(1))
	default:
		return seated
	}
}

func (p *public) awaited() string {
	var names []string
	for _, person := range p.Seats.Awaited() {
		names = append(names, mention(person.ID, p.nameOf(person.ID)))
	}
	return p.sayOfNames("lobby.awaited", enumerate(p.language, names))
}

// terms says what will be played, and about how long that takes.
func (p *public) terms() string {
	length := "long"
	if p.Settings.Goal == game.ShortGoal {
		length = "short"
	}
	takes := p.say("length." + string(p.Settings.Pace) + "." + length)
	terms := p.say("lobby.terms", "Goal", p.Settings.Goal, "Pace", p.paceTerms(p.Settings.Pace), "Length", takes)
	if p.reader < 0 {
		terms += " " + p.say("lobby.cards_in_private")
	}
	return terms
}

// warning says when a lobby will stop waiting: a final always, and another once it has been silent for long.
func (p *public) warning() string {
	closing := timeTag(p.Closing.In(p.Settings.Location(table.Preferences{})), "wt", "02.01 15:04")
	switch {
	case p.Evening.Final:
		return p.say("lobby.final_closes", "Time", closing)
	case p.Lobby.WarnedIn != 0 && p.CouldStart():
		return p.say("lobby.warning", "Time", closing)
	default:
		return ""
	}
}

// lobbyButtons keeps «Начать» in the bottom row, which alone stays put as people come.
func (p *public) lobbyButtons() keyboard {
	rows := keyboard{{steady(p.joinButton())}}
	for _, seat := range p.Seats {
		if seat.Computer() {
			remove := p.button(p.say("button.remove"), input.Intent{Verb: input.Fire, Number: seat.ID})
			rows = append(rows, row{p.levelButton(seat), remove})
		}
	}
	if len(p.Seats) < game.MaxPlayers && !p.Lobby.Reserved {
		hire := input.Intent{Verb: input.Hire, Number: int64(p.Hired + 1)}
		rows = append(rows, row{p.button(p.say("button.hire"), hire)})
	}
	last := row{steady(p.startButton()), steady(p.does("button.quit", input.Quit))}
	return append(rows, p.teamsButton(), p.termsButtons(), p.stopWaitingButton(), last)
}

func (p *public) finalButtons() keyboard {
	return append(fitted(p.sideButtons()), row{steady(p.joinButton())})
}

// steady marks a button that no tap can bring under the finger.
func steady(b telegram.Button) telegram.Button {
	b.Steady = true
	return b
}

func (p *public) joinButton() telegram.Button {
	if p.Evening.Final {
		return styled(telegram.Success, p.does("button.final", input.Join))
	}
	return p.does("button.join", input.Join)
}

func (p *public) teamsButton() row {
	if len(p.Seats) != game.MaxPlayers {
		return nil
	}
	return row{p.button(p.say("button.teams"), input.Intent{Verb: input.Pair, Number: p.Seats[1].ID})}
}

func (p *public) termsButtons() row {
	pace := following(table.Paces, p.Settings.Pace)
	goal := following(table.Goals, p.Settings.Goal)
	return row{
		p.button(p.say("button.pace"), input.Intent{Verb: input.LobbyPace, Value: string(pace)}),
		p.button(p.say("button.play_to", "Goal", goal), input.Intent{Verb: input.LobbyGoal, Number: int64(goal)}),
	}
}

// following returns the next of some choices, going round.
func following[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

func (p *public) stopWaitingButton() row {
	if len(p.Seats.Awaited()) == 0 || p.Evening.Final {
		return nil
	}
	return row{p.does("button.stop_waiting", input.StopWaiting)}
}

// startButton is green only once it would deal.
func (p *public) startButton() telegram.Button {
	start := p.button(p.say("button.start"), input.Intent{Verb: input.Start, Value: p.Terms()})
	if p.CouldStart() {
		return styled(telegram.Success, start)
	}
	return start
}

// lobbyStanding says in a pop-up how a lobby stands.
func (p *public) lobbyStanding() string {
	taken := len(p.Seats) - len(p.Seats.Awaited())
	return p.say("standing.lobby", "Taken", taken, "Of", p.Capacity(), "Goal", p.Settings.Goal, "Pace", p.paceTerms(p.Settings.Pace))
}

// LobbyChanged confirms a tap in a lobby, and says how that stands now.
func LobbyChanged(r Reader, t *table.Table) Reply {
	p := r.see(t)
	if !t.InLobby() {
		return briefNote(p.say("note.done"))
	}
	return briefNote(p.say("note.done") + " " + p.lobbyStanding())
}

// closedLobby says why a table was never dealt.
func (p *public) closedLobby() string {
	switch {
	case p.Evening.Final && p.Ending == table.Expired:
		return p.say("closed.final_expired")
	case p.Evening.Final && p.Ending == table.Abandoned:
		return p.say("closed.final_no_opponent")
	case p.Evening.Final:
		return p.say("closed.final_called_off")
	case p.RematchOf != "" && p.Ending == table.Expired:
		return p.say("closed.rematch_expired")
	case p.RematchOf != "":
		return p.say("closed.rematch")
	case p.Place.Kind == table.ByLink && p.Ending == table.Expired:
		return p.say("closed.link_expired")
	case p.Place.Kind == table.ByLink:
		return p.say("closed.link")
	default:
		return p.say("result.lobby_closed")
	}
}
