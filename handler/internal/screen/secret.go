package screen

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
