package handler_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/picture"
)

func TestOnePictureGoesToTheGroupAndTheNextPlayer(t *testing.T) {
	w := newWorld(t)
	m := w.game(3).set("hands=rybbn/rrggn/yyyyy painting=ninth-wave next=scream")
	before := m.table().Photo()
	w.bot = handler.New(w.config) // which really draws
	m.Deliver(m.smear())

	photo := m.table().Photo()
	if width, _ := m.table().PhotoSize(); width != 800 || bytes.Equal(photo, before) {
		t.Errorf("the table's picture is %d wide", width)
	}
	for n, u := range m.players {
		if same := bytes.Equal(w.Only(u.Private, "№1").Photo(), photo); same != (n == 1) {
			t.Errorf("seat %d has the table's picture: %v", n, same)
		}
	}
	w.Say(m.players[0], m.chat, "/rules")
	if m.chat.Last().PhotoID == "" {
		t.Error("the rules have no picture")
	}
}

func TestTheRoundsEndHasItsOwnPicture(t *testing.T) {
	m := newWorld(t).solo().set("hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=mona")
	m.takeScenes()
	m.Press(m.players[0], m.chat, "Закончить")
	if scenes := m.takeScenes(); len(scenes) != 1 || !scenes[0].RoundEnded || scenes[0].Board.Turn != 2 {
		t.Errorf("drew %+v", scenes)
	}
}

func TestAGroupWithoutPhotosPlaysInText(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.players[0].RestrictBot(m.chat, botsim.NoPhotos)
	m.Deliver(m.smear())
	m.wantSmearShown()
	if m.table().PhotoID != "" || m.hand(m.players[1]).PhotoID == "" {
		t.Error("want text in the group alone")
	}
	m.WantText(m.table(), "«Девятый вал»", "$8", "$4", "«Крик» $6 ❤️3 ⭐1 💧2", "Саша $12 · Женя $15", "$25")
	calls, _, _ := m.cost(m.move)
	if slices.ContainsFunc(calls, func(c botsim.Call) bool { return c.Chat == m.chat.ID && c.Uploaded }) {
		t.Errorf("still uploading: %v", calls)
	}
	m.Say(m.players[0], m.chat, "/rules")
	m.WantText(m.chat.Last(), "Правила")

	m.players[0].RestrictBot(m.chat, botsim.Unrestricted)
	m.Say(m.players[0], m.chat, "/table")
	if m.table().PhotoID == "" {
		t.Error("/table did not try a photo again")
	}
}

func TestAFailedPictureLeavesTheGameInText(t *testing.T) {
	uploads := func(c botsim.Call) bool { return c.Uploaded }
	for name, breakPictures := range map[string]func(*match){
		"drawing": func(m *match) {
			m.bot.SetDraw(func(picture.Scene) ([]byte, error) { return nil, errors.New("no ink") })
		},
		"a 400": func(m *match) { m.Failing(botsim.Fault{Refuse: botsim.BadRequest("IMAGE_PROCESS_FAILED")}, uploads) },
		"a 502": func(m *match) { m.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, uploads) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.errorsExpected = name != "a 502"
			breakPictures(m)
			m.Deliver(m.smear())
			m.wantSmearShown()
			if m.table().PhotoID != "" {
				t.Error("a stale picture stands over the new table")
			}
			m.Sim.SetHook(nil)
			m.restart()
			m.move()
			if m.table().PhotoID == "" {
				t.Error("the picture did not come back")
			}
		})
	}
}

func TestAnyEditBringsAFailedPictureBack(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.Failing(botsim.Fault{Refuse: botsim.BadGateway()}, func(c botsim.Call) bool { return c.Uploaded })
	m.Deliver(m.smear())
	m.Sim.SetHook(nil)
	m.Say(m.players[0], m.chat, "/stop")
	m.Press(m.players[0], m.chat, "Отменить игру")
	if m.table().PhotoID == "" {
		t.Error("the table was edited, and is still text")
	}
}

func TestNamesakesAndNewNames(t *testing.T) {
	w := newWorld(t)
	users := []*botsim.User{w.User("Саша"), w.User("Саша"), w.User("саша")}
	users[0].SetProfile(botsim.Profile{FirstName: "Саша", LastName: "Белова"})
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users...).begin()
	users[0].RestrictBot(m.chat, botsim.NoPhotos) // so that the score is in the text
	m.set("hands=rybbn/rrggn/yyyyy painting=ninth-wave next=scream")
	w.WantText(m.table(), "Саша Белова $0 · Саша $0 · саша 2 $0")

	users[0].Rename("Александра")
	w.handle(users[0].Retitle(m.chat, "Покер"))
	m.move()
	w.Say(users[0], m.chat, "/table")
	w.WantText(m.table(), "Александра $0 · Саша $0")
	w.WantText(m.hand(users[1]), "«Покер» №1", "Александра")
}

func TestTheWaitingHandIsNeverStale(t *testing.T) {
	for players := 2; players <= 4; players++ {
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			m := newWorld(t).shortGame(players)
			positions := map[string]bool{}
			for range 2 * players {
				now := m.table().Photo()
				positions[string(now)] = true
				for _, u := range m.players {
					if u == m.onTurn() {
						continue
					}
					waiting := m.Only(u.Private, "В руке")
					m.WantText(waiting, chattest.AsRead(m.Press(u, m.chat, "Мои карты").Text), "!Нужны", "!Ход:")
					if positions[string(waiting.Photo())] && !bytes.Equal(waiting.Photo(), now) {
						t.Errorf("on turn %d an earlier position stands over %v", m.turn(), waiting)
					}
				}
				m.move()
			}
		})
	}
}

// offerPace has a waiting player propose another pace.
func (m *match) offerPace(u *botsim.User, label string) {
	m.t.Helper()
	m.pass(time.Minute)
	m.Press(u, u.Private, "темп")
	m.Press(u, u.Private, label)
}
