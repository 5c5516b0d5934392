package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

func TestWhichMessagesAreWantedAndWhichRing(t *testing.T) {
	lobby, playing, sold := lobbyOf(t, sasha, zhenya), staged(t, scream), staged(t, scream+"lacks=r", "r")
	noStories, reminded := sold, playing
	noStories.Settings.NoStories, reminded.Turn.Reminded = true, true
	// A star marks a message that rings if it is sent anew.
	for name, c := range map[string]struct {
		tb   table.Table
		want string
	}{
		"a lobby":          {apply(t, lobby, nobody, table.Invite{Guests: []table.Guest{{Person: valya}}}), "hand/1* hand/2* table* hand/3*"},
		"shown again":      {apply(t, lobby, nobody, table.ShowTable{}), "hand/1* hand/2* table"},
		"closed":           {apply(t, lobby, sasha, table.CallOff{}), "table"},
		"a sale":           {sold, "hand/2* hand/1* story/1 table"},
		"told":             {apply(t, sold, nobody, table.StoryTold{Round: 1}), "hand/2* hand/1* table"},
		"with no story":    {noStories, "hand/2* hand/1* table"},
		"a reminder":       {reminded, "hand/1* reminder/1* hand/2* table"},
		"an offer":         {apply(t, playing, sasha, table.CallOff{}), "hand/1* hand/2* offer/2* table"},
		"declined":         {apply(t, apply(t, playing, sasha, table.CallOff{}), zhenya, table.Consent{}), "hand/1* declined/1* hand/2* table"},
		"deserted":         {apply(t, playing, zhenya, table.Leave{}), "hand/1* deserted/1* hand/2 table"},
		"playing on":       {apply(t, apply(t, playing, zhenya, table.Leave{}), sasha, table.Claim{}), "hand/1* hand/2 table"},
		"someone blocks":   {apply(t, playing, nobody, table.ChatClosed{Chat: zhenya.ID}), "hand/1* table"},
		"no group":         {apply(t, sold, nobody, table.ChatClosed{Chat: group}), "hand/2* hidden/2* hand/1* hidden/1*"},
		"no more reminder": {apply(t, reminded, sasha, table.Resign{}), "hand/1* hand/2* table*"},
		"a result":         {apply(t, playing, sasha, table.Resign{}), "hand/1* hand/2* table*"},
	} {
		wanted := func(at time.Time) string {
			var names []string
			for _, slot := range Wanted(&c.tb, at, nil) {
				names = append(names, slot.Name+strings.Repeat("*", oneIf(!slot.To.Silent)))
			}
			return strings.Join(names, " ")
		}
		if byDay, atNight := wanted(now), wanted(now.Add(15*time.Hour)); byDay != c.want || atNight != strings.ReplaceAll(c.want, "*", "") {
			t.Errorf("%s: got %q by day and %q at night, want %q", name, byDay, atNight, c.want)
		}
	}
}

func TestAStoryGoesWithItsTableAndTheDealAndTheResultAtOnce(t *testing.T) {
	sold := staged(t, scream+"lacks=r", "r")
	got := []deliver.Rank{
		slotOf(t, staged(t, scream), "table").Rank,
		slotOf(t, sold, "story/1").Rank,
		slotOf(t, sold, "table").Rank,
		slotOf(t, apply(t, sold, sasha, table.Resign{}), "table").Rank,
	}
	if !slices.Equal(got, []deliver.Rank{deliver.Urgent, deliver.Live, deliver.Live, deliver.Urgent}) {
		t.Errorf("got %v", got)
	}
}

