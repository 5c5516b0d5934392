package feature

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// maxGames is how many games a topic, or a person against computers, may have going.
const maxGames = 3

func newLobby(ctx context.Context, v *Visit) (Outcome, error) {
	return openLobby(ctx, v, table.Place{Topic: v.Topic, Thread: v.Thread, Title: v.Title}, nil)
}

func rematch(ctx context.Context, v *Visit) (Outcome, error) {
	switch earlier := v.table; {
	case earlier == nil && v.InGroup(): // it is too old to be remembered
		return newLobby(ctx, v)
	case earlier == nil:
		return askOpponent(ctx, v)
	case earlier.Open() || !earlier.Dealt() || earlier.Solo() && v.InGroup():
		return refuseAt(v, earlier, table.Stale), nil
	case earlier.Solo():
		return startSolo(ctx, v, earlier.Opponent(), earlier.Goal)
	case !v.InGroup() && v.isGone(v.group.Chat, v.From.ID):
		return refuse(v, screen.NotInGroup), nil
	default:
		return openLobby(ctx, v, table.Place{Topic: earlier.Topic, Thread: earlier.Thread, Title: cmp.Or(v.Title, earlier.Title)}, earlier)
	}
}

// openLobby opens a lobby in the visit's group and seats its author, unless the topic
// has one already. A rematch gives the earlier game.
func openLobby(ctx context.Context, v *Visit, place table.Place, earlier *table.Table) (Outcome, error) {
	tables, err := v.records.TopicTables(ctx, v.group.ID, place.Topic)
	if err != nil {
		return Outcome{}, err
	}
	for _, t := range tables {
		switch sameRematch := earlier != nil && t.RematchOf == earlier.ID; {
		case t.InLobby() && earlier == nil:
			return apply(v, t, table.ShowTable{Thread: place.Thread}), nil
		case t.InLobby() && sameRematch:
			return joinTable(ctx, v, t)
		case sameRematch:
			return refuseAt(v, t, table.Started), nil
		case t.InLobby():
			return refuseAt(v, t, screen.OtherLobby), nil
		}
	}
	if !hasRoom(tables) {
		return refuse(v, screen.TooManyGames), nil
	}

	author, err := v.records.Person(ctx, v.From.ID) // blank for an anonymous one
	if err != nil {
		return Outcome{}, err
	}
	waiting, err := whoWaits(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	actions := []table.Action{waiting}
	if earlier != nil {
		waiting.Invited = append(asTheyAreNow(ctx, v, earlier.Reachable()), waiting.Invited...)
		actions = []table.Action{table.Repeat{Earlier: *earlier}, waiting}
	}
	if v.From.ID != 0 {
		actions = append(actions, table.Join{Preferences: author.Settings.Preferences})
	}
	o := openInGroup(v, v.group, place, v.group.Settings, actions...)
	if v.Tap != "" && v.InGroup() && !author.Started {
		o.Reply = lead(v, o.Opened[0].ID)
	}
	return o, nil
}

// hasRoom reports whether one more game can begin beside these. A paused one takes up no place.
func hasRoom(tables []*table.Table) bool {
	return len(filter(tables, (*table.Table).Active)) < maxGames
}

// whoWaits gathers those who wait for the group's next lobby, and are still in the group.
func whoWaits(ctx context.Context, v *Visit) (table.Gather, error) {
	w, err := v.records.Waiting(ctx, v.group.ID)
	if err != nil {
		if errors.Is(err, records.ErrUnreadable) {
			err = nil
		}
		return table.Gather{}, err
	}
	absent := func(g table.Guest) bool { return g.ID == v.From.ID || v.isGone(v.group.Chat, g.ID) }
	present := func(guests []table.Guest) []table.Guest {
		return asTheyAreNow(ctx, v, slices.DeleteFunc(slices.Clone(guests), absent))
	}
	return table.Gather{Seated: present(w.Reserved), Invited: present(w.Called)}, nil
}

// asTheyAreNow gives guests the preferences that they may have changed while they waited.
func asTheyAreNow(ctx context.Context, v *Visit, guests []table.Guest) []table.Guest {
	for n, guest := range guests {
		if person, err := v.records.Person(ctx, guest.ID); err == nil { // or else the old ones must do
			guests[n].Preferences = person.Settings.Preferences
		}
	}
	return guests
}

// openInGroup opens a table with the group's next number.
func openInGroup(v *Visit, group *records.Group, place table.Place, settings table.Settings, actions ...table.Action) Outcome {
	place.Group = group.ID
	place.Chat = group.Chat
	place.Number = group.Opened + 1
	return open(v, place, settings, actions...)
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

func startGame(ctx context.Context, v *Visit) (Outcome, error) {
	if seat := v.table.Seat(v.From.ID); seat != nil && seat.Unreachable {
		return join(ctx, v) // they must open the private chat first
	}
	return act(ctx, v)
}

// split deals a lobby with a bench as two games.
func split(ctx context.Context, v *Visit) (Outcome, error) {
	t := v.table
	first := apply(v, t, table.Split{})
	if first.Refusal != table.Accepted {
		return first, nil
	}
	tables, err := v.records.TopicTables(ctx, t.Group, t.Topic)
	if err != nil {
		return Outcome{}, err
	}
	if !hasRoom(tables) {
		return refuse(v, screen.TooManyGames), nil
	}
	group, err := v.records.Group(ctx, t.Group)
	if err != nil {
		return Outcome{}, err
	}
	both := openInGroup(v, group, t.Place, t.Settings, table.Gather{Seated: asTheyAreNow(ctx, v, t.SecondTable()), Deal: true})
	both.Changed = first.Changed
	return both, nil
}
