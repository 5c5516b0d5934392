package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

func (p *public) lobby() telegram.Content {
	heading := p.say("lobby.heading", "Taken", len(p.Seats))
	if len(p.Lineup) > 0 {
		heading = p.say("lobby.rematch")
	} else if len(p.Seats) == game.MaxPlayers {
		heading = p.say("lobby.full")
	}
	text := lines(
		dotted(heading, p.number()),
		p.lineup(),
		p.awaited(),
		p.bench(),
		p.terms(),
		p.sayOfNames("lobby.unreachable", p.peopleWho(func(s table.Seat) bool { return s.Unreachable })),
		p.warning(),
	)
	return telegram.Content{Text: text, Keyboard: p.lobbyButtons()}
}

func (p *public) lineup() string {
	switch {
	case len(p.Seats) == 0:
		return p.say("lobby.empty")
	case len(p.Seats) == game.MaxPlayers && len(p.Awaited()) == 0:
		return p.say("lobby.teams", "First", p.name(0)+" + "+p.name(2), "Second", p.name(1)+" + "+p.name(3))
	default:
		names, _ := p.namesOf(func(int) bool { return true })
		return p.say("lobby.seated", "Names", names)
	}
}

func (p *public) awaited() string {
	var names []string
	for _, person := range p.Awaited() {
		names = append(names, mention(person.ID, p.nameOf(person.ID)))
	}
	return p.sayOfNames("lobby.awaited", enumerate(p.language, names))
}

func (p *public) bench() string {
	var names []string
	for _, guest := range p.Bench {
		names = append(names, p.nameOf(guest.ID))
	}
	if len(p.Awaited()) > 0 {
		return p.sayOfNames("lobby.behind_lineup", enumerate(p.language, names))
	}
	return p.sayOfNames("lobby.bench", enumerate(p.language, names))
}

// terms says what will be played, and about how long that takes.
func (p *public) terms() string {
	length := "long"
	if p.Goal == game.ShortGoal {
		length = "short"
	}
	return p.say("lobby.terms", "Goal", p.Goal, "Pace", p.paceTerms(p.Pace), "Length", p.say("length."+string(p.Pace)+"."+length))
}

func (p *public) warning() string {
	if p.WarnedIn == 0 || !p.CouldStart() {
		return ""
	}
	return p.say("lobby.warning", "Time", timeTag(p.Closing.In(p.Location(table.Preferences{})), "wt", "02.01 15:04"))
}

func (p *public) lobbyButtons() keyboard {
	join := p.does("button.join", input.Join)
	join.Steady = true // a seat that is taken by a slip can be given up
	rows := keyboard{{join}}
	for _, seat := range p.Seats {
		if seat.Computer() {
			rows = append(rows, row{
				p.levelButton(seat),
				p.button(p.say("button.remove"), input.Intent{Verb: input.Fire, Number: seat.ID}),
			})
		}
	}
	fourth := p.button(p.say("button.hire"), input.Intent{Verb: input.Hire, Number: int64(p.Hired + 1)})
	if len(p.Seats) == game.MaxPlayers {
		fourth = p.button(p.say("button.teams"), input.Intent{Verb: input.Pair, Number: p.Seats[1].ID})
	}
	goal := following(table.Goals, p.Goal)
	rows = append(rows, row{fourth}, row{
		p.button(p.say("button.pace"), input.Intent{Verb: input.LobbyPace, Value: string(following(table.Paces, p.Pace))}),
		p.button(p.say("button.play_to", "Goal", goal), input.Intent{Verb: input.LobbyGoal, Number: int64(goal)}),
	})
	rows = append(rows, p.startButtons()...)
	// Only the bottom row stays put as people come, so a second tap on joining cannot land on quitting.
	rows[len(rows)-1] = append(rows[len(rows)-1], p.does("button.quit", input.Quit))
	return rows
}

// following returns the next of some choices, going round.
func following[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

// startButtons ends with the one that starts. Not waiting for someone is a step of its own, above it.
func (p *public) startButtons() keyboard {
	ready := len(p.Ready())
	start := p.button(p.say("button.start"), input.Intent{Verb: input.Start, Value: p.Terms()})
	start.Steady = p.reader < 0 // in the group it is always in the bottom row
	switch {
	case len(p.Awaited()) > 0:
		return keyboard{{p.does("button.stop_waiting", input.StopWaiting)}, {start}}
	case ready < game.MinPlayers:
		return keyboard{{start}}
	}
	rows := keyboard{{styled(telegram.Success, start)}}
	if len(p.Bench) > 0 {
		second := len(p.SecondTable())
		label := p.say("button.split", "First", len(p.Seats)+len(p.Bench)-second, "Second", second)
		rows = slices.Insert(rows, 0, row{styled(telegram.Primary, p.button(label, input.Intent{Verb: input.Split}))})
	}
	return rows
}

// seated is the private message of someone who has taken a seat. Its start is in the row
// where the cards will be, above a harmless one where an invitation had its button.
func (p *private) seated() telegram.Content {
	start := p.startButtons()
	if len(p.Bench) > 0 {
		start = start[len(start)-1:] // splitting is for the group, which shows who waits
	}
	return telegram.Content{
		Text:     paragraphs(lines(p.say("lobby.you_are_seated", "Game", p.label()), p.awaited()), p.say("rules.short")),
		Keyboard: slices.Concat(keyboard{{lessonButton(Reader{Language: p.language}), p.does("button.quit", input.Quit)}}, start, keyboard{append(p.groupButton(), rulesButton(p.language))}),
	}
}

// invitation calls a person to a lobby in private.
func (p *public) invitation(person int64) telegram.Content {
	why := "lobby.called"
	if p.InLineup(person) {
		why = "lobby.called_to_rematch"
	} else if p.RematchOf != "" { // they may be of its lineup, which is forgotten once no one waits for it
		why = "lobby.open"
	}
	return telegram.Content{Text: p.say(why, "Game", p.label()), Keyboard: keyboard{p.groupButton(), {styled(telegram.Success, p.does("button.join", input.Join))}}}
}

// lobbyStanding says in a pop-up how a lobby stands.
func (p *public) lobbyStanding() string {
	return p.say("standing.lobby", "Taken", len(p.Seats), "Goal", p.Goal, "Pace", p.paceTerms(p.Pace))
}

// LobbyChanged confirms a tap in a lobby, and says how that stands now.
func LobbyChanged(r Reader, t *table.Table) Reply {
	p := r.see(t)
	if !t.InLobby() {
		return briefNote(p.say("note.done"))
	}
	return briefNote(p.say("note.done") + " " + p.lobbyStanding())
}
