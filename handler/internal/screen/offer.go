package screen

import "finaltouch/handler/internal/input"

// offerView shows an open offer to change the pace or to call the game off.
type offerView struct{ *voice }

func (v offerView) text() string {
	switch {
	case !v.table.Offer.Open():
		return ""
	case v.table.Offer.Pace != "":
		pace := paceTerms(v.language, v.table.Offer.Pace)
		return v.say("offer.pace", "Name", v.nameOf(v.table.Offer.By), "Pace", pace)
	default:
		return v.say("offer.call_off", "Name", v.nameOf(v.table.Offer.By))
	}
}

func (v offerView) buttons() row {
	pace := string(v.table.Offer.Pace)
	if pace != "" {
		return row{
			v.button(v.say("button.agree_pace"), input.Intent{Verb: input.AgreePace, Value: pace}),
			v.button(v.say("button.keep_pace"), input.Intent{Verb: input.DeclinePace, Value: pace}),
		}
	}
	return row{v.verbButton("button.agree", input.Agree), v.verbButton("button.play_on", input.Decline)}
}
