package books

import (
	"context"
	"testing"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

func TestATopicListsItsOpenGames(t *testing.T) {
	o := newOffice(t)
	first, second, elsewhere := o.open(group, 0, 1), o.open(group, 0, 2), o.open(group, 9, 3)
	listed := func(topic int) []string { return must(o.begin().Topic(t.Context(), group, topic)).Games }
	expect(t, "lists", [][]string{listed(0), listed(9)}, [][]string{{first, second}, {elsewhere}})
	o.do(first, 1, table.Quit{})
	o.do(elsewhere, 3, table.Quit{})
	expect(t, "the list", listed(0), []string{second})
	expect(t, "an empty list's data", len(o.item("topics/-100", "9").Data), 0)
}

func TestOnlyTheGamesThatWriteOftenShareAGroupsWrites(t *testing.T) {
	o := newOffice(t)
	first, second, foreign := o.open(group, 0, 1), o.open(group, 9, 2), o.open(group-1, 0, 3)
	o.open(group, 7, 4) // which stays idle
	share := func(id string) (sharers int, beside []string) {
		o.commit(func(ctx context.Context, tx *records.Tx) error {
			g := must(tx.Game(ctx, id))
			err := ShareWrites(ctx, tx, g)
			sharers, beside = g.Delivery.Sharers, must(BusyBeside(ctx, tx, g))
			return err
		})
		return sharers, beside
	}
	share(foreign)
	sharers, _ := share(first)
	expect(t, "alone", sharers, 1)
	sharers, beside := share(second)
	expect(t, "with a game in another topic", []any{sharers, beside}, []any{2, []string{first}})

	o.now = o.now.Add(20 * time.Second)
	listed := o.item("busy/-100", "busy").Revision
	share(first)
	expect(t, "the list's revision after a move soon after", o.item("busy/-100", "busy").Revision, listed)

	o.now = o.now.Add(time.Minute)
	sharers, _ = share(first)
	expect(t, "once the other has gone quiet", sharers, 1)

	share(second)
	o.do(second, 2, table.Quit{})
	sharers, _ = share(first)
	expect(t, "once the other has ended", sharers, 1)
}

func TestAGroupKeepsItsIDThroughAMigration(t *testing.T) {
	const supergroup = -1000000000200
	greeted := func(o *office) (needless bool) {
		o.commit(func(ctx context.Context, tx *records.Tx) (err error) {
			needless, err = Greeted(ctx, tx, telegram.Ref{Chat: supergroup, ID: 3})
			return err
		})
		return needless
	}
	o := newOffice(t)
	id := o.open(group, 0, 1)
	expect(t, "a greeting before the news is needless", greeted(o), false)
	o.do(id, 0, table.Migrated{To: supergroup})
	for _, chat := range []int64{group, supergroup} {
		g := must(o.begin().Group(t.Context(), chat))
		expect(t, "id, chat and time", []any{g.ID, g.Chat, g.MigratedAt}, []any{int64(group), int64(supergroup), now})
	}
	expect(t, "the greeting to take back", must(o.begin().GroupAt(t.Context(), supergroup)).Greeting, 3)
	expect(t, "a greeting after the news is needless", greeted(o), true)

	before := o.item("group/-100", "group")
	o.commit(func(ctx context.Context, tx *records.Tx) error { return Migrate(ctx, tx, group, supergroup) })
	expect(t, "after the same news again", o.item("group/-100", "group"), before)
}

func TestSomeoneIsCalledOnce(t *testing.T) {
	o := newOffice(t)
	for _, id := range []int64{5, 6, 5} {
		o.commit(Call(group, guest(id)))
	}
	expect(t, "called", o.waiting(group), []int64{6, 5})
	o.gather(table.Place{Group: group, Chat: group}, []table.Guest{guest(1)}, table.Invite{Guests: []table.Guest{guest(5)}})
	expect(t, "called after a lobby has invited one", o.waiting(group), []int64{6})
}

func TestOnlyAnOpenGameChangesWhenItComesFromACopy(t *testing.T) {
	o, later := newOffice(t), now.AddDate(0, 2, 0)
	ended, open := o.win(group, 1, 2).ID, o.open(group, 0, 1)
	o.commit(func(ctx context.Context, tx *records.Tx) error {
		g := must(tx.Game(ctx, open))
		g.Delivery = deliver.Ledger{Lease: deliver.Lease{Owner: 1, Until: later}, Waits: map[int64]deliver.Wait{group: {Until: later}}}
		tx.Put(g)
		return nil
	})
	o.spoil("game/newer", "game")
	for partition, name := range map[string]string{"game/" + ended: "game", "game/newer": "game", "person/1": "person"} {
		expect(t, partition, Restore(o.item(partition, name), later), o.item(partition, name))
	}

	expect(t, "the store's error", o.Commit(t.Context(), Restore(o.item("game/"+open, "game"), later)), nil)
	g := o.game(open)
	expect(t, "due now, with a new message and a whole day", []bool{g.Due.Equal(later), g.Table.Posts == 1, g.Table.Public().Closing.Sub(later) == 24*time.Hour}, []bool{true, true, true})
	expect(t, "the ledger", g.Delivery, deliver.Ledger{})
}
