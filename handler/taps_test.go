package handler_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

// screenRows is how many rows of buttons high a small phone's chat is.
const screenRows = 14

// line is a strip of a chat, as high as a button.
type line struct {
	message botsim.Message
	buttons []botsim.Button // none in a message's text or picture
}

// onScreen returns what a phone shows of a chat, from the bottom up.
func onScreen(chat *botsim.Chat) (lines []line) {
	const linesInRow, photoRows = 2, 5
	for _, message := range slices.Backward(chat.Messages()) {
		for _, row := range slices.Backward(message.Keyboard) {
			lines = append(lines, line{message, row})
		}
		body := 1 + strings.Count(message.Text, "\n")/linesInRow
		if message.PhotoID != "" {
			body += photoRows
		}
		if lines = append(lines, make([]line, body)...); len(lines) >= screenRows {
			return lines[:screenRows]
		}
	}
	return lines
}

// finger is a person's, over one of a row's equal parts.
type finger struct {
	user            *botsim.User
	chat            *botsim.Chat
	row, part, from int
}

// under returns the buttons that the finger may be over now.
func (f finger) under() (message botsim.Message, buttons []botsim.Button) {
	lines := onScreen(f.chat)
	if f.row >= len(lines) {
		return message, nil
	}
	row := lines[f.row].buttons
	for n, button := range row {
		if n*f.from < (f.part+1)*len(row) && f.part*len(row) < (n+1)*f.from && button.Data != "" {
			buttons = append(buttons, button)
		}
	}
	return lines[f.row].message, buttons
}

// fingers returns one for each button on a person's screen.
func fingers(u *botsim.User, chat *botsim.Chat) (all []finger) {
	for row, line := range onScreen(chat) {
		for n, button := range line.buttons {
			if button.Data != "" {
				all = append(all, finger{u, chat, row, n, len(line.buttons)})
			}
		}
	}
	return all
}

// deeds lists what has been done that cannot be undone, in these games and to the players' records.
func (m *match) deeds(games []string) (done []string) {
	for _, id := range games {
		t := (&match{world: m.world, id: id}).state()
		if t.Dealt() || t.Ending == table.CalledOff {
			done = append(done, fmt.Sprint("№", t.Place.Number, " turn ", t.Game.Turn, " ", t.Ending, " hinted ", t.Hinted, " agreed ", t.Offer.Agreed, " ", t.Settings.Pace))
		}
		for _, seat := range t.Seats {
			if seat.Away == table.Left || seat.Away == table.Replaced {
				done = append(done, fmt.Sprint(seat.Name, " ", seat.Away))
			}
		}
	}
	for _, u := range m.players {
		done = append(done, fmt.Sprint(m.person(u).Career.Games, " games"))
	}
	return done
}

// doubleTap taps, and 300 ms later taps whatever has come to that place.
func (m *match) doubleTap(f finger) {
	m.t.Helper()
	m.wait(time.Minute)
	first, tapped := f.under()
	if len(tapped) == 0 {
		return
	}
	earlier := f.chat.BotMessages()
	m.Deliver(f.user.Tap(first, tapped[0].Data))
	m.pass(300 * time.Millisecond)

	var games []string
	for _, u := range m.players {
		games = append(games, m.person(u).Games...)
	}
	games = slices.Compact(slices.Sorted(slices.Values(games)))
	before := m.deeds(games)
	again := func(message botsim.Message, button botsim.Button) {
		m.t.Helper()
		m.Deliver(f.user.Tap(message, button.Data))
		if after := m.deeds(games); !slices.Equal(before, after) {
			m.t.Fatalf("%s tapped [%s] in row %d of\n%v\nand then [%s] of\n%v\nwhich made\n%q\n%q",
				f.user.Profile().FirstName, tapped[0].Text, f.row, first, button.Text, message, before, after)
		}
	}
	second, buttons := f.under()
	// A new message pushes the old ones up. Their buttons are not in their first moment, and nothing guards them.
	isOld := slices.ContainsFunc(earlier, func(old botsim.Message) bool { return reflect.DeepEqual(old, second) })
	if isOld && f.chat.Last().ID > earlier[len(earlier)-1].ID {
		buttons = nil
	}
	for _, button := range buttons {
		again(second, button)
	}
	again(first, tapped[0]) // as on a phone that has not shown the change yet
}

func TestASecondTapDoesNothingIrreversible(t *testing.T) {
	skipIfShort(t)
	for name, scene := range tapScenes() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.config.APIURL, w.config.HTTPClient = botsim.URL, w.Sim.Client() // quicker, for so many taps
			w.restart()
			for n := 0; ; n++ {
				m, chat := scene(w)
				m.wait(time.Minute)
				all := fingers(m.players[0], chat)
				if len(all) == 0 {
					t.Fatalf("no button on the screen: %v", chat.BotMessages())
				}
				if n >= len(all) { // another deal has given a shorter screen
					return
				}
				m.doubleTap(all[n])
				m.wander(rand.New(rand.NewPCG(uint64(len(name)), uint64(n))))
				if n == len(all)-1 {
					return
				}
			}
		})
	}
}

// wander goes on from a screen to others, by a few commands and double taps at random.
func (m *match) wander(random *rand.Rand) {
	m.t.Helper()
	commands := []string{"/new", "/table", "/hand", "/stop", "/leave"}
	for range 3 {
		u := m.players[random.IntN(len(m.players))]
		chat := []*botsim.Chat{m.chat, u.Private, u.Private}[random.IntN(3)]
		if random.IntN(4) == 0 {
			m.ask(u, chat, commands[random.IntN(len(commands))])
		}
		if all := fingers(u, chat); len(all) > 0 {
			m.doubleTap(all[random.IntN(len(all))])
		}
	}
}
