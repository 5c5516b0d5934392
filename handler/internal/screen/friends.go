package screen

import (
	"net/url"
	"strings"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

func inviteFriendButton(l words.Language) telegram.Button {
	return button(l.Say("button.invite_friend"), input.Intent{Verb: input.InviteFriend})
}

// hosting is the lobby of a game by link, as its host sees it. The bottom row has the next
// step: to send the link, and once someone has come, to start.
func (p *private) hosting() telegram.Content {
	link := startLink(p.Bot, input.FriendsLink(p.ID))
	share := telegram.Button{Text: p.say("button.invite_friend"), URL: shareLink(link, p.say("friends.share"))}
	rows := keyboard{{p.does("button.cancel", input.Quit)}, p.teamsButton(), p.termsButtons()}

	if len(p.Seats) == 1 {
		text := lines(p.say("friends.send_link"), "<code>"+escape(link)+"</code>", p.terms())
		return telegram.Content{Text: text, Keyboard: append(rows, row{styled(telegram.Primary, share)})}
	}
	if len(p.Seats) < p.Capacity() {
		rows = append(rows, row{share})
	}
	text := lines(p.say("friends.can_start"), p.lineup(), p.terms(), p.warning())
	return telegram.Content{Text: paragraphs(text, p.say("rules.short")), Keyboard: append(rows, row{p.startButton()})}
}

// shareLink opens Telegram's list of chats, with a link and some words as the draft.
func shareLink(link, text string) string {
	query := url.Values{"url": {link}, "text": {text}}.Encode()
	return "https://t.me/share/url?" + strings.ReplaceAll(query, "+", "%20") // some apps would show a plus
}

// DeadLink says why a friend's link seats no one, and offers the reader their own.
// The table is nil if it is too old to be remembered.
func DeadLink(r Reader, t *table.Table) Reply {
	why := "friends.link_stale"
	switch {
	case t == nil || t.Ending == table.Expired && !t.Dealt():
	case t.Dealt():
		why = "friends.link_used"
	case t.InLobby():
		why = "friends.link_full"
	default:
		why = "friends.link_cancelled"
	}
	l := r.Language
	text := paragraphs(l.Say(why), l.Say("friends.own_link"))
	return message(text, row{newGameButton(l), rulesButton(l)}, row{styled(telegram.Primary, inviteFriendButton(l))})
}

// friendsTitle stands in for a group's title, so that a person can tell their games by link apart.
func (p *public) friendsTitle() string {
	var names []string
	for _, seat := range p.Seats {
		names = append(names, seat.Name)
	}
	return strings.Join(names, ", ")
}
