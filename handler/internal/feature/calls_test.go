package feature_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/table"
)

func TestAnyoneCanAskToBeCalledOnce(t *testing.T) {
	m := newRig(t).game(2)
	sasha, olya, newcomer := m.players[0], m.watcher("Оля"), m.Sim.NewUser("Петя")
	m.handle(newcomer.Join(m.chat))
	m.win()
	for range 2 {
		m.WantText(chattest.PopUp(m.Press(olya, m.chat, "Позвать")), "Позову")
	}
	link := m.Press(newcomer, m.chat, "Позвать").URL
	m.handle(newcomer.Follow(link, nil)...)
	m.WantText(newcomer.Private.Last(), "Позову")
	m.handle(sasha.Follow(link, nil)...) // which is for someone else

	m.lobby(m.Group(botsim.Supergroup, "Дача", sasha, olya), sasha)
	m.WantNone(olya.Private, "[Присоединиться]")

	m.ask(m.players[1], m.chat, "/new")
	for _, u := range []*botsim.User{olya, newcomer} {
		if call := m.Only(u.Private, "[Присоединиться]"); call.Silent {
			t.Errorf("%v did not ring", call)
		}
	}
	m.WantNone(sasha.Private, "[Присоединиться]")
	m.WantText(m.chat.Last(), "1 из 8")
	m.Press(olya, olya.Private, "Присоединиться")
	m.WantText(m.chat.Last(), "Женя и Оля")
	m.Press(olya, olya.Private, "Начать")

	m.ask(sasha, m.chat, "/new")
	m.WantNone(olya.Private, "[Присоединиться]")
	m.WantText(m.Only(newcomer.Private, "[Присоединиться]"), "№2") // the call that they missed stays
	m.WantText(chattest.PopUp(m.Press(newcomer, newcomer.Private, "Присоединиться")), "уже закрыт")
}

func TestACallAtNightIsSilent(t *testing.T) {
	m := newRig(t).game(2)
	olya := m.watcher("Оля")
	m.win()
	m.Press(olya, m.chat, "Позвать")
	m.pass(14 * time.Hour)
	m.Press(m.players[0], m.chat, "Реванш")
	m.Press(m.players[0], m.chat, "Новая партия")
	for _, u := range []*botsim.User{olya, m.players[1]} {
		if call := m.Only(u.Private, "[Присоединиться]"); !call.Silent {
			t.Errorf("%v rang at 02:00", call)
		}
	}
}

func TestWatchersBackASideUntilTheFirstSale(t *testing.T) {
	m := newRig(t).game(2).set("hands=rygbn/rrggn painting=ninth-wave lacks=ygb next=mona")
	sasha := m.players[0]
	right, wrong, fickle, late := m.Sim.NewUser("Оля"), m.watcher("Петя"), m.watcher("Валя"), m.watcher("Слава")
	m.wantPopUp(m.TapOn(sasha, m.chat, "👍 Саша"), "вы играете")
	calls := m.callsOf(func() {
		m.WantText(chattest.PopUp(m.Press(right, m.chat, "👍 Саша")), "Саша")
		m.Press(right, m.chat, "👍 Саша")
		m.Press(wrong, m.chat, "👍 Женя")
		m.Press(fickle, m.chat, "👍 Женя")
		m.Press(fickle, m.chat, "👍 Саша")
	})
	if slices.ContainsFunc(calls, func(c botsim.Call) bool { return c.Method != "answerCallbackQuery" }) {
		t.Errorf("backing made the calls %v", calls)
	}
	m.wantPopUp(late.Tap(m.table(), "back:"+m.id+":2:"))

	tooLate, turncoat := m.TapOn(late, m.chat, "👍 Саша"), m.TapOn(wrong, m.chat, "👍 Саша")
	m.Press(sasha, sasha.Private, "Закончить")
	m.WantText(m.table(), "!👍")
	m.wantPopUp(tooLate, "Поздно")
	m.wantPopUp(turncoat, "Поздно")
	m.win()
	m.WantText(m.Only(m.chat, "🏆"), "Оля и Валя", "!Петя", "!Слава")
}

func TestBackingATeam(t *testing.T) {
	m := newRig(t).game(4)
	m.Press(m.watcher("Оля"), m.chat, "👍 Женя + Слава")
	m.stopBy(m.players[3], "Сдаться")
	m.WantText(m.Only(m.chat, "🏆"), "никто", "!Оля")
}

func TestTheResultNamesEveryoneWhoWasRight(t *testing.T) {
	m := newRig(t).game(2)
	var names []string
	for n := range table.MaxBackers {
		names = append(names, fmt.Sprint(n, strings.Repeat("Щ", 19)))
		m.Press(m.Sim.NewUser(names[n]+" и так далее"), m.chat, "👍 Саша")
	}
	m.wantPopUp(m.TapOn(m.Sim.NewUser("Оля"), m.chat, "👍 Саша"), "нет мест")
	m.win()
	m.WantText(m.Only(m.chat, "🏆"), append(names, "(photo)")...)
}

func TestWhoIsNoLongerCalled(t *testing.T) {
	for name, change := range map[string]func(*match, *botsim.User){
		"has left the group":         func(m *match, u *botsim.User) { m.handle(u.Leave(m.chat)) },
		"has left, with no one told": func(m *match, u *botsim.User) { u.Leave(m.chat) },
		"has erased their data": func(m *match, u *botsim.User) {
			m.ask(u, u.Private, "/settings")
			m.Press(u, u.Private, "Стереть мои данные")
			m.Press(u, u.Private, "Да, стереть")
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newRig(t).gathering(2).begin()
			olya := m.watcher("Оля")
			m.ask(olya, m.chat, "/help")
			m.Press(olya, m.chat, "Позвать")
			change(m, olya)
			m.WantText(m.ask(m.players[0], m.chat, "/new"), "№2")
			m.WantNone(olya.Private, "№2")
		})
	}
}

func TestTheListOfPeopleToCallHasAnEnd(t *testing.T) {
	m := newRig(t).game(2)
	m.win()
	for n := range books.MaxCalled {
		guest := m.watcher(fmt.Sprint("Гость ", n))
		m.WantText(chattest.PopUp(m.Press(guest, m.chat, "Позвать")), "Позову")
	}
	m.wantPopUp(m.TapOn(m.watcher("Оля"), m.chat, "Позвать"), "!Позову")
}
