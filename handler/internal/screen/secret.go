package screen

import "unicode/utf16"

// longestCaption is Telegram's limit, in UTF-16 units.
const longestCaption = 1024

// withSecret adds the game's secret to the head of its result, unless that would make
// the caption too long to send, as only very long names can.
func (p *public) withSecret(head, foot string) string {
	longer := lines(head, p.secret())
	caption := shown(lines(longer, foot))
	if len(utf16.Encode([]rune(caption))) > longestCaption {
		return head
	}
	return longer
}

// secret reveals one moment of a game that is over, if it had a good one.
func (p *public) secret() string {
	s := p.Secret
	if s.Kind == "" {
		return ""
	}
	return p.say("secret."+string(s.Kind),
		"Title", p.title(s.Painting),
		"Price", s.Painting.Price(),
		"Cards", marks(s.Cards),
		"Name", p.nameOf(p.Seats[s.Seat].ID),
		"Rival", p.nameOf(p.Seats[s.Rival].ID),
	)
}
