package screen

import (
	"finaltouch/game"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/table"
)

// player is a [voice] that speaks to one seated person, and may show them their own cards.
type player struct {
	*voice
	me     table.Seat
	game   game.View // zero in the lobby
	advice coach.Advice
}

// newPlayer takes the table's public part too, since that is costly to make for each seat.
func newPlayer(t *table.Table, public table.Public, seat int) *player {
	me := t.Seats[seat]
	v := &player{voice: newVoice(public, me.Preferences), me: me, advice: t.Advice()}
	v.reader = seat
	if t.Dealt() {
		v.game = t.Game.View(seat)
	}
	return v
}

func (v *player) onTurn() bool {
	return v.table.Playing() && v.me.Present() && v.table.Board.Seat == v.reader
}

func (v *player) cards() string { return v.say("hand.cards", "Cards", marks(v.game.Hand)) }

func (v *player) newPace() string {
	if !v.me.NewPace {
		return ""
	}
	return v.say("offer.new_pace", "Pace", paceTerms(v.language, v.table.Settings.Pace))
}
