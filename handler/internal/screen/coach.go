package screen

// hint gives Master's choice, for as long as the turn lasts.
func (p *private) hint() string {
	if !p.Advised {
		return ""
	}
	best := p.advice()[0].Move
	if best.Smear {
		return p.say("hint.smear", "Cards", marks(best.Cards))
	}
	return p.say("hint.improve", "Cards", marks(best.Cards))
}
