package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

const hiddenText = "не могу писать"

var unknownRefusal = botsim.Fault{Refuse: botsim.BadRequest("SOMETHING_NEW_WENT_WRONG")}

func TestAnUnknownRefusalThatPasses(t *testing.T) {
	for name, chat := range map[string]func(*match) *botsim.Chat{
		"in the group":              func(m *match) *botsim.Chat { return m.chat },
		"in the mover's chat":       func(m *match) *botsim.Chat { return m.players[0].Private },
		"in the next player's chat": func(m *match) *botsim.Chat { return m.players[1].Private },
	} {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.errorsExpected = true
			tap := m.smear()
			m.Failing(unknownRefusal, to(chat(m)))
			m.Deliver(tap)
			m.wait(20 * time.Second)
			m.Sim.SetHook(nil)
			m.wait(10 * time.Second)
			m.wantSmearShown()
			m.WantText(m.table(), "(photo)", "!играет компьютер")
			m.WantNone(m.players[0].Private, hiddenText)
			m.Only(m.players[1].Private, "Ваш ход")
		})
	}
}

func TestAPlayersChatThatKeepsRefusingIsUnreachable(t *testing.T) {
	m := newWorld(t).blitz().set(opening)
	m.errorsExpected = true
	zhenya := m.players[1]
	zhenya.InvalidatePeer()
	m.Deliver(m.smear())
	m.wait(time.Minute)
	m.WantText(m.table(), "Ход: Женя")
	m.wait(90 * time.Second)
	m.WantText(m.table(), "играет компьютер", "Ход: Саша", "!Время вышло")
	calls, _, _ := m.cost(func() { m.wait(time.Minute) })
	if tries := chattest.WritesTo(zhenya.Private, calls); tries > 0 {
		t.Errorf("%d more tries", tries)
	}

	m.Say(zhenya, zhenya.Private, "/start")
	m.WantText(m.table(), "!играет компьютер")
	m.move()
	m.hand(zhenya)
}

// shutGroups each shut a group to the bot without telling it, and return what opens it again as quietly.
var shutGroups = map[string]func(*match) (open func()){
	"muted": func(m *match) func() {
		m.players[0].RestrictBot(m.chat, botsim.Muted)
		return func() { m.players[0].RestrictBot(m.chat, botsim.Unrestricted) }
	},
	"removed": func(m *match) func() {
		m.players[0].RemoveBot(m.chat)
		return func() { m.players[0].AddBot(m.chat) }
	},
	"refused in unknown words": func(m *match) func() {
		m.errorsExpected = true
		m.Failing(unknownRefusal, to(m.chat))
		return func() { m.Sim.SetHook(nil) }
	},
}

// shutOut plays a move that finds the group shut, and returns what opens it.
func (m *match) shutOut(shut func(*match) func()) (open func()) {
	open = shut(m)
	m.wait(time.Hour)
	m.Deliver(m.smear())
	m.wait(3 * time.Minute)
	m.Only(m.players[0].Private, hiddenText)
	return open
}

func TestTheTableReturnsByItself(t *testing.T) {
	skipIfShort(t)
	for name, shut := range shutGroups {
		for way, next := range map[string]func(*match){
			"with time":   func(m *match) { m.wait(5 * time.Minute) },
			"with a move": func(m *match) { m.move() },
		} {
			t.Run(name+", "+way, func(t *testing.T) {
				m := newWorld(t).game(2).set(opening)
				m.shutOut(shut)()
				next(m)
				m.WantText(m.chat.Last(), "(photo)", "Ход: "+m.onTurn().Profile().FirstName)
				for _, u := range m.players {
					m.WantNone(u.Private, hiddenText)
				}
			})
		}
	}
}

func TestTheResultIsTriedInAGroupThatWasShut(t *testing.T) {
	for name, shut := range shutGroups {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.shutOut(shut)()
			m.pass(10 * time.Second)
			zhenya := m.players[1]
			m.Say(zhenya, zhenya.Private, "/stop")
			m.Press(zhenya, zhenya.Private, "Сдаться")
			m.Only(m.chat, "🏆")
		})
	}
}

func TestAnEndedGameStopsTryingAGroupThatStaysShut(t *testing.T) {
	skipIfShort(t)
	for name, shut := range shutGroups {
		t.Run(name, func(t *testing.T) {
			m := newWorld(t).game(2).set(opening)
			m.shutOut(shut)
			m.win()
			m.Only(m.players[1].Private, "🏆")
			m.wait(5 * time.Minute)
			m.wantNoWrite("an ended game", func() { m.wait(day) })
		})
	}
}

func TestAShutGroupsOwnNoticeDoesNotRingAtEveryTry(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.shutOut(shutGroups["muted"])
	m.wantRings(m.players[0].Private, 0, func() { m.wait(5 * time.Hour) })
}
