package feature

import (
	"context"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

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
