package screen

import (
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// These are the private messages of a table that has not been dealt.

// inLobby is a person's own message while they have a seat in a lobby.
func (p *private) inLobby() telegram.Content {
	switch {
	case p.me.Held:
		return p.heldSeat()
	case p.Host() == p.me.ID:
		return p.hosting()
	default:
		return p.seated()
	}
}

// seated has the short rules, for whoever plays for the first time. Its start is in the
// row where the cards will be, above a harmless one where an invitation had its button.
func (p *private) seated() telegram.Content {
	text := lines(p.say("lobby.you_are_seated", "Game", p.label()), p.awaited(), p.terms())
	if p.Evening.Final {
		text = lines(text, p.warning())
	}
	rows := keyboard{{lessonButton(Reader{Language: p.language}), p.does("button.quit", input.Quit)}, p.stopWaitingButton()}
	switch {
	case p.Host() != 0:
		text = lines(text, p.say("friends.host_starts", "Name", p.nameOf(p.Host())))
	case !p.Evening.Final:
		rows = append(rows, row{p.startButton()})
	}
	if !p.Lobby.Reserved {
		text = paragraphs(text, p.say("rules.short"))
	}
	return telegram.Content{Text: text, Keyboard: append(rows, append(p.groupButton(), rulesButton(p.language)))}
}

// heldSeat invites a person to their own rematch or final.
func (p *private) heldSeat() telegram.Content {
	heading := p.say("lobby.called_to_rematch", "Game", p.label())
	if p.Evening.Final {
		heading = p.say("lobby.called_to_final", "Game", p.label())
	}
	return telegram.Content{Text: lines(heading, p.lineup(), p.terms(), p.warning()), Keyboard: p.invitationButtons()}
}

// invitation calls someone who has asked to hear of the group's next lobby. It stays in their chat afterwards.
func (p *public) invitation() telegram.Content {
	why := "lobby.called"
	if p.RematchOf != "" { // they were of a rematch that has stopped waiting for them
		why = "lobby.open"
	}
	return telegram.Content{Text: p.say(why, "Game", p.label()), Keyboard: p.invitationButtons()}
}

func (p *public) invitationButtons() keyboard {
	return keyboard{
		append(p.groupButton(), p.does("button.decline", input.Quit)),
		{styled(telegram.Success, p.joinButton())},
	}
}

// closedNotice tells a person that the game which they were waiting for is off.
func (p *private) closedNotice() telegram.Content {
	content := telegram.Content{Text: lines(p.label(), p.closedLobby())}
	if p.Place.Kind == table.ByLink {
		content.Keyboard = keyboard{{inviteFriendButton(p.language)}}
	}
	return content
}
