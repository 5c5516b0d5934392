package feature

import (
	"context"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
)

// status tells the owner how the bot is, and anyone else their own id. The owner
// gets what is known even if the figures cannot be read: that is when they ask.
func status(ctx context.Context, v *Visit) (Outcome, error) {
	if v.From.ID != v.env.Owner {
		return Outcome{Refusal: screen.Stranger, Reply: screen.NotOwner(v.Reader)}, nil
	}
	figures := census(ctx, v.records)
	return reply(screen.Status(v.Reader.Language, v.env.Health(), figures)), nil
}

// census returns nil if the store fails, which the health then shows.
func census(ctx context.Context, stored Records) *screen.Census {
	open, openErr := stored.CountOpenGames(ctx)
	aside, asideErr := stored.CountAside(ctx)
	deals, dealsErr := stored.Deals(ctx)
	if openErr != nil || asideErr != nil || dealsErr != nil {
		return nil
	}
	games := 0
	people := map[string]bool{}
	for _, deal := range deals {
		if stored.Now().Sub(deal.At).Abs() < records.CensusTime {
			games++
			for _, person := range deal.People {
				people[person] = true
			}
		}
	}
	return &screen.Census{Open: open, Aside: aside, Games: games, People: len(people)}
}
