package screen

import (
	"finaltouch/game"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// lobbyView describes a table that has not been dealt.
type lobbyView struct{ *voice }

// content is the lobby's message in its group.
func (v lobbyView) content() telegram.Content {
	text := lines(
		dotted(v.heading(), v.number()),
		v.refused("lobby.refused"),
		v.lineup(),
		v.awaited(),
		v.terms(),
		v.sayOfNames("lobby.unreachable", v.peopleWho(func(s table.Seat) bool { return s.Blocked })),
		v.warning(),
	)
	buttons := lobbyButtons(v)
	if v.table.Evening.Final {
		return telegram.Content{Text: lines(text, v.say("board.backing")), Keyboard: buttons.ofFinal()}
	}
	return telegram.Content{Text: text, Keyboard: buttons.all()}
}

func (v lobbyView) heading() string {
	switch {
	case v.table.Evening.Final:
		return v.say("lobby.final")
	case v.table.Lobby.Reserved:
		return v.say("lobby.rematch")
	case len(v.table.Seats) == v.table.Capacity():
		return v.say("lobby.full", "Of", v.table.Capacity())
	default:
		return v.say("lobby.heading", "Taken", len(v.table.Seats), "Of", v.table.Capacity())
	}
}

// lineup says who plays, and how they will be seated.
func (v lobbyView) lineup() string {
	names, _ := v.namesOf(func(int) bool { return true })
	seated := v.say("lobby.seated", "Names", names)
	wins := winsView(v)
	switch {
	case len(v.table.Seats) == 0:
		return v.say("lobby.empty")
	case v.table.Lobby.Reserved && wins.hasRun():
		return wins.runScore()
	case v.table.Lobby.Reserved:
		return v.sides().versus()
	case v.table.Seats.TwoTables():
		ready := len(v.table.Seats.Ready())
		return lines(seated, v.say("lobby.two_tables", "First", ready-ready/2, "Second", ready/2))
	case len(v.table.Seats) == game.MaxPlayers:
		return v.say("lobby.teams", "First", v.sides().ownNames(0), "Second", v.sides().ownNames(1))
	default:
		return seated
	}
}

func (v lobbyView) awaited() string {
	var names []string
	for _, person := range v.table.Seats.Awaited() {
		names = append(names, mention(person.ID, v.nameOf(person.ID)))
	}
	return v.sayOfNames("lobby.awaited", enumerate(v.language, names))
}

// refused says a message about those who have turned a rematch down, or nothing if no one has.
func (v lobbyView) refused(id string) string {
	var names []string
	for _, person := range v.table.Lobby.Refused {
		names = append(names, v.nameOf(person.ID))
	}
	if len(names) == 0 {
		return ""
	}
	return v.say(id, "Names", enumerate(v.language, names), "Count", len(names))
}

// terms says what will be played, and about how long that takes.
func (v lobbyView) terms() string {
	length := "long"
	if v.table.Settings.Goal == game.ShortGoal {
		length = "short"
	}
	takes := v.say("length." + string(v.table.Settings.Pace) + "." + length)
	pace := paceTerms(v.language, v.table.Settings.Pace)
	terms := v.say("lobby.terms", "Goal", v.table.Settings.Goal, "Pace", pace, "Length", takes)
	if v.reader == noReader {
		terms += " " + v.say("lobby.cards_in_private")
	}
	return terms
}

// warning says when a lobby will stop waiting: a final always, and another once it has been silent for long.
func (v lobbyView) warning() string {
	closing := timeTag(v.table.Closing.In(v.table.Settings.Location(table.Preferences{})), withWeekday)
	switch {
	case v.table.Evening.Final:
		return v.say("lobby.final_closes", "Time", closing)
	case v.table.Lobby.WarnedIn != 0 && v.table.Seats.CouldStart():
		return v.say("lobby.warning", "Time", closing)
	default:
		return ""
	}
}

// popUp says in one line how many seats are taken, and on what terms.
func (v lobbyView) popUp() string {
	taken := len(v.table.Seats) - len(v.table.Seats.Awaited())
	settings := v.table.Settings
	pace := paceTerms(v.language, settings.Pace)
	return v.say("standing.lobby", "Taken", taken, "Of", v.table.Capacity(), "Goal", settings.Goal, "Pace", pace)
}

// whyClosed says why a table was never dealt.
func (v lobbyView) whyClosed() string {
	switch {
	case v.table.Evening.Final && v.table.Ending == table.Expired:
		return v.finalMissed()
	case v.table.Evening.Final && v.table.Ending == table.Abandoned:
		return v.say("closed.final_no_opponent")
	case v.table.Evening.Final:
		return v.say("closed.final_called_off")
	case v.table.RematchOf != "" && v.table.Ending == table.Expired:
		return v.say("closed.rematch_expired")
	case v.table.Ending == table.Abandoned && len(v.table.Lobby.Refused) > 0:
		return v.refused("closed.rematch_refused")
	case v.table.RematchOf != "":
		return v.say("closed.rematch")
	case v.table.Place.Kind == table.ByLink && v.table.Ending == table.Expired:
		return v.say("closed.link_expired")
	case v.table.Place.Kind == table.ByLink:
		return v.say("closed.link")
	default:
		return v.say("result.lobby_closed")
	}
}

// finalMissed says who did not come to a final in time.
func (v lobbyView) finalMissed() string {
	absent := v.peopleWho(func(s table.Seat) bool { return s.Held })
	text := lines(v.say("closed.final_expired"), v.sayOfNames("closed.final_missed", absent))
	if v.reader != noReader && v.table.Seats[v.reader].Present() {
		return lines(text, v.say("closed.final_came_alone"))
	}
	return text
}

// invitation calls someone who has asked to hear of the group's next lobby. It stays in their chat afterwards.
func (v lobbyView) invitation() telegram.Content {
	why := "lobby.called"
	if v.table.RematchOf != "" { // they were of a rematch that has stopped waiting for them
		why = "lobby.open"
	}
	return telegram.Content{Text: v.say(why, "Game", v.label()), Keyboard: lobbyButtons(v).ofInvitation()}
}
