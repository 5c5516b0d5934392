package feature

import (
	"context"
	"math"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// askErase stamps the person's record, so that the answer erases this one and no later.
func askErase(_ context.Context, v *Visit) (Outcome, error) {
	if stamp := v.person.EraseStamp; stamp != 0 {
		return reply(screen.AskErase(v.Reader, stamp).InPlace()), nil
	}
	stamp := 2 + int64(v.env.Random()%math.MaxInt32) // 1 is for the buttons that were sent with no stamp
	keep := books.ChangePerson(v.From.ID, func(p *records.Person) { p.EraseStamp = stamp })
	return reply(screen.AskErase(v.Reader, stamp).InPlace()).entering(keep), nil
}

func erase(ctx context.Context, v *Visit) (Outcome, error) {
	// A button with no stamp is as old as the records that have stamp 1.
	if max(v.Number, 1) != v.person.EraseStamp {
		o := refuse(v, screen.ErasedBefore)
		o.Reply.Edit = screen.Erased(v.Reader.Language).Edit
		return o, nil
	}
	o, err := tellAll(ctx, v, table.SetPreferences{})
	if excess := len(o.Changed) - books.GamesErased; excess > 0 { // only the latest games fit the commit
		o.Changed = o.Changed[excess:]
	}
	return o.entering(books.Erase(v.From.ID)).saying(screen.Erased(v.Reader.Language)), err
}