func TestTheCardThatIsTappedIsTheOneThatChanges(t *testing.T) {
	tb := staged(t, scream+"lacks=rry")
	hand := tb.Game.Hands[0]
	var ticked input.Selection
	for _, step := range []struct {
		place int
		want  string
	}{{1, "-✓---"}, {1, "-----"}, {2, "--✓--"}, {0, "✓-✓--"}, {2, "✓----"}, {4, "----✓"}} {
		rows := Picking(&tb, ticked).Keyboard
		tapped, _ := input.ParseData(rows[len(rows)-2][step.place].Data)
		ticked = input.ParseSelection(tapped.Value, hand)
		got := ""
		for _, b := range Picking(&tb, ticked).Keyboard[len(rows)-2] {
			got += cmp.Or(strings.Repeat("✓", strings.Count(b.Text, "✓")), "-")
		}
		if got != step.want {
			t.Fatalf("tapping card %d left %s, want %s", step.place, got, step.want)
		}
	}
}

func TestATableHearsOfTheMoversHandAndOfStories(t *testing.T) {
	tb := staged(t, scream+"lacks=r", "r")
	tb.Turn.Reminded = true
	for shown, want := range map[string][]table.Action{
		"hand/1 reminder/2 table": nil,
		"hand/2":                  {table.HandShown{}},
		"story/1 table":           {table.StoryTold{Round: 1, Message: 1}},
		"table story/1":           {table.StoryTold{Round: 1, Message: 2, Late: true}},
	} {
		ledger := deliver.Ledger{Shown: map[string]deliver.Shown{}}
		for n, name := range strings.Fields(shown) {
			slot := slotOf(t, tb, name)
			message := deliver.Shown{Ref: telegram.Ref{Chat: slot.To.Chat, ID: n + 1}, Generation: slot.Generation, Content: deliver.Digest(slot.Content)}
			if slot.Picture != nil {
				message.Picture = slot.Picture.Key
			}
			ledger.Shown[name] = message
		}
		if got := Receipts(&tb, Wanted(&tb, now, nil), &ledger); !slices.Equal(got, want) {
			t.Errorf("with %s shown: got %#v", shown, got)
		}
		heard := apply(t, tb, nobody, want...)
		if again := Receipts(&heard, Wanted(&heard, now, nil), &ledger); again != nil {
			t.Errorf("with %s shown, it hears %#v again", shown, again)
		}
	}
}

func TestAGroupIsNotTakenForReachableUntilItShowsTheTable(t *testing.T) {
	tb := apply(t, staged(t, scream), nobody, table.ChatClosed{Chat: group}, table.ShowTable{})
	if got := Receipts(&tb, Wanted(&tb, now, nil), &deliver.Ledger{}); got != nil {
		t.Errorf("got %#v", got)
	}
}

func TestTheLastStoryIsOwedUntilTheResultIsShown(t *testing.T) {
	tb := staged(t, scream+"lacks=r money=20/0", "r")
	if got := Receipts(&tb, Wanted(&tb, now, nil), &deliver.Ledger{}); got != nil {
		t.Errorf("got %#v", got)
	}
}

func TestEachReaderHasTheirOwnLanguageOrElseTheGroups(t *testing.T) {
	tb := apply(t, staged(t, scream), zhenya, table.SetPreferences{Preferences: table.Preferences{Language: "ru"}},
		table.Reconfigure{Settings: table.Settings{Preferences: table.Preferences{Language: "en"}}})
	says(t, slotOf(t, tb, "hand/1").Text+slotOf(t, tb, "table").Text, "!ход", "!Ход", "!Нужны")
	says(t, slotOf(t, tb, "hand/2").Text, "В руке")
	if key := func(name string) string { return slotOf(t, tb, name).Picture.Key }; key("hand/1") != key("table") || key("hand/2") == key("table") {
		t.Error("a picture is shared by all who read its language, and no others")
	}
}

func TestAWaitingHandAmongThreeCannotGoStale(t *testing.T) {
	const three = "hands=rrrbb/rbbgn/ggnnn painting=scream next=mona"
	before, after := slotOf(t, staged(t, three, "r"), "hand/1"), slotOf(t, staged(t, three, "r", "b"), "hand/1")
	if fmt.Sprint(before.Content) != fmt.Sprint(after.Content) || before.Picture.Key != after.Picture.Key {
		t.Errorf("another's move turns\n%+v\ninto\n%+v", before, after)
	}
}

