package records

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"finaltouch/handler/internal/table"
)

// released opens a record as release 5e738bb stored it, after some edits of its JSON.
func released(t *testing.T, partition string, edits ...string) Record {
	all := fixtures(t)
	f := all[slices.IndexFunc(all, func(f fixture) bool { return f.Partition == partition })]
	f.Data = []byte(strings.NewReplacer(edits...).Replace(string(f.Data)))
	r, _ := f.open(t)
	return r
}

func seating(tb *table.Table) string {
	var seats []string
	for _, seat := range tb.Seats {
		seats = append(seats, fmt.Sprint(seat.Name, "/", seat.Held))
	}
	return strings.Join(seats, " ")
}

func TestAStoredBenchSitsDownAndIsDealtASecondTable(t *testing.T) {
	g := released(t, "game/bfulllobby").(*Game)
	if got := seating(&g.Table); got != "Саша/false Женя/false Валя/false Оля/false Петя/false" || !g.Table.Lobby.Invites(5000000006) {
		t.Fatalf("the seats are %s, and the invited %v", got, g.Table.Lobby.Invited)
	}
	if g.Delivery.Shown["hand/5000000006"].ID != 105 {
		t.Errorf("the invitation is lost: %v", g.Delivery.Shown)
	}
	first, _ := g.Table.Apply(table.Cause{Now: now, By: g.Table.Seats[4].Person}, table.Start{})
	if second, _ := table.Sequel(&g.Table, &first, now); first.Game.Players != 3 || second.Game.Players != 2 {
		t.Errorf("the tables are %s and %s", seating(&first), seating(&second))
	}
}

func TestAStoredRematchHoldsItsSeatsUnlessOthersHaveCome(t *testing.T) {
	own := released(t, "game/crematchof").(*Game).Table
	if got := seating(&own); got != "Саша/false Женя/true Валя/true /false" || !own.Lobby.Reserved || !own.Lobby.Altered {
		t.Errorf("the seats are %s, in %+v", got, own.Lobby)
	}
	mixed := released(t, "game/crematchof", `{"id":-1,"level":"apprentice"}`, `{"id":9,"name":"Гость"}`).(*Game).Table
	if got := seating(&mixed); got != "Гость/false Саша/false" || mixed.Lobby.Reserved || len(mixed.Lobby.Invited) != 2 {
		t.Errorf("with a guest the seats are %s, in %+v", got, mixed.Lobby)
	}
}

func TestAStoredDuelsRematchThatOneHasQuitIsAnOpenLobby(t *testing.T) {
	others := `,{"id":5000000002,"name":"Женя","surname":"<Белая>"},{"id":5000000003,"name":"Валя"},{"id":-1}]`
	if released(t, "game/crematchof", others, "]").(*Game).Table.Lobby.Reserved {
		t.Error("it holds seats for no one, and lets no one in")
	}
}

func TestAStoredKeptSeatBecomesACall(t *testing.T) {
	called := released(t, "waiting/-4000000001").(*Waiting).Called
	if len(called) != 2 || called[1].Person != (table.Person{ID: 5000000005}) {
		t.Errorf("the list is %+v", called)
	}
}
