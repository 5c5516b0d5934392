package screen

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

const captionLimit, messageLimit, popUpLimit = 1024, 4096, 200

var (
	picksOrMoves = regexp.MustCompile(`^(move:.*|pick:.*[a-z](\.\d+)?)$`)
	linkPayload  = regexp.MustCompile(`^[\w-]{0,64}$`)
)

// fits checks a message against Telegram's limits, and that no name in it is taken for HTML.
func fits(t *testing.T, c telegram.Content, limit int) {
	t.Helper()
	for text, limit := range map[string]int{c.Plain: messageLimit, c.Text: limit} {
		if bare := tags.ReplaceAllString(text, ""); length(read(text)) > limit || strings.ContainsAny(bare, "<>") || c.Text == "" {
			t.Fatalf("%d characters:\n%s", length(read(text)), text)
		}
	}
	count := 0
	for _, buttons := range c.Keyboard {
		for _, b := range buttons {
			link, err := url.Parse(b.URL)
			showsCards := picksOrMoves.MatchString(b.Data) || strings.HasPrefix(b.Data, "pick:") && strings.HasPrefix(b.Text, "✓")
			if count++; err != nil || !linkPayload.MatchString(link.Query().Get("start")) || !isOurs(b) || len(buttons) > 8 || count > 100 ||
				b.Text == "" || strings.Contains(b.Text, "<no value>") || showsCards != strings.ContainsAny(b.Text, "❤⭐🍀💧🟫") {
				t.Fatalf("bad button %+v", b)
			}
		}
	}
}

// isOurs reports whether a button is a link, or else has data that the bot can read back.
func isOurs(b telegram.Button) bool {
	r, _ := input.Parse(fmt.Appendf(nil, `{"callback_query":{"from":{"id":1},"message":{"date":0,"chat":{"id":1}},"data":%q}}`, b.Data))
	return len(b.Data) <= 64 && (r.Verb == input.Unreadable) == (b.URL != "")
}

func replyFits(t *testing.T, reply Reply) {
	t.Helper()
	if length(reply.Note) > popUpLimit || tags.MatchString(reply.Note) || strings.Contains(reply.Note, "<no value>") || strings.Contains(reply.Note, "&lt;") {
		t.Errorf("%d characters: %s", length(reply.Note), reply.Note)
	}
	if reply.Edit.Text != "" {
		fits(t, reply.Edit.Content, captionLimit)
	}
	for _, m := range reply.Messages {
		if m.Picture == nil {
			fits(t, m.Content, messageLimit)
		} else {
			fits(t, m.Content, captionLimit)
		}
	}
}

func slotsFit(t *testing.T, tb *table.Table) {
	t.Helper()
	for _, slot := range Wanted(tb, now, nil) {
		fits(t, slot.Content, captionLimit)
		if strings.Contains(slot.Text, "🏆") != (tb.Game.Over() && !slot.Permanent) {
			t.Fatalf("the cup is wrong in %s", slot.Text)
		}
	}
}

func TestEveryMessageOfAGameFitsACaption(t *testing.T) {
	games := 6
	if testing.Short() {
		games = 2
	}
	eachPosition(t, games, func(tb *table.Table) {
		slotsFit(t, tb)
		for _, move := range tb.Game.AppendMoves(nil) {
			if move.Cards.Count() > 2 || move.Smear && tb.Game.Smeared == game.RuinousSmears-1 {
				fits(t, Picking(tb, input.Select(tb.Game.Hands[tb.Game.Seat], move.Cards)), captionLimit)
			}
		}
	})
}

// everyStage returns a table of namesakes in each state but the course of a game.
func everyStage(t *testing.T, l words.Language) (stages []table.Table) {
	me, opponents := namesake(0), []table.Person{namesake(1), namesake(3)}
	lobby := crowdedLobby(t, l, 2*game.MaxPlayers, 1)
	lobby.Lobby.WarnedIn = 1
	playing := apply(t, crowdedLobby(t, l, game.MaxPlayers, 1), me, table.Start{})
	paused, deserted := playing, playing
	for _, seat := range playing.Seats {
		lobby, paused = apply(t, lobby, nobody, table.ChatClosed{Chat: seat.ID}), apply(t, paused, nobody, table.MemberGone{Person: seat.ID})
	}
	for _, p := range opponents {
		deserted = apply(t, deserted, p, table.Leave{})
	}
	expired := playing
	expired.Ending = table.Expired
	solo := crowdedLobby(t, l, 1, 3)
	solo.Place = table.Place{Kind: table.Solo, Number: 2}
	solo = apply(t, solo, me, table.Hire{Number: 1, Level: ai.Apprentice}, table.Start{})
	solo.Turn.Began = now.Add(-time.Minute)
	hinted := apply(t, solo, me, table.Hint{Turn: solo.Game.Turn})
	byLink := crowdedLobby(t, l, 3, 1)
	byLink.Place = table.Place{Kind: table.ByLink, Number: 2}
	final := apply(t, crowdedLobby(t, l, 0, 2), me, table.Repeat{Earlier: playing}, table.Join{})
	final.Evening.Final = true
	final.Lobby.HeldUntil = now
	return []table.Table{
		crowdedLobby(t, l, 0, 0), lobby, apply(t, lobby, me, table.CallOff{}), playing, paused, deserted, expired, solo, hinted,
		apply(t, crowdedLobby(t, l, 0, 2), me, table.Repeat{Earlier: playing}, table.Join{}),
		apply(t, playing, nobody, table.ChatClosed{Chat: group}), apply(t, playing, me, table.Resign{}), apply(t, hinted, me, table.Resign{}),
		apply(t, deserted, me, table.Claim{Win: true}), apply(t, deserted, me, table.CallOff{}), apply(t, solo, me, table.Leave{}),
		byLink, apply(t, byLink, me, table.Quit{}), apply(t, byLink, me, table.Start{}), final, apply(t, final, me, table.CallOff{}),
	}
}

