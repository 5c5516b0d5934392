package screen

import (
	"slices"

	"finaltouch/handler/internal/table"
)

// The refusals that are not a table's.
const (
	NoGame       table.Refusal = "no_game"
	NoSuchGame   table.Refusal = "no_such_game"
	TooManyGames table.Refusal = "too_many_games"
	SoloUnderWay table.Refusal = "solo_under_way"
	NotYourLink  table.Refusal = "not_your_link"
	NotYourGame  table.Refusal = "not_your_game"
	NotInGroup   table.Refusal = "not_in_group"
	LobbyGone    table.Refusal = "lobby_gone"
	NotYours     table.Refusal = "not_yours"
	AdminsOnly   table.Refusal = "admins_only"
	HiddenSender table.Refusal = "hidden_sender"
	CannotTell   table.Refusal = "cannot_tell"
	UnknownZone  table.Refusal = "unknown_zone"
	PaceInGroup  table.Refusal = "pace_in_group"
	ListFull     table.Refusal = "list_full"
	ErasedBefore table.Refusal = "erased_before"
	OldButton    table.Refusal = "old_button"
	TooQuick     table.Refusal = "too_quick"
	SlowDown     table.Refusal = "slow_down"
	Rationed     table.Refusal = "rationed"
	Broken       table.Refusal = "broken"
	Stranger     table.Refusal = "stranger"
	TryAgain     table.Refusal = "try_again"
)

// secondTaps are the refusals that a second tap can bring. They are not worth a pop-up that must be closed.
var secondTaps = []table.Refusal{table.Unchanged, TooQuick, table.TooSoon}

// Refuse says why nothing happened, and what to do next.
func Refuse(r Reader, why table.Refusal) Reply {
	reply := note(r.Language.Say("refusal."+string(why), "At", r.at()))
	reply.Brief = slices.Contains(secondTaps, why)
	return reply
}

// RefuseAt is [Refuse] for a game, and adds how things stand there.
func RefuseAt(r Reader, t *table.Table, why table.Refusal) Reply {
	v := r.voiceAt(t)
	reply := Refuse(r, why)
	switch {
	case t.InLobby():
		reply.Note = lines(reply.Note, lobbyView{v}.popUp())
	case t.Paused():
		reply.Note = lines(reply.Note, v.say("standing.paused"))
	case t.Playing():
		reply.Note = lines(reply.Note, v.say("standing.turn", "Name", v.seatName(v.table.Board.Seat)))
	}
	return reply
}

// TurnAway tells someone whom a private bot does not serve what would let them play.
func TurnAway(r Reader, chat int64) Reply {
	if r.InGroup {
		return note(r.Language.Say("stranger_group", "Chat", chat))
	}
	return Refuse(r, Stranger)
}
