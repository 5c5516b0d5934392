package demo

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

func TestNoLabelIsCutOnTheNarrowestPhone(t *testing.T) {
	r := newRuler(openBrowser(t, phone(320)))
	eachPosition(2, func(_ string, s *stage) { r.addGame(s) })
	for _, l := range words.Languages() {
		r.addLobbies(l)
		r.addEndings(l)
		r.addGatherings(l)
		r.addAnswers(l)
		r.addPuzzles(l)
	}
	var labels, cut []string
	for _, s := range r.measure() {
		cut = append(cut, s.Cut...)
		for _, button := range slices.Concat(s.Message.Keyboard...) {
			labels = append(labels, button.Text)
		}
	}
	if slices.Sort(cut); len(cut) > 0 {
		t.Errorf("these labels are cut: %q", slices.Compact(cut))
	}
	for _, l := range words.Languages() {
		for id, shape := range labelsOf(t, l) {
			if !slices.ContainsFunc(labels, shape.MatchString) {
				t.Errorf("no screen here has button.%s in %s: add one, so that it is measured", id, l)
			}
		}
	}
}

// labelsOf returns what each button of a catalogue can say.
func labelsOf(t *testing.T, l words.Language) map[string]*regexp.Regexp {
	file, err := os.ReadFile("../internal/words/catalogues/bot." + string(l) + ".yaml")
	must(t, err)
	var catalogue struct{ Button map[string]any }
	must(t, yaml.Unmarshal(file, &catalogue))
	placeholder := regexp.MustCompile(`\\\{\\\{.*?\\\}\\\}`)
	shapes := map[string]*regexp.Regexp{}
	for id, label := range catalogue.Button {
		if text, plain := label.(string); plain {
			shapes[id] = regexp.MustCompile(placeholder.ReplaceAllString(regexp.QuoteMeta(text), ".+") + "$")
		}
	}
	return shapes
}

// addKeyboard keeps each row of buttons under a text that is as wide as a message can be.
func (r *ruler) addKeyboard(inGroup bool, content telegram.Content) {
	for _, row := range content.Keyboard {
		if len(row) > 0 {
			r.add("row", inGroup, false, telegram.Content{Text: strings.Repeat("· ", 50), Keyboard: [][]telegram.Button{row}})
		}
	}
}

func (r *ruler) addReplies(inGroup bool, replies ...screen.Reply) {
	for _, reply := range replies {
		for _, message := range reply.Messages {
			r.addKeyboard(inGroup, message.Content)
		}
	}
}

// addGame keeps a table's messages, and what it answers to its first player and to an admin.
func (r *ruler) addGame(s *stage) {
	for _, slot := range screen.Wanted(&s.Table, s.now, nil) {
		r.addKeyboard(slot.To.Chat == s.Place.Chat, slot.Content)
	}
	if !s.Open() {
		return
	}
	if s.Playing() && !s.Paused() {
		for _, move := range s.Game.AppendMoves(nil) {
			r.addKeyboard(false, screen.Picking(&s.Table, input.Select(s.Game.Hands[s.Game.Seat], move.Cards)))
		}
	}
	reader := screen.Reader{ID: s.Seats[0].ID, Language: words.Language(s.Settings.Language), InGroup: s.Place.Kind == table.InGroup}
	r.addReplies(reader.InGroup, screen.AskStop(reader, &s.Table), screen.AskLeave(reader, &s.Table), screen.AskPace(reader, &s.Table),
		screen.HandIsPrivate(reader, &s.Table), screen.AskWhich(reader, input.Leave, input.Leave, []*table.Table{&s.Table}))
	reader.InGroup = false
	r.addReplies(false, screen.MoreHands(reader, []*table.Table{&s.Table}))
}

func (r *ruler) addLobbies(l words.Language) {
	for people := 1; people <= len(longNames); people++ {
		r.addGame(newLobby(l, cast{names: longNames, people: people}, people))
	}
	s := newLobby(l, cast{names: longNames, people: 1, computers: 3}, 0)
	for _, level := range table.Levels {
		s.do(friend(longNames, 0), table.SetLevel{Computer: s.Seats[1].ID, Level: level})
		r.addGame(s)
		reader := screen.Reader{ID: firstFriend, Language: l, InGroup: true}
		r.addReplies(true, screen.AskLevel(reader, &s.Table, s.Seats[1].ID))
	}
}

// addEndings has a game deserted, and its rematch; and a solo game that the person wins.
func (r *ruler) addEndings(l words.Language) {
	first, second := friend(longNames, 0), friend(longNames, 1)
	s := newLobby(l, cast{names: longNames, people: 2}, 0)
	s.do(first, table.Start{})
	s.do(second, table.Leave{})
	r.addGame(s)
	s.do(second, table.Join{})
	s.do(second, table.Resign{})
	rematch := newLobby(l, cast{}, 0)
	rematch.do(first, table.Repeat{Earlier: s.Table})
	rematch.do(first, table.Join{})
	r.addGame(rematch)

	solo := newLobby(l, cast{names: longNames, people: 1, computers: 1, solo: true}, 0)
	solo.do(first, table.Start{})
	solo.do(solo.Seats[1].Person, table.Resign{})
	r.addGame(solo)
}

func (r *ruler) addAnswers(l words.Language) {
	for _, inGroup := range []bool{false, true} {
		reader := screen.Reader{ID: firstFriend, Language: l, InGroup: inGroup, Bot: "finaltouch_bot"}
		r.addReplies(inGroup, screen.Help(reader), screen.NothingToShow(reader))
		for _, name := range []string{"", "America/Los_Angeles", "Europe/Kaliningrad", "Asia/Yekaterinburg", "Asia/Novosibirsk", "Asia/Srednekolymsk"} {
			chosen := table.Settings{Preferences: table.Preferences{Language: string(l), Zone: name}, NoStories: name == ""}
			r.addReplies(inGroup, screen.Zones(reader, chosen))
			for _, chosen.Pace = range table.Paces {
				r.addReplies(true, screen.GroupSettings(chosen))
			}
			r.addReplies(false, screen.OwnSettings(chosen))
		}
	}
	reader := screen.Reader{ID: firstFriend, Language: l, Bot: "finaltouch_bot"}
	r.addReplies(true, screen.Greeting(l, table.Settings{}))
	r.addReplies(false, screen.Welcome(reader, table.Settings{}, "de", ai.Apprentice), screen.OwnSettings(table.Settings{}),
		screen.Career(l, stats.Career{}, 0, ""), screen.AskErase(reader, 1))
	for _, level := range table.Levels {
		r.addReplies(false, screen.AskOpponent(l, stats.Career{}, level, table.Goals[0]))
	}
}
