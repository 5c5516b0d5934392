package records

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// The longest values. User ids are a digit longer than Telegram's are today.
const (
	longChat, longUser, longMessage, longCount = -1009999999999, 99999999900, 9999999, 999

	// mostInvited is books.MaxCalled.
	mostInvited = 6
)

var (
	longTime        = now.Add(999e6)
	longName        = strings.Repeat("W", 64)
	longPreferences = table.Preferences{Language: "ru", Zone: "America/Argentina/ComodRivadavia"}
)

func longPerson(n int) table.Person {
	return table.Person{ID: longUser + int64(n), Name: longName, Surname: longName[:24]}
}

// longestPosition searches seeded games for the position, last or not, that takes most room.
func longestPosition(t *testing.T, over bool) (longest game.State) {
	random, most := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range uint64(40) {
		s, err := game.New(game.MaxPlayers, seed)
		for err == nil && !s.Over() {
			moves := s.AppendMoves(nil)
			if err = s.Play(moves[random.IntN(len(moves))]); s.Over() == over && len(s.String()) > most {
				longest, most = s, len(s.String())
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return longest
}

// fullTable has what a table can have at any time.
func fullTable() table.Table {
	t := table.Table{Seeds: table.Seeds{Cards: math.MaxUint64, Computers: math.MaxUint64}, Facts: table.Facts{
		ID: "abcdefgh23", Bot: longName[:32], RematchOf: "abcdefgh23", Hired: 9, Posts: longCount, PostedAt: longTime,
		Place: table.Place{
			Group: longChat, Chat: longChat, Topic: longMessage, Thread: longMessage, Title: longName, Number: longCount,
			Anchor: longMessage, TextOnly: true, Closed: true, Retry: table.Retry{At: longTime, Count: longCount},
		},
		Settings: table.Settings{Preferences: longPreferences, Pace: table.Relaxed, Goal: game.Goal, NoStories: true},
		Touched:  longTime,
	}}
	for n := range game.MaxPlayers {
		t.Seats = append(t.Seats, table.Seat{Person: longPerson(n), Preferences: longPreferences, Acted: now, Posts: longCount, Topic: longMessage})
	}
	return t
}

func fullLobby() table.Table {
	t := fullTable()
	t.Lobby.WarnedIn = longCount
	for n := range table.MaxSeats - len(t.Seats) {
		t.Seats = append(t.Seats, table.Seat{Person: longPerson(10 + n), Preferences: longPreferences, Acted: now, Posts: longCount})
	}
	for n := range mostInvited {
		t.Lobby.Invited = append(t.Lobby.Invited, table.Guest{Person: table.Person{ID: longPerson(30 + n).ID}, Preferences: longPreferences})
	}
	return t
}

// fullGame has more than can happen at once. Its moves would play the whole deck, a card at a time.
func fullGame(position game.State) table.Table {
	t := fullTable()
	t.Game, t.Fresh, t.Late, t.Stories.Told, t.PlaysOn = position, 9, math.MaxUint16, 1, true
	t.Turn = table.Turn{Began: longTime, Handed: longTime, EndsAt: longTime, Restarts: 99, Reminded: true, NudgedBy: longUser, Stalled: true}
	t.Stories.Latest, t.Stories.LatestAt = position.Played().Count(), longTime
	t.Stories.Jokes = table.Jokes(strings.Repeat("2", 2*int(game.Masterpieces)))
	t.Offer = table.Offer{By: longUser, Pace: table.Untimed, EndsAt: longTime, Agreed: []int64{longUser + 1}}
	for m := range game.Masterpieces {
		t.Moves += table.MoveLog(strings.Repeat("r ", m.Needs().Count()+game.RuinousSmears-1))
	}
	finalist := table.Seat{Person: longPerson(20), Preferences: longPreferences, Acted: now, Topic: longMessage}
	t.Evening = table.Evening{Other: t.ID, OtherEnded: true, Finalists: table.Seats{finalist, finalist}}
	t.RematchOf = "" // one of an evening's tables is no rematch, and takes more room than one
	for n := range table.MaxBackers {
		t.Backers = append(t.Backers, table.Backer{Person: table.Person{ID: longPerson(10 + n).ID, Name: longName}, Side: 1})
	}
	for n := range t.Seats {
		t.Seats[n].Misses, t.Seats[n].Namesakes = 2, 9
		t.Seats[n].NewPace = true
	}
	t.OnTurn().RingAt = now // anyone else who is still to be rung is away
	return t
}

// emptiedGame has what only a game with fewer people, and so fewer messages, can have.
func emptiedGame(position game.State) table.Table {
	t := fullGame(position)
	for n := range t.Seats {
		t.Seats[n].Took, t.Seats[n].Away, t.Seats[n].Blocked = t.Earnings(n), table.Left, true
		t.Seats[n].RingAt = now
	}
	t.Seats[0].Level, t.Seats[0].RunWins, t.Place.Kind, t.Evening = ai.Apprentice, 99, table.Solo, table.Evening{Final: true}
	t.Seats[0].Held, t.Lobby.Reserved, t.Lobby.Altered, t.Lobby.HeldUntil = true, true, true, longTime // as in a lobby with few seats
	t.Lobby.Refused = []table.Person{longPerson(1), longPerson(2), longPerson(3)}
	t.Lobby.FirstTable = []int64{longUser, longUser + 1}
	t.Declined = table.Declined{To: longUser, By: longUser + 1, Pace: table.Untimed} // never beside an offer, which is longer
	t.Hinted, t.Turn.Advised = true, true                                            // in a solo game only
	t.Tip = table.Tip{Move: position.Pile, Other: position.Pile, Reason: coach.OtherLoses, Cards: position.Pile, Figure: [...]int{100, 100}}
	return t
}

func fullResult(position game.State) table.Table {
	t := fullGame(position)
	t.Ending, t.EndedAt, t.Resigned, t.Offer = table.Resigned, longTime, longUser, table.Offer{}
	t.Recap = table.Recap{Meetings: [...]int{longCount, longCount, longCount, longCount}, NewLeaders: []int64{longUser, longUser}, NewPaintings: position.Finished}
	t.Recap.LastMonth = table.Champions{Names: slices.Repeat([]string{longName}, table.MaxChampions), Others: 9, Wins: 99, Games: 99}
	t.Recap.NextOpponent = ai.Apprentice
	return t
}

// withEveryFault gives a table all its messages, each in doubt and in a chat that fails, and the most pending deletes.
func withEveryFault(t table.Table) *Game {
	l := deliver.Ledger{
		Shown: map[string]deliver.Shown{}, Waits: map[int64]deliver.Wait{},
		Pace: deliver.Pace{Wrote: longTime, Booked: longTime, Sharers: 99}, Lease: deliver.Lease{Owner: 2e9, Until: longTime},
	}
	reachable := t
	reachable.Place, reachable.Settings.NoStories = table.Place{Group: longChat, Chat: longChat}, false
	for _, slot := range append(screen.Wanted(&t, now, nil), screen.Wanted(&reachable, now, nil)...) {
		shown := deliver.Shown{
			Ref: telegram.Ref{Chat: slot.To.Chat, ID: longMessage}, Generation: slot.Generation, Content: deliver.Digest(1),
			Permanent: slot.Permanent, Doubt: deliver.AwaitsRecheck, Recheck: longTime.Unix(),
		}
		if slot.Picture != nil {
			shown.Picture, shown.IsPhoto = deliver.Digest(1), true
		}
		l.Shown[slot.Name], l.Waits[slot.To.Chat] = shown, deliver.Wait{Why: deliver.Rejection, Since: longTime, Until: longTime}
	}
	for range deliver.MaxPendingDeletes {
		l.PendingDeletes = append(l.PendingDeletes, telegram.Ref{Chat: longChat, ID: longMessage})
	}
	g := &Game{Table: t, Messages: Messages{Delivery: l}}
	for update := range int64(100) {
		g.See(2e9 + update)
	}
	return g
}

func TestTheLargestGameTakesEightKilobytes(t *testing.T) {
	// DynamoDB also counts the names and values of the row's seven other attributes.
	const limit, keysAndAttributes = 8192, 110
	var all []Record
	position := longestPosition(t, false)
	for name, tb := range map[string]table.Table{
		"lobby":        fullLobby(),
		"game":         fullGame(position),
		"emptied game": emptiedGame(position),
		"result":       fullResult(longestPosition(t, true)),
	} {
		g := withEveryFault(tb)
		item, err := encode(g, now)
		t.Logf("the largest %s takes %d bytes", name, len(item.Data))
		if all = append(all, g); err != nil || len(item.Data)+keysAndAttributes > limit {
			t.Errorf("a %s's %d bytes, and %d more in DynamoDB, are over %d (%v): see docs/data.md, \"A game\"", name, len(item.Data), keysAndAttributes, limit, err)
		}
	}
	for _, field := range unfilled(all...) {
		t.Errorf("%s is not measured: give it its longest value in this file", field)
	}
}
