package feature

import (
	"context"
	"errors"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// maxGames is how many games of one kind a topic, or a person outside groups, may have going.
const maxGames = 3

// newLobby opens a lobby in the visit's group and seats its author, unless the topic has one already.
func newLobby(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := v.records.TopicTables(ctx, v.group.ID, v.Topic)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range tables {
		if t.InLobby() && !t.Lobby.Reserved {
			return apply(v, t, table.ShowTable{Thread: v.Thread}), nil
		}
	}
	if !hasRoom(tables) {
		return refuse(v, screen.TooManyGames), nil
	}

	called, err := whoAskedToBeCalled(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	place := table.Place{Group: v.group.ID, Chat: v.group.Chat, Topic: v.Topic, Thread: v.Thread, Title: v.Title}
	return openAndJoin(ctx, v, place, v.group.InForce(), table.Invite{Guests: called})
}

// hasRoom reports whether one more game can begin beside these. A paused one takes up no
// place, and nor does a rematch or a final that is only waiting for its people.
func hasRoom(tables []*table.Table) bool {
	return len(filter(tables, func(t *table.Table) bool { return t.Active() && !t.Lobby.Reserved })) < maxGames
}

// whoAskedToBeCalled returns those on the group's waiting list who are still in the group.
func whoAskedToBeCalled(ctx context.Context, v *Visit) ([]table.Guest, error) {
	waiting, err := v.records.Waiting(ctx, v.group.ID)
	if errors.Is(err, records.ErrUnreadable) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var guests []table.Guest
	for _, guest := range waiting.Called {
		if guest.ID == v.From.ID || v.isGone(v.group.Chat, guest.ID) {
			continue
		}
		guest.Preferences = presentPreferences(ctx, v, guest.ID, guest.Preferences)
		guests = append(guests, guest)
	}
	return guests, nil
}

// presentPreferences returns a person's own, which may have changed since they were copied.
func presentPreferences(ctx context.Context, v *Visit, id int64, copied table.Preferences) table.Preferences {
	person, err := v.records.Person(ctx, id)
	if err != nil {
		return copied
	}
	return person.Settings.Preferences
}

// openAndJoin opens a lobby and seats the request's sender, unless they write on behalf of a chat.
func openAndJoin(ctx context.Context, v *Visit, place table.Place, settings table.Settings, setUp ...table.Action) (Outcome, error) {
	if v.From.ID == 0 {
		return open(v, place, settings, setUp...), nil
	}
	author, err := v.records.Person(ctx, v.From.ID)
	if err != nil {
		return Outcome{}, err
	}
	o := open(v, place, settings, append(setUp, table.Join{Preferences: author.Settings.Preferences})...)
	if v.Tap != "" && v.InGroup() && !author.Started {
		o.Reply = lead(v, o.Opened[0].ID)
	}
	return o, nil
}

// open makes the table that this request names.
func open(v *Visit, place table.Place, settings table.Settings, actions ...table.Action) Outcome {
	seeds := table.Seeds{Cards: v.env.Random(), Computers: v.env.Random()}
	t := table.New(v.env.Signer.GameID(&v.Request), v.Reader.Bot, place, settings, seeds, v.records.Now())
	t, _ = t.Apply(cause(v, &t), actions...) // an empty lobby has no reason to refuse
	return Outcome{Opened: []table.Table{t}}
}

// changeLobby confirms a tap at once, since the lobby itself may have to wait for its turn to be written.
func changeLobby(_ context.Context, v *Visit) (Outcome, error) {
	o := apply(v, v.table, v.action())
	return o.saying(screen.LobbyChanged(v.Reader, o.after(v.table))), nil
}

// quit gives up a seat or an invitation. A host is asked first, since their link would stop working.
func quit(_ context.Context, v *Visit) (Outcome, error) {
	if v.table.Host() == v.From.ID {
		return reply(screen.AskStop(v.Reader, v.table)), nil
	}
	return apply(v, v.table, v.action()).saying(screen.GaveUpSeat(v.Reader, v.table)), nil
}

func startGame(ctx context.Context, v *Visit) (Outcome, error) {
	if seat := v.table.Seats.Of(v.From.ID); seat != nil && seat.Blocked {
		return join(ctx, v) // they must open the private chat first
	}
	// An earlier release's «Начать» names no terms, but was never for two tables.
	if v.Verb == input.Start && v.Value == "" && v.table.InLobby() && v.table.Seats.TwoTables() {
		return apply(v, v.table, table.ShowTable{}).saying(screen.Refuse(v.Reader, table.OtherTerms)), nil
	}
	return act(ctx, v)
}

// lobbyGone answers a call's button once its lobby has been dealt or closed.
func lobbyGone(_ context.Context, v *Visit) (Outcome, error) { return refuse(v, screen.LobbyGone), nil }
