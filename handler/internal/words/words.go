// Package words holds all that the bot says, as one catalogue for each language.
// A catalogue is the files catalogues/*.<language>.yaml; adding those adds a language.
package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

// Language is a language's two-letter code. One without a catalogue, such as
// the zero value, speaks the default.
type Language string

// Default is the language of every chat that has not chosen another.
const Default Language = "ru"

//go:embed catalogues
var files embed.FS

// localizers has an entry for each catalogue. Each is parsed on first use, so
// that a cold start with nothing to say pays nothing.
var localizers = findCatalogues()

func findCatalogues() map[Language]func() *i18n.Localizer {
	paths := map[Language][]string{}
	all, _ := fs.Glob(files, "catalogues/*.*.yaml") // fails only on a bad pattern
	for _, path := range all {
		parts := strings.Split(path, ".") // the name, the language and "yaml"
		l := Language(parts[1])
		paths[l] = append(paths[l], path)
	}
	lazy := map[Language]func() *i18n.Localizer{}
	for l := range paths {
		lazy[l] = sync.OnceValue(func() *i18n.Localizer { return load(l, paths[l]) })
	}
	return lazy
}

func load(l Language, paths []string) *i18n.Localizer {
	bundle := i18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(files, path); err != nil {
			panic(err) // the files are embedded, and the tests load them all
		}
	}
	return i18n.NewLocalizer(bundle)
}

// Languages lists the languages that have a catalogue, the default first.
func Languages() []Language {
	list := []Language{Default}
	for l := range localizers {
		if l != Default {
			list = append(list, l)
		}
	}
	slices.Sort(list[1:])
	return list
}

// OrDefault returns the language that is really spoken.
func (l Language) OrDefault() Language {
	if _, known := localizers[l]; known {
		return l
	}
	return Default
}

// Say returns a message. The arguments fill its placeholders, as pairs of a name
// and a value; the one named Count also chooses the plural form. Values are not
// escaped. An unknown id is a bug, and panics.
func (l Language) Say(id string, pairs ...any) string {
	values := make(map[any]any, len(pairs)/2)
	for pair := range slices.Chunk(pairs, 2) {
		values[pair[0]] = pair[1]
	}
	localizer := localizers[l.OrDefault()]()
	return localizer.MustLocalize(&i18n.LocalizeConfig{MessageID: id, TemplateData: values, PluralCount: values["Count"]})
}
