package words

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
)

func catalogue(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	paths, _ := fs.Glob(files, "catalogues/*."+string(l)+".yaml")
	messages := map[string]*i18n.Message{}
	for _, path := range paths {
		data, _ := files.ReadFile(path)
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range file.Messages {
			if messages[message.ID] != nil {
				t.Errorf("%s has %s, and so does another file", path, message.ID)
			}
			messages[message.ID] = message
		}
	}
	return messages
}

func placeholders(text string) []string {
	names := regexp.MustCompile(`{{.*?}}`).FindAllString(text, -1)
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryCatalogueHasEveryMessageAndPlaceholder(t *testing.T) {
	model := catalogue(t, Default)
	if len(Languages()) < 2 || len(model) == 0 {
		t.Fatalf("%d messages in %v", len(model), Languages())
	}
	for _, l := range Languages() {
		messages := catalogue(t, l)
		for id, m := range messages {
			if model[id] == nil {
				t.Errorf("%s has %s, which %s lacks", l, id, Default)
				continue
			}
			for _, form := range []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} {
				if want := placeholders(model[id].Other); form != "" && !slices.Equal(placeholders(form), want) {
					t.Errorf("%s %s: want the placeholders %v in %q", l, id, want, form)
				}
			}
		}
		for id := range model {
			if messages[id] == nil {
				t.Errorf("%s lacks %s", l, id)
			}
		}
	}
}

func TestEveryCatalogueHasEveryPluralForm(t *testing.T) {
	for id, model := range catalogue(t, Default) {
		if model.One == "" {
			continue
		}
		for _, l := range Languages() {
			for count := range 125 {
				if _, err := localizers[l]().Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: count}); err != nil {
					t.Fatalf("%s %s for %d: %v", l, id, count, err)
				}
			}
		}
	}
}

func TestRussianPlurals(t *testing.T) {
	for count, want := range map[int]string{0: "побед", 1: "победа", 2: "победы", 5: "побед", 11: "побед", 21: "победа"} {
		if got := Default.Say("stats.wins", "Count", count); got != fmt.Sprint(count, " ", want) {
			t.Errorf("got %q", got)
		}
	}
}

func TestAnUnknownLanguageSpeaksTheDefault(t *testing.T) {
	if got := Language("xx").Say("language"); got != "Русский" {
		t.Errorf("got %q", got)
	}
}