func TestTheCardsStayPutAndOneButtonSaysWhatWillHappen(t *testing.T) {
	for _, c := range []struct{ position, picked, cards, action string }{
		{"lacks=rry", "", "r r r b b", "Выберите карты prompt:abcdefgh23:0:"},
		{"lacks=rry", "r", "✓ rr rr b b", "Улучшить: ❤️ move:abcdefgh23:0:r"},
		{"lacks=rry", "rr", "✓r ✓r r b b", "Улучшить: ❤️❤️ move:abcdefgh23:0:rr"},
		{"lacks=rry", "b", "r r r ✓ b", "Замазать 💧 move:abcdefgh23:0:b"},
		{"lacks=y smears=gn", "b", "r r r ✓ b", "💥 Замазать 💧 move:abcdefgh23:0:b"},
		{"lacks=r money=19/0", "r", "✓ r r b b", "💰 Победить ❤️ · +$6 move:abcdefgh23:0:r"},
	} {
		tb := staged(t, scream+c.position)
		cards, _ := game.ParseCards(c.picked)
		move, _ := tb.Legal(sasha, table.Move{Cards: cards})
		rows := Picking(&tb, input.Select(tb.Game.Hands[tb.Game.Seat], move.Cards)).Keyboard
		var picks []string
		for _, b := range rows[len(rows)-2] {
			tapped, _ := input.ParseData(b.Data)
			picks = append(picks, strings.Repeat("✓", strings.Count(b.Text, "✓"))+tapped.Move().Cards.String())
		}
		if action := rows[len(rows)-1]; strings.Join(picks, " ") != c.cards || len(action) != 1 || action[0].Text+" "+action[0].Data != c.action {
			t.Errorf("%s with %q picked: the cards pick %q, above %+v", c.position, c.picked, picks, action)
		}
	}
}

func TestAThirdSmearThatLosesTheGameSaysSo(t *testing.T) {
	for money, want := range map[string]string{"0/22": "Женя выиграет партию", "0/21": "!выиграет"} {
		tb := staged(t, scream+"lacks=y smears=gn money="+money)
		says(t, Picking(&tb, input.Select(tb.Game.Hands[0], game.Card(game.Red))).Text, want)
	}
}

func TestNamesakesKeepTheirLabelsInAGameAndOnTheLeaderboard(t *testing.T) {
	first, second, white := table.Person{ID: 1, Name: "Саша"}, table.Person{ID: 2, Name: "саша"}, table.Person{ID: 3, Name: "Саша", Surname: "Белая"}
	tb := apply(t, lobbyOf(t, white, second, first), first, table.Start{})
	says(t, slotOf(t, tb, "table").Plain, "Саша Белая $0 · саша 2 $0 · Саша $0")

	row := func(p table.Person, wins int) stats.Standing {
		return stats.Standing{Person: p, Score: stats.Score{Results: stats.Results{Games: 3, Wins: wins}}}
	}
	board := Leaderboard(words.Default, []stats.Standing{row(first, 1), row(second, 3), row(white, 2)}, nobody, "", "")
	says(t, board.Messages[0].Text, "1. саша 2 —", "2. Саша Белая —", "3. Саша —")
}

func TestANameIsNeverTappable(t *testing.T) {
	for _, name := range []string{"🎨/leave", "casino.com", "@someone", "#tag", "$USD", "tg://x"} {
		if got := shorten(name); got == name || strings.ReplaceAll(got, noBreak, "") != name || tappable.MatchString(got) {
			t.Errorf("%s becomes %q", name, got)
		}
	}
}

func TestEnglishIsOfferedToThoseWhoMayNotReadRussian(t *testing.T) {
	for speaks, offered := range map[string]bool{"ru": false, "uk": false, "be": false, "kk-KZ": false, "en": true, "pt-br": true} {
		if got := fmt.Sprint(Welcome(Reader{}, table.Settings{}, speaks, table.Levels[0]).Messages[0].Keyboard); strings.Contains(got, "English") != offered {
			t.Errorf("%s gets %s", speaks, got)
		}
	}
}
