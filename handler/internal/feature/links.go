package feature

import (
	"context"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// start answers /start in private: it follows a deep link, or else shows the way on.
func start(ctx context.Context, v *Visit) (Outcome, error) {
	if group := v.env.Signer.LinkedCall(v.Value, v.From.ID); group != 0 {
		return askToBeCalled(ctx, v, group, v.person)
	}
	if _, linked := input.LinkedPuzzle(v.Value); linked {
		return solving(linkedPuzzle)(ctx, v)
	}
	if id, linked := input.LinkedFriends(v.Value); linked {
		return followFriendsLink(ctx, v, id)
	}
	if id, linked := input.LinkedHand(v.Value); linked {
		return followHandLink(ctx, v, id)
	}
	id, theirs := v.env.Signer.Invited(v.Value, v.From.ID)
	switch {
	case theirs:
		return followInvitation(ctx, v, id)
	case id != "":
		return refuse(v, screen.NotYourLink), nil
	case len(v.person.Games) > 0:
		return showHands(ctx, v)
	default:
		return reply(welcome(v, v.person.Settings)), nil
	}
}

// followHandLink brings a player their hand in one game.
func followHandLink(ctx context.Context, v *Visit, id string) (Outcome, error) {
	t, err := v.records.Table(ctx, id)
	switch {
	case err != nil:
		return Outcome{}, err
	case t == nil || !t.Open():
		return refuse(v, table.Ended), nil
	case t.Seats.Of(v.From.ID) == nil:
		return refuse(v, table.Spectator), nil
	}
	return apply(v, t, table.ShowHand{}), nil
}

// followInvitation completes a join that was begun in the group. Someone who is in the game already gets their hand.
func followInvitation(ctx context.Context, v *Visit, id string) (Outcome, error) {
	t, err := v.records.Table(ctx, id)
	if err != nil {
		return Outcome{}, err
	}
	if t == nil || !t.Open() {
		return refuse(v, table.Ended), nil
	}
	if seat := t.Seats.Of(v.From.ID); seat != nil && seat.Present() {
		return apply(v, t, table.ShowHand{}), nil
	}
	return joinTable(ctx, v, t)
}
