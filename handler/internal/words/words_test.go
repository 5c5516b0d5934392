package words

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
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

// The code names a message in full, or by a prefix to which it adds a value.
func TestTheCodeAndTheCatalogueNameTheSameMessages(t *testing.T) {
	var source strings.Builder
	source.WriteString(`"joke."`)
	handler := os.DirFS("../..")
	err := fs.WalkDir(handler, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		code, err := fs.ReadFile(handler, path)
		source.Write(code)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	ids := slices.Sorted(maps.Keys(catalogue(t, Default)))
	for _, id := range ids {
		named := strings.Contains(source.String(), `"`+id+`"`)
		for at, r := range id {
			named = named || r == '.' && strings.Contains(source.String(), `"`+id[:at+1]+`"`)
		}
		if !named {
			t.Errorf("nothing says %s", id)
		}
	}
	for prefix, kind := range map[string]string{"refusal.": "Refusal", "hand.away.": "Absence", "pace.": "Pace", "lobby.pace.": "Pace"} {
		var want []string
		for _, constant := range regexp.MustCompile(kind+` += "(\w+)"`).FindAllStringSubmatch(source.String(), -1) {
			want = append(want, prefix+constant[1])
		}
		got := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.HasPrefix(id, prefix) })
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Errorf("the catalogue has %v for %v", got, want)
		}
	}
	for _, said := range regexp.MustCompile(`(?:[sS]ay|does|payout)\("([^"]*[^".])"`).FindAllStringSubmatch(source.String(), -1) {
		if !slices.Contains(ids, said[1]) && !slices.Contains(ids, "picture."+said[1]) {
			t.Errorf("the catalogue lacks %s", said[1])
		}
	}
}