func readers(l words.Language) []Reader {
	r := Reader{ID: namesake(0).ID, Language: l, Bot: strings.Repeat("b", 32)}
	inGroup := r
	inGroup.InGroup = true
	return []Reader{r, inGroup}
}

func TestEveryStageAndQuestionFits(t *testing.T) {
	for _, l := range words.Languages() {
		for _, tb := range everyStage(t, l) {
			slotsFit(t, &tb)
			for _, r := range readers(l) {
				replies := []Reply{Settled(r, &tb), LeftLobby(r, &tb), AskStop(r, &tb)}
				if tb.Playing() {
					replies = append(replies, AskLeave(r, &tb), AskPace(r, &tb), HandIsPrivate(r, &tb), Peek(&tb, r.ID), Backed(r, &tb, 1))
				}
				for _, reply := range replies {
					replyFits(t, reply)
				}
			}
		}
	}
}

func TestEveryOtherReplyFits(t *testing.T) {
	many := stats.Results{Games: 99999, Wins: 99999}
	score, months := stats.Score{Results: many, Money: 9999999, Finished: 999999, Ruined: 999999}, stats.Tallies{{Name: "2027-03", Results: many}}
	career := stats.Career{Score: score, Months: months, Against: map[ai.Level]stats.Results{ai.Apprentice: many, ai.Painter: many, ai.Master: many}}
	for _, l := range words.Languages() {
		var rows []stats.Standing
		tables := slices.Repeat([]*table.Table{new(crowdedLobby(t, l, 2, 0))}, 101)
		for n := range 30 {
			rows = append(rows, stats.Standing{Person: namesake(n), Score: score, Months: months})
		}
		chosen := table.Settings{Preferences: table.Preferences{Language: string(l), Zone: "America/Argentina/ComodRivadavia"}}
		replies := []Reply{
			Greeting(l, chosen), Rules(Reader{Language: l}), RulesPopUp(l), PickFirst(l), Nudged(l), WillCall(l), Agreed(l), Dismissed(l), Erased(l),
			AskOpponent(l, career, ai.Painter, game.Goal), GroupSettings(chosen), OwnSettings(chosen), Career(l, career, 9999, "2027-03"), Career(l, stats.Career{}, 0, ""),
			Leaderboard(l, rows, namesake(29), "2027-03", "2027-03"), Leaderboard(l, rows, nobody, "2027-04", ""), Leaderboard(l, nil, nobody, "", ""),
		}
		for _, r := range readers(l) {
			replies = append(replies, Welcome(r, table.Settings{}, "pt", ai.Master), Help(r), NothingToShow(r), NotUnderstood(r, nil), NotUnderstood(r, tables),
				AskWhich(r, input.StopCommand, input.AskStop, tables), MoreHands(r, tables), AskErase(r, 1<<62), Zones(r, chosen), TurnAway(r, -1<<52))
		}
		for _, reply := range replies {
			replyFits(t, reply)
		}
	}
}

func TestEveryRefusalFitsAPopUp(t *testing.T) {
	for _, l := range words.Languages() {
		r, stages := readers(l)[1], everyStage(t, l)
		for _, why := range refusalsIn(t, "../table/action.go") {
			for _, tb := range stages[:5] {
				replyFits(t, RefuseAt(r, &tb, why))
			}
		}
		for _, why := range refusalsIn(t, "refusals.go") {
			replyFits(t, Refuse(r, why))
		}
	}
}

// refusalsIn reads them from the source, so that a new one is tested too.
func refusalsIn(t *testing.T, path string) (all []table.Refusal) {
	source, err := os.ReadFile(path)
	for _, constant := range regexp.MustCompile(`Refusal += "(\w+)"`).FindAllSubmatch(source, -1) {
		all = append(all, table.Refusal(constant[1]))
	}
	if len(all) == 0 {
		t.Fatalf("%s has no refusals (%v)", path, err)
	}
	return all
}

func TestNoChatLearnsAnotherHand(t *testing.T) {
	games := 6
	if testing.Short() {
		games = 1
	}
	eachPosition(t, games, func(tb *table.Table) {
		if tb.Open() && tb.Game.Turn%5 > 0 {
			return
		}
		tb.Moves = "" // or the seed would be needed to recall the earlier rounds
		wanted := Wanted(tb, now, nil)
		for reader := -1; reader < len(tb.Seats); reader++ {
			other, chat := *tb, tb.Place.Chat
			other.Game.Pile, other.Game.Random, other.Seeds = game.Cards{}, 0, table.Seeds{}
			for seat := range tb.Seats {
				if seat == reader {
					chat = tb.Seats[seat].ID
				} else {
					other.Game.Hands[seat] = game.Cards{1, 1, 1, 1, 1}
				}
			}
			if got, want := shownIn(Wanted(&other, now, nil), chat), shownIn(wanted, chat); got != want || want == "" {
				t.Fatalf("with other secrets chat %d shows\n%s\nnot\n%s", chat, got, want)
			}
		}
	})
}

func shownIn(slots []deliver.Slot, chat int64) (shown string) {
	for _, slot := range slots {
		if slot.To.Chat == chat {
			shown += fmt.Sprint(slot.Content)
		}
	}
	return shown
}

func TestEveryZoneOfferedExists(t *testing.T) {
	for _, name := range zones {
		if zone.Location(name).String() != name {
			t.Error(name)
		}
	}
}
