package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// readRussian are the languages of Telegram whose speakers are not offered English.
var readRussian = []string{"ru", "uk", "be", "kk"}

// Welcome answers /start with a game that is one tap away. Someone who has not chosen
// a language, and whose Telegram speaks one far from Russian, is offered English.
func Welcome(r Reader, own table.Settings, speaks string, opponent ai.Level) Reply {
	const english words.Language = "en"
	l := r.Language
	goal := own.OrDefaults().Goal
	var offer row
	code, _, _ := strings.Cut(strings.ToLower(speaks), "-")
	if own.Language == "" && !slices.Contains(readRussian, code) {
		offer = row{button(english.Say("language"), input.Intent{Verb: input.Welcome, Value: string(english)})}
	}
	return message(paragraphs(l.Say("welcome", "Goal", goal), l.Say("rules.short")),
		offer,
		row{addToGroupButton(l, r.Bot)},
		row{inviteFriendButton(l), dailyPuzzleButton(l)},
		row{lessonButton(r), rulesButton(l)},
		row{styled(telegram.Success, soloButton(l.Say("button.play_solo"), opponent, usualGoal))},
	)
}

// Greeting is the bot's first word in a group.
func Greeting(l words.Language, s table.Settings) Reply {
	buttons := row{styled(telegram.Primary, newGameButton(l)), rulesButton(l)}
	reply := message(l.Say("greeting", "Goal", s.OrDefaults().Goal), buttons)
	reply.Messages[0].Greets = true
	return reply
}

// Help lists the commands. In a group they carry the bot's name, or Telegram may not pass them on.
func Help(r Reader) Reply {
	l := r.Language
	clock := l.Say("help.clock", "At", r.at())
	if r.InGroup {
		return message(paragraphs(l.Say("help.group", "Bot", r.Bot), clock),
			row{newGameButton(l), rulesButton(l)}, row{callMeButton(l)})
	}
	return message(paragraphs(l.Say("help.private"), clock), row{newGameButton(l), rulesButton(l)},
		row{inviteFriendButton(l)}, row{addToGroupButton(l, r.Bot)})
}

// Rules explains the game, with a picture.
func Rules(r Reader) Reply {
	l := r.Language
	reply := message(l.Say("rules.full", "Goal", game.Goal, "Short", game.ShortGoal), row{lessonButton(r)})
	reply.Messages[0].Picture = rulesPicture(l)
	reply.Messages[0].Fixed = true
	return reply
}

// RulesPopUp explains the game without a message in the group.
func RulesPopUp(l words.Language) Reply { return note(l.Say("rules.short")) }

// NothingToShow answers a command that needs a game when there is none.
func NothingToShow(r Reader) Reply {
	return message(escape(Refuse(r, NoGame).Note), row{newGameButton(r.Language)})
}

// NotUnderstood answers a text in private, and offers the games that wait for the reader.
func NotUnderstood(r Reader, waiting []*table.Table) Reply {
	l := r.Language
	if len(waiting) == 0 {
		return message(l.Say("text.idle"), row{newGameButton(l), rulesButton(l)})
	}
	return message(l.Say("text.your_turn"), r.gameButtons(input.ShowHand, waiting)...)
}

// HandIsPrivate answers /hand in a group. Someone who is away is offered the way back.
func HandIsPrivate(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	if t.Seats.Of(r.ID).Away != "" {
		comeBack := styled(telegram.Primary, v.verbButton("button.return", input.Join))
		return message(dotted(v.number(), v.say("hand.come_back")), row{comeBack})
	}
	return message(dotted(v.number(), v.say("hand.in_private")), row{handButton(v, "button.open_private")})
}

// Peek shows a seated person their cards in a pop-up.
func Peek(t *table.Table, person int64) Reply {
	return note(newPlayer(t, t.Public(), t.Seats.Index(person)).cards())
}

// PickFirst answers the button under the cards while none is picked.
func PickFirst(l words.Language) Reply { return briefNote(l.Say("note.pick_first")) }

// Lead opens the private chat, where Start sends the payload.
func Lead(bot, payload string) Reply {
	return Reply{Answer: telegram.Answer{Link: startLink(bot, payload)}}
}

// LeftLobby answers /leave where the lobby cannot be seen.
func LeftLobby(r Reader, t *table.Table) Reply {
	return message(r.Language.Say("lobby.you_left", "Game", r.which(r.voiceAt(t))))
}

// GaveUpSeat answers the button by which someone leaves a lobby or turns it down. The table is as it was before.
// In private, a message takes the place of the lobby's, so that no older hand slides under a second tap.
func GaveUpSeat(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	seat := t.Seats.Of(r.ID)
	hadCome := seat != nil && !seat.Held
	told := v.say("note.declined")
	if hadCome {
		told = v.say("note.left_lobby")
	}
	if r.InGroup {
		return briefNote(told)
	}
	reply := message(lines(v.label(), told, v.say("friends.own_link")), row{newGameButton(v.language), inviteFriendButton(v.language)})
	reply.Answer = briefNote(told).Answer
	if hadCome {
		return reply // the seat's own message goes with the seat
	}
	return reply.InPlace() // an invitation would stay, with its buttons
}

// Nudged tells the waiting player that the other has been rung.
func Nudged(l words.Language) Reply { return briefNote(l.Say("note.nudged")) }

// Backed tells a watcher whom they have backed.
func Backed(r Reader, t *table.Table, side int) Reply {
	v := r.voiceAt(t)
	return note(v.say("note.backed", "Names", enumerate(v.language, v.sides().members(side, v.seatName))))
}

// WillCall tells someone that they are on the list for the next lobby.
func WillCall(l words.Language) Reply { return note(l.Say("note.will_call")) }

// Agreed tells someone whose consent was not the last that it has been counted.
func Agreed(l words.Language) Reply { return note(l.Say("note.agreed")) }

// LobbyChanged confirms a tap in a lobby, and says how that stands now.
func LobbyChanged(r Reader, t *table.Table) Reply {
	v := r.voiceAt(t)
	if !t.InLobby() {
		return briefNote(v.say("note.done"))
	}
	return briefNote(v.say("note.done") + " " + lobbyView{v}.popUp())
}
