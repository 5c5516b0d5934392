package screen

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"finaltouch/game"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

const group = -1002000000002

var (
	now  = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	tags = regexp.MustCompile(`</?(b|i|u|a|code|tg-time)( [^<>]*)?>`)

	sasha, zhenya = table.Person{ID: 1, Name: "Саша"}, table.Person{ID: 2, Name: "Женя"}
	valya, olya   = table.Person{ID: 3, Name: "Валя"}, table.Person{ID: 4, Name: "Оля"}
	nobody        table.Person

	longName = "ש<" + strings.Repeat("W", 61)
)

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// read returns a text as it is read, with ordinary spaces.
func read(text string) string {
	return strings.ReplaceAll(html.UnescapeString(tags.ReplaceAllString(text, "")), "\u00a0", " ")
}

func apply(t *testing.T, tb table.Table, by table.Person, actions ...table.Action) table.Table {
	t.Helper()
	next, refusal := tb.Apply(table.Cause{Now: now, By: by}, actions...)
	if refusal != table.Accepted {
		t.Fatalf("%#v: %s", actions, refusal)
	}
	return next
}

func lobbyOf(t *testing.T, people ...table.Person) table.Table {
	tb := table.New("abcdefgh23", "bot", table.Place{Group: group, Chat: group, Title: "Клуб", Number: 1, Anchor: 7}, table.Settings{}, table.Seeds{}, now)
	for _, p := range people {
		tb = apply(t, tb, p, table.Join{})
	}
	return tb
}

// staged is a game at a position, after some moves from there.
func staged(t *testing.T, position string, moves ...string) table.Table {
	t.Helper()
	state, err := game.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	tb := apply(t, lobbyOf(t, []table.Person{sasha, zhenya, valya, olya}[:state.Players]...), sasha, table.Start{})
	tb.Game = state
	for _, move := range moves {
		cards, _ := game.ParseCards(move)
		tb = apply(t, tb, tb.OnTurn().Person, table.Move{Turn: tb.Game.Turn, Cards: cards})
	}
	return tb
}

func slotOf(t *testing.T, tb table.Table, name string) deliver.Slot {
	t.Helper()
	slot, found := deliver.Find(Wanted(&tb, now, nil), name)
	if !found {
		t.Fatalf("no %s is wanted", name)
	}
	return slot
}

// says checks that a text has some parts, and none of those that begin with "!".
func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part, absent := strings.CutPrefix(part, "!"); strings.Contains(read(text), part) == absent {
			t.Errorf("%q should be there: %v, in\n%s", part, !absent, read(text))
		}
	}
}

// namesake is one of many people who have the same name, the longest there can be.
func namesake(n int) table.Person {
	return table.Person{ID: 1<<52 + int64(n), Name: longName, Surname: longName[:24]}
}

func crowdedLobby(t *testing.T, l words.Language, people int, seed uint64) table.Table {
	place := table.Place{Group: group, Chat: group, Title: longName, Number: 99999, Anchor: 7}
	settings := table.Settings{Preferences: table.Preferences{Language: string(l)}, Pace: table.Paces[seed%4], NoStories: seed%5 == 0}
	tb := table.New("abcdefgh23", strings.Repeat("b", 32), place, settings, table.Seeds{Cards: seed}, now)
	for n := range people {
		tb = apply(t, tb, namesake(n), table.Join{})
	}
	return tb
}

// eachPosition plays seeded games at random in each language, with full stands and some of the people away.
func eachPosition(t *testing.T, games int, check func(*table.Table)) {
	random, languages := rand.New(rand.NewPCG(1, 2)), words.Languages()
	for seed := range games {
		tb := crowdedLobby(t, languages[seed%len(languages)], game.MaxPlayers-seed/len(languages)%3, uint64(seed))
		tb = apply(t, tb, namesake(0), table.Start{})
		for n := range table.MaxBackers {
			tb = apply(t, tb, namesake(10+n), table.Back{Side: seed % 2})
		}
		for _, seat := range tb.Seats[1:] {
			away := []table.Action{table.MemberGone{Person: seat.ID}, table.Leave{}, table.ShowHand{}}
			tb = apply(t, tb, seat.Person, away[random.IntN(len(away))])
		}
		for tb.Open() {
			check(eventful(tb))
			moves := tb.Game.AppendMoves(nil)
			tb.Turn.Handed = now.Add(-time.Minute)
			tb = apply(t, tb, tb.OnTurn().Person, table.Move{Turn: tb.Game.Turn, Cards: moves[random.IntN(len(moves))].Cards})
		}
		check(eventful(tb))
	}
}

// eventful adds to a table all that can lengthen its messages.
func eventful(tb table.Table) *table.Table {
	first, second := tb.Seats[0].ID, tb.Seats[1].ID
	tb.Late = 1 << max(tb.Fresh-1, 0)
	if tb.Open() {
		tb.Offer, tb.Declined = table.Offer{By: first, Pace: table.Pace([]string{"", "hourly"}[tb.Game.Turn%2])}, table.Declined{To: first, By: second}
		tb.Turn.Restarts, tb.Turn.NudgedBy, tb.Turn.Stalled = 1, second, tb.Settings.Pace == table.Untimed
		tb.Seats = slices.Clone(tb.Seats)
		for n := range tb.Seats {
			tb.Seats[n].NewPace = true
		}
	} else {
		tb.Recap = table.Recap{Meetings: [...]int{999, 999, 999, 999}, NewLeaders: []int64{first, second}, NewPaintings: tb.Game.Finished}
		tb.Recap.LastMonth = table.Champions{Names: slices.Repeat([]string{longName}, table.MaxChampions), Others: 9, Wins: 99, Games: 99}
	}
	return &tb
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
