package screen

import (
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// seatedView is a person's own message about a table that has not been dealt.
type seatedView struct {
	*player
	lobby   lobbyView
	buttons lobbyButtons
}

func newSeatedView(v *player) seatedView {
	return seatedView{player: v, lobby: lobbyView{v.voice}, buttons: lobbyButtons{v.voice}}
}

// content is a person's own message while they have a seat in a lobby.
func (v seatedView) content() telegram.Content {
	switch {
	case v.me.Held:
		return v.heldSeat()
	case v.table.Evening.Final:
		return v.finalist()
	case v.table.Host() == v.me.ID:
		return v.hosting()
	default:
		return v.seated()
	}
}

// seated has the short rules, for whoever plays for the first time. Against double taps,
// «Начать» is in the row where the cards will be, and the bottom row, where an invitation
// had its button, is harmless.
func (v seatedView) seated() telegram.Content {
	text := lines(v.heading(), v.lobby.awaited(), v.lobby.terms())
	top := row{v.verbButton("button.quit", input.Quit)}
	if !v.table.Lobby.Reserved { // the people of a rematch know the game
		top = append(row{lessonButton(Reader{Language: v.language})}, top...)
	}
	rows := keyboard{top, v.buttons.stopWaiting()}
	if v.table.Host() != 0 {
		text = lines(text, v.say("friends.host_starts", "Name", v.nameOf(v.table.Host())))
	} else if len(v.table.Seats.Awaited()) == 0 {
		rows = append(rows, row{v.buttons.start()})
	}
	if !v.table.Lobby.Reserved {
		text = paragraphs(text, v.say("rules.short"))
	}
	return telegram.Content{Text: text, Keyboard: append(rows, append(groupButton(v.voice), rulesButton(v.language)))}
}

// finalist is for someone who has come to a final, which starts by itself once the others have.
func (v seatedView) finalist() telegram.Content {
	heading := v.say("lobby.called_to_final", "Game", v.label())
	return telegram.Content{
		Text: lines(heading, v.lobby.awaited(), v.lobby.terms(), v.lobby.warning()),
		Keyboard: keyboard{
			{v.verbButton("button.quit", input.Quit)},
			append(groupButton(v.voice), rulesButton(v.language)),
		},
	}
}

// heading says what a seated person is waiting for.
func (v seatedView) heading() string {
	if v.table.Lobby.Reserved {
		return lines(dotted(v.lobby.heading(), v.label()), v.lobby.refused("lobby.refused"), v.lobby.lineup())
	}
	return v.say("lobby.you_are_seated", "Game", v.label())
}

// heldSeat invites a person to their own rematch or final.
func (v seatedView) heldSeat() telegram.Content {
	heading := v.say("lobby.called_to_rematch", "Game", v.label())
	if v.table.Evening.Final {
		heading = v.say("lobby.called_to_final", "Game", v.label())
	}
	text := lines(heading, v.lobby.refused("lobby.refused"), v.lobby.lineup(), v.lobby.terms(), v.lobby.warning())
	return telegram.Content{Text: text, Keyboard: v.buttons.ofInvitation()}
}

// closedNotice tells a person that the game which they were waiting for is off.
func (v seatedView) closedNotice() telegram.Content {
	content := telegram.Content{Text: lines(v.label(), v.lobby.whyClosed())}
	if v.table.Place.Kind == table.ByLink {
		content.Keyboard = keyboard{{inviteFriendButton(v.language)}}
	}
	return content
}

// hosting is the lobby of a game by link, as its host sees it. The bottom row has the next
// step: to send the link, and once someone has come, to start. The short rules are there
// only while the host waits alone, since they and the guests would not fit one screen.
func (v seatedView) hosting() telegram.Content {
	link := startLink(v.table.Bot, input.FriendsLink(v.table.ID))
	share := telegram.Button{Text: v.say("button.send_link"), URL: shareLink(link, v.say("friends.share"))}
	rows := keyboard{{v.verbButton("button.cancel", input.Quit)}, v.buttons.teams(), v.buttons.options()}

	if len(v.table.Seats) == 1 {
		text := lines(v.say("friends.send_link"), "<code>"+escape(link)+"</code>", v.lobby.terms())
		rows = append(rows, row{styled(telegram.Primary, share)})
		return telegram.Content{Text: paragraphs(text, v.say("rules.short")), Keyboard: rows}
	}
	if len(v.table.Seats) < v.table.Capacity() {
		rows = append(rows, row{share})
	}
	guests := len(v.table.Seats) - 1
	text := lines(v.say("friends.can_start", "Count", guests), v.lobby.lineup(), v.lobby.terms(), v.lobby.warning())
	rows = append(rows, row{v.buttons.start()})
	return telegram.Content{Text: text, Keyboard: rows}
}
