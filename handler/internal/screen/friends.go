package screen

import (
	"strings"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

func inviteFriendButton(l words.Language) telegram.Button {
	return button(l.Say("button.invite_friend"), input.Intent{Verb: input.InviteFriend})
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
func friendsTitle(v *voice) string {
	var names []string
	for _, seat := range v.table.Seats {
		names = append(names, seat.Name)
	}
	for _, person := range v.table.Lobby.Refused {
		names = append(names, person.Name)
	}
	return strings.Join(names, ", ")
}
