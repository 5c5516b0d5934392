package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// AskWhich asks which game a command means. Its bottom row is harmless, since that is
// where the question that may follow has its confirmation.
func AskWhich(r Reader, command, then input.Verb, tables []*table.Table) Reply {
	text := r.Language.Say("which.ask", "Command", string(command)+r.at(), "Number", tables[0].Place.Number)
	return message(text, append(r.gameButtons(then, tables), row{r.dismissButton("button.never_mind")})...)
}

// MoreHands lists the games whose hands /hand does not post, since there are too many.
func MoreHands(r Reader, tables []*table.Table) Reply {
	return message(r.Language.Say("which.more_hands", "Count", len(tables)), r.gameButtons(input.ShowHand, tables)...)
}

// gameButtons has a row for each of the newest games, as many as a keyboard takes.
func (r Reader) gameButtons(verb input.Verb, tables []*table.Table) (rows keyboard) {
	const most = 90
	for _, t := range tables[max(0, len(tables)-most):] {
		p := r.see(t)
		label := p.plainLabel()
		if r.InGroup {
			var names []string
			for seat := range p.Seats {
				names = append(names, p.shortName(seat))
			}
			label = dotted(p.number(), strings.Join(names, ", "))
		}
		rows = append(rows, fitted(row{r.answer(p, label, verb, "")})...)
	}
	return rows
}

// answer makes a button that only the reader may tap.
func (r Reader) answer(p *public, text string, verb input.Verb, value string) telegram.Button {
	return p.button(text, input.Intent{Verb: verb, Number: r.ID, Value: value})
}

func (r Reader) dismissButton(id string) telegram.Button {
	return button(r.Language.Say(id), input.Intent{Verb: input.Dismiss, Number: r.ID})
}

// ask puts a question about a game. What cannot be undone is in its bottom row.
func (r Reader) ask(p *public, question, stay string, answers ...telegram.Button) Reply {
	return message(dotted(r.which(p), question), row{r.dismissButton(stay)}, answers)
}

// AskLeave has a player confirm /leave.
func AskLeave(r Reader, t *table.Table) Reply {
	p, question := r.see(t), "stop.ask_leave_last"
	if t.Hinted {
		question = "stop.ask_leave_hinted"
	} else if slices.ContainsFunc(t.Seats, func(s table.Seat) bool { return s.Staying() && s.ID != r.ID }) {
		question = "stop.ask_leave"
	}
	return r.ask(p, p.say(question, "Name", p.nameOf(r.ID)), "button.stay", styled(telegram.Danger, r.answer(p, p.say("button.leave"), input.Leave, "")))
}

// AskStop offers a player, or else an admin, the ways to end a game or a lobby.
func AskStop(r Reader, t *table.Table) Reply {
	p := r.see(t)
	callOff := r.answer(p, p.say("button.call_off"), input.CallOff, "")
	resign := styled(telegram.Danger, r.answer(p, p.say("button.resign"), input.Resign, ""))
	said := func(id string) string { return p.say(id, "Name", p.nameOf(r.ID)) }
	switch {
	case t.InLobby():
		// One row, so that the lobby's «Начать» does not slide under the finger when this is removed.
		answers := row{r.dismissButton("button.never_mind"), r.answer(p, p.say("button.close_lobby"), input.CallOff, input.OfLobby)}
		return message(dotted(r.which(p), p.say("stop.ask_lobby")), answers)
	case !t.Seats.Plays(r.ID):
		return r.ask(p, p.say("stop.ask_admin"), "button.never_mind", styled(telegram.Danger, callOff))
	case t.Hinted:
		return r.ask(p, said("stop.ask_hinted"), "button.play_on", resign, callOff)
	case t.Deserted(r.ID):
		return r.ask(p, said("stop.ask_deserted"), "button.play_on", styled(telegram.Success, r.answer(p, p.say("button.take_win"), input.Claim, "")), callOff)
	}
	question := said("stop.ask_resign")
	if len(t.Seats) == game.MaxPlayers {
		const opposite = 2
		partner := (t.Seats.Index(r.ID) + opposite) % game.MaxPlayers
		question = p.say("stop.ask_resign_team", "Name", p.nameOf(r.ID), "Partner", p.name(partner))
	}
	terms := "stop.call_off_freely"
	if t.Seats.Opposed(r.ID) {
		terms = "stop.call_off_by_consent"
	}
	return r.ask(p, lines(question, p.say(terms)), "button.play_on", resign, callOff)
}

// AskPace offers a player the other paces. It has one row, so that its own text is under the finger once it is answered.
func AskPace(r Reader, t *table.Table) Reply {
	p := r.see(t)
	var paces row
	for _, pace := range table.Paces {
		if pace != t.Settings.Pace {
			paces = append(paces, r.answer(p, paceName(p.language, pace), input.OfferPace, string(pace)))
		}
	}
	return message(lines(r.which(p), p.say("offer.ask_pace", "Pace", p.paceTerms(t.Settings.Pace))), paces)
}

// Settled says how a game stands once a question about it has been answered, both as a pop-up and as an edit of the question.
func Settled(r Reader, t *table.Table) Reply {
	p := r.see(t)
	how := "settled.goes_on"
	switch {
	case !t.Open() && !t.Dealt():
		how = "settled.lobby_closed"
	case !t.Open():
		how = "settled.over"
	case t.Offer.By != 0 && t.Seats.Plays(r.ID) && !t.Asked(*t.Seats.Of(r.ID)):
		how = "settled.offered"
	case t.Seats.Of(r.ID) != nil && !t.Seats.Plays(r.ID):
		how = "settled.left"
	}
	reply := briefNote(p.say(how))
	reply.Edit.Text = dotted(r.which(p), p.say(how))
	return reply
}

// Dismissed is [Settled] for a question that was answered with no.
func Dismissed(l words.Language) Reply {
	reply := briefNote(l.Say("settled.dismissed"))
	reply.Edit.Text = reply.Note
	return reply
}

// AskErase has a person confirm that their record is to go. The button that brings
// it is in the bottom row, so this one's is not.
func AskErase(r Reader, stamp int64) Reply {
	erase := button(r.Language.Say("button.confirm_erase"), input.Intent{Verb: input.Erase, Number: stamp})
	return message(r.Language.Say("stats.ask_erase"), row{styled(telegram.Danger, erase)}, row{r.dismissButton("button.never_mind")})
}

// Erased replaces that question.
func Erased(l words.Language) Reply { return message(l.Say("stats.erased")).InPlace() }
