package feature

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/telegram"
)

// sentButtons returns the fixtures: each button's data, and what it means.
func sentButtons(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("testdata/buttons-*.txt")
	buttons := map[string]string{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(file)) {
			data, meaning, _ := strings.Cut(strings.TrimSpace(line), " => ")
			if !strings.HasPrefix(data, "#") {
				buttons[data] = meaning
			}
		}
	}
	return buttons
}

// tapped returns what the bot makes of a tap with some data.
func tapped(chat int64, data string) input.Request {
	r := input.Request{Tap: "1", Chat: chat}
	r.Intent, r.Shown = input.ParseData(data)
	return Recognize(r)
}

// typed returns what the bot makes of a text.
func typed(t *testing.T, chat int64, text string) input.Request {
	r, err := input.Parse(fmt.Appendf(nil, `{"message":{"chat":{"id":%d},"from":{"id":1},"text":%q}}`, chat, text))
	check(t, err)
	return Recognize(r)
}

func meaning(i input.Intent) string {
	does := "<nil>"
	switch action := verbs[i.Verb].action; {
	case i.Verb == input.Pick || i.Verb == input.Move:
		does = fmt.Sprintf("%+v", i.Move())
	case i.Verb == input.Solo:
		does = i.Level().String()
	case action != nil:
		does = fmt.Sprintf("%T%+[1]v", action(i))
	}
	return fmt.Sprintf("%s %s %d %q %s", i.Verb, i.GameID, i.Number, i.Value, does)
}

func TestButtonsAlreadySentKeepTheirMeaning(t *testing.T) {
	covered := map[input.Verb]bool{input.Unreadable: true}
	for data, want := range sentButtons(t) {
		i := tapped(member, data).Intent
		if got := meaning(i); got != want || !strings.HasPrefix(data, i.Data()) {
			t.Errorf("%s now means %s", data, got)
		}
		covered[i.Verb] = true
	}
	for verb := range verbs {
		canBeTapped := isButton(input.Intent{Verb: verb}) || isButton(input.Intent{Verb: verb, GameID: holdoversGame})
		if canBeTapped && !covered[verb] {
			t.Errorf("no fixture for %s: add a line to the last of testdata/buttons-*.txt", verb)
		}
	}
}

func TestForgedDataIsNoCommandAndNoNews(t *testing.T) {
	for _, data := range []string{"join::0:", "new:abcdefgh23:0:", "migrated::-2:", "/new::0:", "text::0:", "dance::0:", ":::"} {
		if got := tapped(supergroup, data).Intent; got != (input.Intent{Verb: input.Unreadable}) {
			t.Errorf("%q reads as %+v", data, got)
		}
	}
}

func TestAnUnknownCommandIsACallForHelpOnlyIfItIsSurelyOurs(t *testing.T) {
	for _, c := range []struct {
		chat int64
		text string
		want input.Verb
	}{
		{member, "/dance with me", input.HelpCommand},
		{supergroup, "/dance@bot with me", input.HelpCommand},
		{supergroup, "/dance with me", ""},
		{supergroup, "@sasha /dance", ""},
		{supergroup, "/status", ""},
		{member, "/status", input.StatusCommand},
	} {
		if got := typed(t, c.chat, c.text); got.Verb != c.want || got.Value != "" {
			t.Errorf("%q in %d reads as %+v", c.text, c.chat, got.Intent)
		}
	}
}

func TestEverythingButMovesPicksAndNewsIsRationed(t *testing.T) {
	for data := range sentButtons(t) {
		r := tapped(member, data)
		isFree := slices.Contains([]input.Verb{input.Move, input.Pick, input.PuzzleMove, input.PuzzlePick}, r.Verb)
		if (CostOf(r) == ration.Free) != isFree {
			t.Errorf("%s costs %d", data, CostOf(r))
		}
	}
	for what, c := range map[string]struct {
		input.Request
		want ration.Cost
	}{
		"a command in a group":    {typed(t, supergroup, "/help"), ration.GroupWrite},
		"a command in private":    {typed(t, member, "/help"), ration.Request},
		"chatter":                 {typed(t, supergroup, "hello"), ration.Free},
		"a group's setting":       {tapped(supergroup, "set-language::0:en"), ration.GroupWrite},
		"a pop-up in a group":     {tapped(supergroup, "rules::0:"), ration.Request},
		"nonsense":                {tapped(supergroup, "?"), ration.Request},
		"the news of being added": {request(member, supergroup, input.Intent{Verb: input.Added}), ration.Free},
	} {
		if got := CostOf(c.Request); got != c.want {
			t.Errorf("%s costs %d, want %d", what, got, c.want)
		}
	}
}

// stamped returns a button's data as it is sent in answer to a tap.
func stamped(button telegram.Button, now time.Time) string {
	button = Stamp(telegram.Content{Keyboard: [][]telegram.Button{{button}}}, now).Keyboard[0][0]
	return button.Data + button.Stamp
}

func TestWhatCannotBeUndoneIgnoresATapInItsFirstMoment(t *testing.T) {
	irreversible := []input.Verb{
		input.Quit, input.Move, input.Hint, input.Start, input.Split, input.Join, input.Solo, input.Rematch, input.Erase, input.Resign,
		input.Leave, input.CallOff, input.Claim, input.TakeWin, input.Agree, input.AgreePace, input.Replace,
		input.PuzzleMove, input.PuzzleSolution,
	}
	for data := range sentButtons(t) {
		intent := tapped(member, data).Intent
		sent := stamped(telegram.Button{Data: intent.Data()}, noon)
		again := tapped(member, sent)
		guarded := isSlip(again, noon.Add(300*time.Millisecond))
		if guarded != slices.Contains(irreversible, intent.Verb) || again.Intent != intent || len(sent) > 64 {
			t.Errorf("%s: guarded is %v", sent, guarded)
		}
		if isSlip(again, noon.Add(time.Second)) || isSlip(again, noon.Add(-time.Hour)) {
			t.Errorf("%s is ignored a second later, or after the clock has stepped back", sent)
		}
	}
}

func TestASteadyButtonIsNotStamped(t *testing.T) {
	const data = "start:abcdefgh23:0:"
	if sent := stamped(telegram.Button{Data: data, Steady: true}, noon); sent != data {
		t.Errorf("it is sent as %s", sent)
	}
}

func TestOnlyItsAddresseeAnswersAQuestion(t *testing.T) {
	for _, verb := range []input.Verb{
		input.Leave, input.Resign, input.CallOff, input.Claim, input.OfferPace,
		input.AskLeave, input.AskStop, input.ShowHand, input.ShowTable,
	} {
		env, tx := privateBot(t)
		o := decide(t, env, tx, request(stranger, otherGroup, input.Intent{Verb: verb, GameID: holdoversGame, Number: holdover}))
		if o.Refusal != "not_yours" {
			t.Errorf("a bystander's %s got %q", verb, o.Refusal)
		}
	}
}

func FuzzButtonData(f *testing.F) {
	for data := range sentButtons(f) {
		f.Add(data)
	}
	f.Add("move:../person/1:0:r")
	f.Fuzz(func(t *testing.T, data string) {
		i := tapped(member, data).Intent
		verb, known := verbs[i.Verb]
		if i.Verb != "" && (!known || verb.news || strings.ContainsAny(i.GameID, "./")) {
			t.Errorf("read %s", meaning(i))
		}
		if again := tapped(member, i.Data()).Intent; again != i {
			t.Errorf("%+v came back as %+v", i, again)
		}
	})
}
