package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/game/ai"
)

// code is the strings in the project's source, its tests aside.
type code struct {
	strings   map[string][]string // by folder
	constants map[string][]string // by type, with or without its folder
	said      []string            // whole ids that are given straight to a function that says them
}

func readCode(t *testing.T) *code {
	c := &code{strings: map[string][]string{}, constants: map[string][]string{}}
	err := filepath.WalkDir("../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				c.note(filepath.Base(filepath.Dir(path)), node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *code) note(folder string, node ast.Node) {
	switch node := node.(type) {
	case *ast.BasicLit:
		c.strings[folder] = append(c.strings[folder], textOf(node))
	case *ast.ValueSpec:
		if len(node.Values) == 1 && textOf(node.Values[0]) != "" {
			for _, kind := range []string{nameOf(node.Type), folder + "." + nameOf(node.Type)} {
				c.constants[kind] = append(c.constants[kind], textOf(node.Values[0]))
			}
		}
	case *ast.CallExpr:
		name := nameOf(node.Fun)
		if says := name == "say" || name == "Say" && folder != "demo" && folder != "botsim"; !says || textOf(node.Args[0]) == "" {
			return
		}
		if id := textOf(node.Args[0]); folder == "picture" && name == "say" {
			c.said = append(c.said, "picture."+id)
		} else {
			c.said = append(c.said, id)
		}
	}
}

func textOf(node ast.Node) (text string) {
	if literal, ok := node.(*ast.BasicLit); ok {
		text, _ = strconv.Unquote(literal.Value) // a number is no text
	}
	return text
}

func nameOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return node.Sel.Name
	}
	return ""
}

// commands returns the names of the commands that players are told of.
func (c *code) commands() (names []string) {
	unlisted := []string{"start", "status"} // Telegram's own, and the owner's
	for _, verb := range c.constants["Verb"] {
		name, isCommand := strings.CutPrefix(verb, "/")
		if isCommand && !slices.Contains(unlisted, name) {
			names = append(names, name)
		}
	}
	return names
}

// matching returns the strings of a folder that match a pattern.
func (c *code) matching(folder, pattern string) []string {
	match := regexp.MustCompile(pattern).MatchString
	return slices.DeleteFunc(slices.Clone(c.strings[folder]), func(text string) bool { return !match(text) })
}

// completions lists, for each prefix that the code completes, all that it can add. Take
// the list from the code where that is possible, so that a new value asks for its message.
func (c *code) completions() map[string][]string {
	var paintings []string
	for m := range game.Masterpieces {
		paintings = append(paintings, m.String())
	}
	deeds := []string{"improved", "smeared", "finished", "ruined"}
	moves := []string{"improve", "smear", "ruin"}
	var levels []string
	for _, level := range ai.Ladder() {
		levels = append(levels, level.String())
	}
	// A review shows only a move that is better than another.
	isNoMerit := func(reason string) bool { return slices.Contains([]string{"forced", "lost", "equal"}, reason) }
	hasWinner := func(ending string) bool { return slices.Contains([]string{"won", "resigned", "forfeited"}, ending) }
	return map[string][]string{
		"character.":         levels,
		"choice.":            moves,
		"hint.":              moves,
		"merit.":             slices.DeleteFunc(slices.Clone(c.constants["coach.Reason"]), isNoMerit),
		"review.made.":       moves,
		"secret.":            c.constants["SecretKind"],
		"hand.away.":         c.constants["Absence"],
		"joke.":              joined(joined(paintings, "sold", "ruined"), "1", "2", "3"),
		"length.":            joined(c.constants["Pace"], "long", "short"),
		"level.":             levels,
		"menu.":              c.commands(),
		"move.other_late.":   deeds,
		"move.other_player.": append(deeds, "finished_briefly", "ruined_briefly"),
		"move.own.":          append(deeds, "finished_briefly", "ruined_briefly"),
		"move.own_late.":     deeds,
		"owner.trouble.":     slices.DeleteFunc(c.constants["Kind"], func(kind string) bool { return !slices.Contains(c.strings["health"], kind) }),
		"pace.":              c.constants["Pace"],
		"picture.":           append(c.matching("picture", `^rule-`), "sold", "ruined", "you", "rival"), // those that are said from a variable
		"refusal.":           c.constants["Refusal"],
		"result.ending.":     slices.DeleteFunc(c.constants["Ending"], hasWinner),
		"terms.":             c.constants["Pace"],
		"title.":             paintings,
		"why.":               c.constants["coach.Reason"],
		"zone.":              c.matching("screen", `^(Africa|America|Asia|Australia|Europe|Pacific)/`),
	}
}

func joined(firsts []string, seconds ...string) (all []string) {
	for _, first := range firsts {
		for _, second := range seconds {
			all = append(all, first+"."+second)
		}
	}
	return all
}

func TestTheCodeAndTheCatalogueNameTheSameMessages(t *testing.T) {
	c, messages := readCode(t), catalogue(t, Default)
	written := slices.Concat(slices.Collect(maps.Values(c.strings))...)

	sections := map[string]bool{}
	for id := range messages {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
	}
	// Any string that reads like an id in one of the catalogue's sections is taken for one.
	needed, likeID := c.said, regexp.MustCompile(`^([a-z_]+)(\.[\w-]+)+$`)
	for _, text := range written {
		isFile := slices.Contains([]string{".jpg", ".svg", ".txt"}, filepath.Ext(text))
		if parts := likeID.FindStringSubmatch(text); parts != nil && sections[parts[1]] && !isFile {
			needed = append(needed, text)
		}
	}
	for prefix, endings := range c.completions() {
		if !slices.Contains(written, prefix) || len(endings) == 0 {
			t.Errorf("the code no longer completes %q: take it out of completions, in this file", prefix)
		}
		for _, ending := range endings {
			needed = append(needed, prefix+ending)
		}
	}

	for _, id := range needed {
		if messages[id] == nil {
			t.Errorf("the code can say %s, which the catalogue lacks", id)
		}
	}
	for id := range messages {
		if !slices.Contains(needed, id) {
			t.Errorf("nothing says %s. Delete it, or write its id whole in the code. If the code builds the id from "+
				"a prefix, list that prefix and all its endings under completions, in this file.", id)
		}
	}
}

func TestEveryCommandIsInAMenuAndInHelp(t *testing.T) {
	c := readCode(t)
	for _, name := range c.commands() {
		if !slices.Contains(c.strings["host"], name) {
			t.Errorf("/%s is in no menu: add it in handler/host/menus.go", name)
		}
		for _, l := range Languages() {
			messages := catalogue(t, l)
			help := messages["help.group"].Other + messages["help.private"].Other
			if name != "help" && !strings.Contains(help, "/"+name) {
				t.Errorf("/%s is in neither help.group nor help.private of bot.%s.yaml", name, l)
			}
		}
	}
}
