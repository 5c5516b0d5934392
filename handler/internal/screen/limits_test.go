package screen

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

var (
	now  = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)
	tags = regexp.MustCompile(`<[^>]*>`)
)

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// crowded deals a game to namesakes with the longest names there can be.
func crowded(t *testing.T, l words.Language, players int, seed uint64) table.Table {
	long := "ש" + strings.Repeat("W", 62)
	place := table.Place{Group: -1, Chat: -1, Title: long, Number: 99999}
	tb := table.New("abcdefgh23", strings.Repeat("b", 32), place, table.Settings{Preferences: table.Preferences{Language: string(l)}}, table.Seeds{Cards: seed}, now)
	for n := range players {
		tb = apply(t, tb, table.Person{ID: 1<<52 + int64(n), Name: long, Surname: long[:24]}, table.Join{})
	}
	return apply(t, tb, tb.Seats[0].Person, table.Start{})
}

func apply(t *testing.T, tb table.Table, by table.Person, action table.Action) table.Table {
	t.Helper()
	next, refusal := tb.Apply(table.Cause{Now: now, By: by}, action)
	if refusal != table.Accepted {
		t.Fatal(refusal)
	}
	return next
}

// eachPosition plays seeded games at random, with some of the people away.
func eachPosition(t *testing.T, games int, check func(*table.Table)) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range games {
		languages := words.Languages()
		tb := crowded(t, languages[seed%len(languages)], game.MaxPlayers-seed/len(languages)%3, uint64(seed))
		for _, seat := range tb.Seats[1:] {
			if random.IntN(3) > 0 {
				tb = apply(t, tb, table.Person{}, table.MemberGone{Person: seat.ID})
			}
		}
		for tb.Open() {
			tb.OfferedBy, tb.Late = tb.Seats[0].ID, 1<<max(tb.Fresh-1, 0)
			check(&tb)
			moves := tb.Game.AppendMoves(nil)
			tb = apply(t, tb, tb.OnTurn().Person, table.Move{Turn: tb.Game.Turn, Cards: moves[random.IntN(len(moves))].Cards})
		}
		check(&tb)
	}
}

func TestEveryMessageFitsACaption(t *testing.T) {
	fits := func(c telegram.Content) {
		if text := html.UnescapeString(tags.ReplaceAllString(c.Text, "")); length(text) > 1024 || strings.Contains(text, "<no value>") {
			t.Fatalf("%d characters:\n%s", length(text), text)
		}
		for _, buttons := range c.Keyboard {
			for _, b := range buttons {
				makesMove := regexp.MustCompile(`^(move:.*|pick:.*[a-z])$`).MatchString(b.Data) || strings.HasPrefix(b.Text, "✓")
				if len(b.Data) > 64 || makesMove != strings.ContainsAny(b.Text, "❤⭐🍀💧🟫") {
					t.Fatalf("bad button %+v", b)
				}
			}
		}
	}
	eachPosition(t, 30, func(tb *table.Table) {
		for _, slot := range Wanted(tb, now, nil) {
			fits(slot.Content)
			if strings.Contains(slot.Text, "🏆") != (tb.Game.Over() && !slot.Keepsake) {
				t.Fatalf("the cup is wrong in %s", slot.Text)
			}
		}
		for _, move := range tb.Game.AppendMoves(nil) {
			if !move.Smear || tb.Game.Smeared == game.RuinousSmears-1 {
				fits(Picking(tb, move))
			}
		}
	})
}

func TestNoChatLearnsAnotherHand(t *testing.T) {
	eachPosition(t, 6, func(tb *table.Table) {
		tb = new(*tb)
		tb.Moves = "" // or the seed would be used to recall the earlier rounds
		for reader := -1; reader < len(tb.Seats); reader++ {
			other := *tb
			other.Game.Pile, other.Game.Random, other.Seeds = game.Cards{}, 0, table.Seeds{}
			chat := tb.Chat
			for seat := range tb.Seats {
				if seat == reader {
					chat = tb.Seats[seat].ID
				} else {
					other.Game.Hands[seat] = game.Cards{1, 1, 1, 1, 1}
				}
			}
			if got, want := shownIn(&other, chat), shownIn(tb, chat); got != want || want == "" {
				t.Fatalf("with other secrets chat %d shows\n%s\nnot\n%s", chat, got, want)
			}
		}
	})
}

func shownIn(tb *table.Table, chat int64) (shown string) {
	for _, slot := range Wanted(tb, now, nil) {
		if slot.To.Chat == chat {
			shown += fmt.Sprint(slot.Content)
		}
	}
	return shown
}

func TestEveryRefusalFitsAPopUp(t *testing.T) {
	for _, l := range words.Languages() {
		r := Reader{Language: l, InGroup: true, Bot: strings.Repeat("b", 32)}
		playing := crowded(t, l, game.MaxPlayers, 1)
		paused := playing
		for _, seat := range playing.Seats {
			paused = apply(t, paused, table.Person{}, table.MemberGone{Person: seat.ID})
		}
		lobby := table.New("abcdefgh23", "bot", table.Place{}, table.Settings{Preferences: table.Preferences{Language: string(l)}}, table.Seeds{}, now)
		replies := []Reply{RulesPopUp(l), TurnAway(r, -1<<52)}
		for _, why := range []table.Refusal{
			table.Unchanged, table.Stale, table.Ended, table.Started, table.Full, table.Alone, table.NotReady, OtherLobby,
			table.NotSeated, table.Spectator, table.NotYourTurn, table.Illegal, table.NeedsOpponent,
		} {
			replies = append(replies, RefuseAt(r, &playing, why), RefuseAt(r, &paused, why), RefuseAt(r, &lobby, why))
		}
		for _, why := range []table.Refusal{
			NoGame, TooManyGames, SoloUnderWay, NotYourLink, NotYourGame, NotInGroup, NotYours, AdminsOnly, UnknownZone, OldButton, SlowDown, Broken, TryAgain,
		} {
			replies = append(replies, Refuse(r, why))
		}
		for _, reply := range replies {
			if length(reply.Note) > 200 || strings.Contains(reply.Note, "<") {
				t.Errorf("%d characters: %s", length(reply.Note), reply.Note)
			}
		}
	}
}

func TestEveryZoneOfferedExists(t *testing.T) {
	for _, name := range zones {
		if zone.Location(name).String() != name {
			t.Error(name)
		}
	}
}
