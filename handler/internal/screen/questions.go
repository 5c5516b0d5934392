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
		v := r.voiceAt(t)
		label := v.plainLabel()
		if r.InGroup {
			var names []string
			for seat := range v.table.Seats {
				names = append(names, v.shortName(seat))
			}
			label = dotted(v.number(), strings.Join(names, ", "))
		}
		rows = append(rows, fitted(row{r.answer(v, label, verb, "")})...)
	}
	return rows
}

// answer makes a button that only the reader may tap.
func (r Reader) answer(v *voice, text string, verb input.Verb, value string) telegram.Button {
	return v.button(text, input.Intent{Verb: verb, Number: r.ID, Value: value})
}

// dismissButton carries the question's language, which may be a game's and not the chat's.
func (r Reader) dismissButton(id string) telegram.Button {
	return button(r.Language.Say(id), input.Intent{Verb: input.Dismiss, Number: r.ID, Value: string(r.Language)})
}

// ask puts a question about a game. What cannot be undone is in its bottom row.
func (r Reader) ask(v *voice, question, stay string, answers ...telegram.Button) Reply {
	return message(dotted(r.which(v), question), row{r.dismissButton(stay)}, answers)
}

// AskLeave has a player confirm /leave.
func AskLeave(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	question := "stop.ask_leave_last"
	if t.Hinted {
		question = "stop.ask_leave_hinted"
	} else if slices.ContainsFunc(t.Seats, func(s table.Seat) bool { return s.Staying() && s.ID != r.ID }) {
		question = "stop.ask_leave"
	}
	leave := styled(telegram.Danger, r.answer(v, v.say("button.leave"), input.Leave, ""))
	return r.ask(v, v.say(question, "Name", v.nameOf(r.ID)), "button.stay", leave)
}

// AskStop offers a player, or else an admin, the ways to end a game or a lobby.
func AskStop(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	callOff := r.answer(v, v.say("button.call_off"), input.CallOff, "")
	resign := styled(telegram.Danger, r.answer(v, v.say("button.resign"), input.Resign, ""))
	said := func(id string) string { return v.say(id, "Name", v.nameOf(r.ID)) }
	switch {
	case t.InLobby():
		// One row, so that the lobby's «Начать» does not slide under the finger when this is removed.
		closeLobby := r.answer(v, v.say("button.close_lobby"), input.CallOff, input.OfLobby)
		answers := row{r.dismissButton("button.never_mind"), closeLobby}
		return message(dotted(r.which(v), v.say("stop.ask_lobby")), answers)
	case !t.Seats.Plays(r.ID):
		return r.ask(v, v.say("stop.ask_admin"), "button.never_mind", styled(telegram.Danger, callOff))
	case t.Hinted:
		return r.ask(v, said("stop.ask_hinted"), "button.play_on", resign, callOff)
	case t.Deserted(r.ID):
		takeWin := styled(telegram.Success, r.answer(v, v.say("button.take_win"), input.Claim, ""))
		return r.ask(v, said("stop.ask_deserted"), "button.play_on", takeWin, callOff)
	}
	question := said("stop.ask_resign")
	if len(t.Seats) == game.MaxPlayers {
		const opposite = 2
		partner := (t.Seats.Index(r.ID) + opposite) % game.MaxPlayers
		question = v.say("stop.ask_resign_team", "Name", v.nameOf(r.ID), "Partner", v.name(partner))
	}
	terms := "stop.call_off_freely"
	if t.Seats.Opposed(r.ID) {
		terms = "stop.call_off_by_consent"
	}
	return r.ask(v, lines(question, v.say(terms)), "button.play_on", resign, callOff)
}

// AskPace offers a player the other paces. It has one row, so that its own text
// is under the finger once it is answered.
func AskPace(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	var paces row
	for _, pace := range table.Paces {
		if pace != t.Settings.Pace {
			paces = append(paces, r.answer(v, paceName(v.language, pace), input.OfferPace, string(pace)))
		}
	}
	return message(lines(r.which(v), v.say("offer.ask_pace", "Pace", paceTerms(v.language, t.Settings.Pace))), paces)
}

// Settled says how a game stands once a question about it has been answered, both as a pop-up
// and as an edit of the question.
func Settled(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	how := "settled.goes_on"
	switch {
	case !t.Open() && !t.Dealt():
		how = "settled.lobby_closed"
	case !t.Open():
		how = "settled.over"
	case t.Offer.Open() && t.Seats.Plays(r.ID) && !t.Offer.Asks(t.Seats, *t.Seats.Of(r.ID)):
		how = "settled.offered"
	case t.Seats.Of(r.ID) != nil && !t.Seats.Plays(r.ID):
		how = "settled.left"
	}
	reply := briefNote(v.say(how))
	reply.Edit.Text = dotted(r.which(v), v.say(how))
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
	keep := r.dismissButton("button.never_mind")
	return message(r.Language.Say("stats.ask_erase"), row{styled(telegram.Danger, erase)}, row{keep})
}

// Erased replaces that question.
func Erased(l words.Language) Reply { return message(l.Say("stats.erased")).InPlace() }
