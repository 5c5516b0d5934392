package feature

import (
	"context"

	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

func join(ctx context.Context, v *Visit) (Outcome, error) { return joinTable(ctx, v, v.table) }

// joinTable seats the sender, or returns them to their seat. Someone to whom the bot
// cannot write is led to the private chat instead, where Start completes the join.
func joinTable(ctx context.Context, v *Visit, t *table.Table) (Outcome, error) {
	person, err := v.records.Person(ctx, v.From.ID)
	if err != nil {
		return Outcome{}, err
	}
	o := apply(v, t, table.Join{Preferences: person.Settings.Preferences})
	unreachable := !person.Started
	if seat := t.Seats.Of(v.From.ID); seat != nil {
		unreachable = seat.Blocked
	}
	switch {
	case o.Refusal != table.Accepted:
	case v.InGroup() && unreachable:
		return reply(lead(v, t.ID)), nil
	case hasLeftGroupOf(v, t):
		return refuse(v, screen.NotInGroup), nil
	case v.Tap != "" && t.InLobby():
		o.Reply = screen.LobbyChanged(v.Reader, o.after(t))
	}
	return o, nil
}

// hasLeftGroupOf is for a link or a button in private, which can outlast its owner's place in a game's group.
func hasLeftGroupOf(v *Visit, t *table.Table) bool {
	return !v.InGroup() && t.Place.Kind == table.InGroup && v.isGone(t.Place.Chat, v.From.ID)
}

func lead(v *Visit, game string) screen.Reply {
	return screen.Lead(v.Reader.Bot, v.env.Signer.Invitation(game, v.From.ID))
}
