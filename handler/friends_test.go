package handler_test

import (
	"net/url"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// invite has someone ask for a link to send, and returns the link.
func (w *world) invite(host *botsim.User) string {
	w.t.Helper()
	w.ask(host, host.Private, "/help")
	w.press(host, host.Private, "Позвать друга")
	_, share := w.find(host.Private, "Позвать друга")
	address, err := url.Parse(share.URL)
	if err != nil || address.Path != "/share/url" {
		w.t.Fatalf("the button leads to %q", share.URL)
	}
	return address.Query().Get("url")
}

// byLink has friends who have never met the bot open a host's link.
func (w *world) byLink(friends ...string) (m *match, link string) {
	w.t.Helper()
	players := []*botsim.User{w.user("Саша")}
	link = w.invite(players[0])
	for _, friend := range friends {
		players = append(players, w.sim.NewUser(friend))
		w.handle(players[len(players)-1].Follow(link, nil)...)
	}
	_, cancel := w.find(players[0].Private, "Отменить")
	return w.matchOf(cancel, players[0].Private, players...), link
}

func TestADuelByLinkIsAWholeGame(t *testing.T) {
	m, _ := newWorld(t).byLink("Женя")
	sasha, zhenya := m.players[0], m.players[1]
	m.wantText(zhenya.Private.Last(), "До $12, час на ход", "Партию начнёт Саша", "последний штрих", "![Начать]")
	if call := sasha.Private.Last(); call.Silent || !call.Edited.IsZero() {
		t.Errorf("the host was not rung by %v", call)
	}
	m.begin().set(opening)
	m.wantText(m.hand(sasha), "«Саша, Женя» №1", "!Подсказка")

	m.wait(10 * time.Minute)
	m.press(zhenya, zhenya.Private, "Поторопить")
	m.wantText(sasha.Private.Last(), "Женя ждёт")
	m.wait(time.Hour)
	m.wantText(m.hand(zhenya), "Время вышло")
	m.press(sasha, sasha.Private, "темп")
	m.press(sasha, sasha.Private, "Сутки")
	m.press(zhenya, zhenya.Private, "Да, сменить")

	m.win()
	m.wantText(m.only(zhenya.Private, "🏆"), "Саша", "[Разбор]", "[Реванш]")
	if career := m.person(sasha).Career; career.Wins != 1 || len(m.person(sasha).Games) != 0 {
		t.Errorf("the winner's record is %+v", m.person(sasha))
	}

	m.pass(time.Minute)
	m.handleAtOnce(m.tapOn(sasha, sasha.Private, "Реванш").Update, m.tapOn(zhenya, zhenya.Private, "Реванш").Update)
	games := m.person(sasha).Games
	if len(games) != 1 {
		t.Fatalf("two taps on «Реванш» opened %v", games)
	}
	m.seatedAt(games[0], sasha.Private, m.players).win()
	m.wantText(zhenya.Private.Last(), "Счёт серии: Саша — Женя 2:0")
}

func TestALinkThatSeatsNoOneSaysWhyAndOffersAnother(t *testing.T) {
	for want, spoil := range map[string]func(*match, string){
		"уже сыграли": func(m *match, _ string) { m.begin() },
		"отменили":    func(m *match, _ string) { m.press(m.players[0], m.chat, "Отменить") },
		"устарела":    func(m *match, _ string) { m.wait(25 * time.Hour) },
		"места заняты": func(m *match, link string) {
			m.handle(m.sim.NewUser("Валя").Follow(link, nil)...)
			m.handle(m.sim.NewUser("Петя").Follow(link, nil)...)
		},
	} {
		t.Run(want, func(t *testing.T) {
			m, link := newWorld(t).byLink("Женя")
			spoil(m, link)
			late := m.sim.NewUser("Оля")
			m.handle(late.Follow(link, nil)...)
			m.wantText(late.Private.Last(), want)
			m.press(late, late.Private, "Позвать друга")
			m.wantText(late.Private.Last(), "Отправьте ссылку")
		})
	}
}

func TestAFriendWhoWaitsIsToldThatTheGameIsCancelled(t *testing.T) {
	m, _ := newWorld(t).byLink("Женя")
	m.press(m.players[0], m.chat, "Отменить")
	m.wantText(m.players[1].Private.Last(), "Партия отменена", "[Позвать друга]")
}

func TestAHostHasOneLinkAtATime(t *testing.T) {
	m, link := newWorld(t).byLink()
	sasha := m.players[0]
	if again := m.invite(sasha); again != link {
		t.Errorf("the second link is %s", again)
	}
	m.handle(sasha.Follow(link, nil)...)
	m.wantText(m.only(sasha.Private, "Отправьте ссылку"), "![Начать]")
}

func TestAGroupsGameCannotBeJoinedAsIfByLink(t *testing.T) {
	m := newWorld(t).gathering(2)
	stranger := m.user("Оля")
	m.wantUntouched("a made-up link", func() { m.say(stranger, stranger.Private, "/start play-"+m.id) })
}

func TestAPrivateBotLetsNoStrangerInByALink(t *testing.T) {
	m := newWorld(t).game(2)
	holdover := m.solo().players[0]
	m.config.AllowedGroups = []int64{m.chat.ID}
	m.restart()
	link := m.invite(m.players[0])
	for _, stranger := range []*botsim.User{m.sim.NewUser("Оля"), holdover} {
		m.wantNoWrite("a stranger's link", func() { m.handle(stranger.Follow(link, nil)...) })
		m.wantText(stranger.Private.Last(), "частная мастерская")
	}
	m.handle(m.players[1].Follow(link, nil)...)
	m.wantText(m.players[1].Private.Last(), "Партию начнёт")
}
