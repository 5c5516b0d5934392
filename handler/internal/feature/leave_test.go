package feature_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestLeaving(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	leave := func(u *botsim.User) {
		m.pass(time.Minute)
		m.Say(u, m.chat, "/leave")
		if !m.state().Seats.Plays(u.ID) {
			t.Error("/leave did not wait to be confirmed")
		}
		m.Press(u, m.chat, "Да, выйти")
	}
	leave(sasha)
	m.WantText(m.table(), "Саша, за вас играет компьютер", "Компьютер ставит кляксу", "Ход: Женя")
	m.Press(sasha, sasha.Private, "Вернуться в партию")
	m.WantText(m.table(), "!играет компьютер")

	leave(sasha)
	leave(zhenya)
	m.Only(m.chat, "все разошлись")
	m.Say(sasha, m.chat, "/stats")
	m.WantText(m.chat.Last(), "Саша — 1 партия, пока без побед", "Женя — 1 партия, пока без побед")
}

func TestAnAdminWhoHasLeftIsNotPlaying(t *testing.T) {
	m := newRig(t).game(3)
	admin := m.players[0]
	m.Say(admin, m.chat, "/leave")
	m.Press(admin, m.chat, "Да, выйти")
	m.Say(admin, m.chat, "/stop")
	m.Press(admin, m.chat, "Отменить игру")
	m.Only(m.chat, "Партия отменена")
}

func TestALeaversPartnerWinsWithoutThem(t *testing.T) {
	m := newRig(t).game(4).set(lastMoveOfFour)
	m.walkOut(m.players[2])
	m.Press(m.players[0], m.players[0].Private, "Победить")
	m.WantText(m.Only(m.chat, "🏆"), "Саша и 🤖", "!Саша и Валя")
	m.WantText(m.ask(m.players[0], m.chat, "/stats"), "Саша — 1 победа в 1 партии\n$28", "Валя — 1 партия, пока без побед\n$20")
}

func TestWhoeverStaysMayTakeTheWin(t *testing.T) {
	m := newRig(t).game(3).set(openingOfThree)
	sasha := m.players[0]
	m.walkOut(m.players[1])
	m.WantNone(sasha.Private, "Забрать победу")
	m.walkOut(m.players[2])
	early := m.TapOn(sasha, sasha.Private, "Забрать победу")

	m.Press(m.players[2], m.chat, "Вернуться")
	m.WantNone(sasha.Private, "Забрать победу")
	m.wantPopUp(early, "снова есть соперник")

	m.walkOut(m.players[2])
	m.wantPopUp(m.players[2].Tap(m.table(), "take-win:"+m.id+":0:"))
	m.Press(sasha, sasha.Private, "Забрать победу")
	m.WantText(m.chat.Last(), "🏆", "Побеждает Саша")
	m.WantText(m.ask(sasha, m.chat, "/stats"),
		"1. Саша — 1 победа", "Женя — 1 партия, пока без побед", "Валя — 1 партия, пока без побед")
}

func TestWhoeverStaysMayPlayOn(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha := m.players[0]
	m.walkOut(m.players[1])
	m.Press(sasha, sasha.Private, "Играем дальше")
	m.lay(sasha, "r")
	m.WantNone(sasha.Private, "Забрать победу")
	m.WantText(m.hand(sasha), "Компьютер")
	m.stopBy(sasha, "Забрать победу")
	m.WantText(m.chat.Last(), "Побеждает Саша")
}

func TestThePromisedLossIsRecordedHoweverTheGameEnds(t *testing.T) {
	callOff := func(m *match) { m.stopBy(m.players[1], "Отменить игру") }
	for name, end := range map[string]func(m *match, leaver *botsim.User){
		"it expires":                   func(m *match, _ *botsim.User) { m.wait(31 * 24 * time.Hour) },
		"the other calls it off":       func(m *match, _ *botsim.User) { callOff(m) },
		"the leaver does, as an admin": func(m *match, u *botsim.User) { m.stopBy(u, "Отменить игру") },
		"the leaver leaves the group":  func(m *match, u *botsim.User) { m.handle(u.Leave(m.chat)); callOff(m) },
		"the leaver blocks the bot":    func(m *match, u *botsim.User) { m.handle(u.Block()...); m.handle(u.Unblock()...); callOff(m) },
		"the leaver looks at the hand": func(m *match, u *botsim.User) { m.Say(u, u.Private, "/start"); callOff(m) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newRig(t).withoutClock(2).set(opening)
			leaver := m.players[0]
			m.walkOut(leaver)
			end(m, leaver)
			m.WantText(m.ask(m.players[1], m.chat, "/stats"), "Саша — 1 партия, пока без побед", "!Женя")
			m.WantText(m.ask(leaver, leaver.Private, "/stats"), "1 партия, пока без побед")
		})
	}
}

func TestALeaverIsOfferedTheWayBack(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	zhenya := m.players[1]
	m.WantText(m.ask(zhenya, m.chat, "/leave"), "вернуться", "поражение")
	for _, chat := range []*botsim.Chat{m.chat, zhenya.Private} {
		for _, command := range []string{"/hand", "/leave"} {
			m.walkOut(zhenya)
			m.WantText(m.ask(zhenya, chat, command), "[Вернуться в партию]", "!нет открытой")
			m.Press(zhenya, chat, "Вернуться")
		}
	}
	m.stopBy(m.players[0], "Сдаться")
	m.WantText(m.chat.Last(), "Побеждает Женя", "!поражение")
	m.WantText(m.ask(zhenya, m.chat, "/stats"), "Женя — 1 победа в 1 партии")
}

func TestALeaverWhoAsksToStopIsNotToldThatTheyHaveNoGame(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	zhenya := m.players[1]
	m.walkOut(zhenya)
	for _, chat := range []*botsim.Chat{m.chat, zhenya.Private} {
		m.WantText(m.ask(zhenya, chat, "/stop"), "[Вернуться в партию]")
	}
}

func TestALeaverIsNeverTheWinner(t *testing.T) {
	m := newRig(t).game(2).set(lastMove)
	sasha, zhenya := m.players[0], m.players[1]
	m.walkOut(sasha) // and the computer sells «Девятый вал» for $8
	for _, chat := range []*botsim.Chat{m.chat, sasha.Private, zhenya.Private} {
		m.WantText(m.Only(chat, "🏆"), "Побеждает 🤖", "!Побеждает Саша", "поражение", "!Девятый вал» (Саша)", "!продаёте")
	}
	if m.scene().Names[0] == "Саша" {
		t.Error("the picture crowns the leaver")
	}
	m.WantText(m.ask(sasha, m.chat, "/stats"), "Саша — 1 партия, пока без побед\n$20 · 💰 1")
	m.WantText(m.ask(sasha, sasha.Private, "/stats"), "1 партия, пока без побед", "$20", "1 из 25")
}

func TestAMoveMadeBeforeLeavingStaysThePersonsOwn(t *testing.T) {
	m := newRig(t).game(3).set("hands=rybbn/rrggn/yyggb painting=ninth-wave next=scream turn=10")
	sasha := m.players[0]
	m.lay(sasha, "r")
	m.Say(sasha, m.chat, "/leave")
	m.Press(sasha, m.chat, "Да, выйти")
	m.WantText(m.table(), "Саша ставит кляксу", "!Компьютер ставит кляксу")
}
