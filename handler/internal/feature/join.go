package feature

import (
	"context"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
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
	if seat := t.Seat(v.From.ID); seat != nil {
		unreachable = seat.Unreachable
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
	return !v.InGroup() && t.Kind == table.InGroup && v.isGone(t.Chat, v.From.ID)
}

func lead(v *Visit, game string) screen.Reply {
	return screen.Lead(v.Reader.Bot, v.env.Signer.Invitation(game, v.From.ID))
}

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
		return followLink(ctx, v, id, func(*table.Table) (Outcome, error) { return refuse(v, table.Spectator), nil })
	}
	switch id, theirs := v.env.Signer.Invited(v.Value, v.From.ID); {
	case id == "" && len(v.person.Games) > 0:
		return showHands(ctx, v)
	case id == "":
		return reply(welcome(v, v.person.Settings)), nil
	case !theirs:
		return refuse(v, screen.NotYourLink), nil
	default:
		return followLink(ctx, v, id, func(t *table.Table) (Outcome, error) { return joinTable(ctx, v, t) })
	}
}

// followLink brings a player their hand in a link's game, and leaves anyone else to the link's own purpose.
func followLink(ctx context.Context, v *Visit, id string, otherwise func(*table.Table) (Outcome, error)) (Outcome, error) {
	t, err := v.records.Table(ctx, id)
	if err != nil || t == nil || !t.Open() {
		return refuse(v, table.Ended), err
	}
	_, onlyHand := input.LinkedHand(v.Value)
	if seat := t.Seat(v.From.ID); seat != nil && (seat.Present() || onlyHand) {
		return apply(v, t, table.ShowHand{}), nil
	}
	return otherwise(t)
}

// callMe puts the sender on the list for the group's next lobby, once the bot may write to them.
func callMe(ctx context.Context, v *Visit) (Outcome, error) {
	person, err := v.records.Person(ctx, v.From.ID)
	if err != nil {
		return Outcome{}, err
	}
	if !person.Started {
		return reply(screen.Lead(v.Reader.Bot, v.env.Signer.CallLink(v.group.ID, v.From.ID))), nil
	}
	return askToBeCalled(ctx, v, v.group.ID, person)
}

func askToBeCalled(ctx context.Context, v *Visit, id int64, person *records.Person) (Outcome, error) {
	group, err := v.records.Group(ctx, id)
	if err != nil {
		return Outcome{}, err
	}
	w, err := v.records.Waiting(ctx, id)
	switch {
	case err != nil:
		return Outcome{}, err
	case !v.InGroup() && v.isGone(group.Chat, v.From.ID):
		return refuse(v, screen.NotInGroup), nil
	case slices.ContainsFunc(w.Called, func(g table.Guest) bool { return g.ID == v.From.ID }):
		return reply(screen.WillCall(v.Reader.Language)), nil
	case len(w.Called) >= books.MaxCalled:
		return refuse(v, screen.ListFull), nil
	}
	guest := table.Guest{Person: table.Person{ID: v.From.ID}, Preferences: person.Settings.Preferences}
	return reply(screen.WillCall(v.Reader.Language)).entering(books.Call(id, guest)), nil
}
