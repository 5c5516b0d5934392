package feature_test

import (
	"net/url"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

// invite has someone ask for a link to send, and returns the link.
func (r *rig) invite(host *botsim.User) string {
	r.t.Helper()
	r.ask(host, host.Private, "/help")
	r.Press(host, host.Private, "Позвать друга")
	_, share := r.Find(host.Private, "Отправить ссылку")
	address, err := url.Parse(share.URL)
	if err != nil || address.Path != "/share/url" {
		r.t.Fatalf("the button leads to %q", share.URL)
	}
	return address.Query().Get("url")
}

// byLink has friends who have never met the bot open a host's link.
func (r *rig) byLink(friends ...string) (m *match, link string) {
	r.t.Helper()
	players := []*botsim.User{r.User("Саша")}
	link = r.invite(players[0])
	for _, friend := range friends {
		players = append(players, r.Sim.NewUser(friend))
		r.handle(players[len(players)-1].Follow(link, nil)...)
	}
	_, cancel := r.Find(players[0].Private, "Отменить")
	return r.matchOf(cancel, players[0].Private, players...), link
}

func TestALinkThatSeatsNoOneSaysWhyAndOffersAnother(t *testing.T) {
	for want, spoil := range map[string]func(*match, string){
		"уже сыграли": func(m *match, _ string) { m.begin() },
		"отменили":    func(m *match, _ string) { m.stopBy(m.players[0], "Закрыть набор") },
		"устарела":    func(m *match, _ string) { m.wait(25 * time.Hour) },
		"места заняты": func(m *match, link string) {
			m.handle(m.Sim.NewUser("Валя").Follow(link, nil)...)
			m.handle(m.Sim.NewUser("Петя").Follow(link, nil)...)
		},
	} {
		t.Run(want, func(t *testing.T) {
			m, link := newRig(t).byLink("Женя")
			spoil(m, link)
			late := m.Sim.NewUser("Оля")
			m.handle(late.Follow(link, nil)...)
			m.WantText(late.Private.Last(), want)
			m.Press(late, late.Private, "Позвать друга")
			m.WantText(late.Private.Last(), "Отправьте ссылку")
		})
	}
}

func TestAHostConfirmsCancellingAndTheFriendIsTold(t *testing.T) {
	m, _ := newRig(t).byLink("Женя")
	m.wantUntouched("the host's /leave", func() { m.WantText(m.ask(m.players[0], m.chat, "/leave"), "для всех?") })
	m.Press(m.players[0], m.chat, "Не надо")
	m.wantUntouched("«Отменить»", func() { m.Press(m.players[0], m.chat, "Отменить") })
	m.pass(time.Second)
	m.Press(m.players[0], m.chat, "Закрыть набор")
	m.WantText(m.players[1].Private.Last(), "Партия отменена", "[Позвать друга]")
}

func TestAHostHasOneLinkAtATime(t *testing.T) {
	m, link := newRig(t).byLink()
	sasha := m.players[0]
	if again := m.invite(sasha); again != link {
		t.Errorf("the second link is %s", again)
	}
	m.handle(sasha.Follow(link, nil)...)
	m.WantText(m.Only(sasha.Private, "Отправьте ссылку"), "![Начать]")
}

func TestAGroupsGameCannotBeJoinedAsIfByLink(t *testing.T) {
	m := newRig(t).gathering(2)
	stranger := m.User("Оля")
	m.wantUntouched("a made-up link", func() { m.Say(stranger, stranger.Private, "/start play-"+m.id) })
}

func TestAPrivateBotLetsNoStrangerInByALink(t *testing.T) {
	m := newRig(t).game(2)
	holdover := m.solo().players[0]
	m.allowOnly(m.chat.ID)
	link := m.invite(m.players[0])
	for _, stranger := range []*botsim.User{m.Sim.NewUser("Оля"), holdover} {
		m.wantNoWrite("a stranger's link", func() { m.handle(stranger.Follow(link, nil)...) })
		m.WantText(stranger.Private.Last(), "частная мастерская")
	}
	m.handle(m.players[1].Follow(link, nil)...)
	m.WantText(m.players[1].Private.Last(), "Партию начнёт")
}

func TestAFriendByLinkReadsOneLanguage(t *testing.T) {
	r := newRig(t)
	host := r.User("Оля")
	r.ask(host, host.Private, "/settings")
	r.Press(host, host.Private, "English")
	r.ask(host, host.Private, "/help")
	r.Press(host, host.Private, "Invite a friend")
	_, share := r.Find(host.Private, "Send the link")
	address, err := url.Parse(share.URL)
	r.must(err)
	newcomer := r.Sim.NewUser("Юра")
	regular := r.User("Женя")
	r.handle(newcomer.Follow(address.Query().Get("url"), nil)...)
	r.handle(regular.Follow(address.Query().Get("url"), nil)...)
	r.WantText(newcomer.Private.Last(), "You are at the easel")
	r.WantText(regular.Private.Last(), "Вы у мольберта")

	r.Press(host, host.Private, "Start")
	r.WantText(r.ask(newcomer, newcomer.Private, "/help"), "Play the computer")
	r.WantText(r.ask(newcomer, newcomer.Private, "/leave"), "!уходите")
	r.WantText(r.ask(regular, regular.Private, "/leave"), "уходите")
	r.Press(regular, regular.Private, "Да, выйти")
	r.WantNone(regular.Private, "computer")
}

func TestAQuestionAboutAGameIsInTheLanguageOfItsHand(t *testing.T) {
	m := newRig(t).game(2)
	zhenya := m.players[1]
	m.ask(m.players[0], m.chat, "/settings")
	m.Press(m.players[0], m.chat, "English")
	m.WantText(m.ask(zhenya, zhenya.Private, "/stop"), "[Resign]")
	m.WantText(m.ask(zhenya, zhenya.Private, "/leave"), "!уходите")
	m.Press(zhenya, zhenya.Private, "Stay")
	m.WantText(zhenya.Private.Last(), "!оставляем")
}

func TestAGuestWhoLeavesIsToldOnlyThat(t *testing.T) {
	m, _ := newRig(t).byLink("Женя", "Валя")
	zhenya := m.players[1]
	m.WantText(m.chat.Last(), "Сообщники на месте")
	m.WantText(chattest.PopUp(m.Press(zhenya, zhenya.Private, "Выйти")), "Вы вышли", "!Занято")
	m.WantText(m.chat.Last(), "Сообщник на месте")
	m.Press(m.players[2], m.players[2].Private, "Выйти")
	m.WantText(zhenya.Private.Last(), "Вы вышли", "[Позвать друга]")
	m.wantUntouched("a lone host's «Отменить»", func() { m.Press(m.players[0], m.chat, "Отменить") })
}

func TestTheRematchOfADuelByLinkWaitsForItsAnswer(t *testing.T) {
	m, _ := newRig(t).byLink("Женя")
	sasha, zhenya := m.players[0], m.players[1]
	m.begin().win()
	m.WantText(m.Only(sasha.Private, "🏆"), "[Позвать друга]", "![Новая партия]")
	m.Press(sasha, sasha.Private, "Реванш")
	m.WantText(sasha.Private.Last(), "Реванш!", "Саша — Женя 1:0", "Ждём: Женя", "![Начать]", "![Никого не ждать]")

	m.WantText(chattest.PopUp(m.Press(zhenya, zhenya.Private, "Отказаться")), "Вы отказались", "!Занято")
	m.WantText(zhenya.Private.Last(), "«Саша, Женя» №2", "Вы отказались", "![Присоединиться]")
	m.WantText(sasha.Private.Last(), "«Саша, Женя» №2", "Реванша не будет: Женя отказывается")
}

func TestTwoCanStartARematchByLinkWithoutTheThird(t *testing.T) {
	m, _ := newRig(t).byLink("Женя", "Валя")
	sasha, zhenya, valya := m.players[0], m.players[1], m.players[2]
	m.begin().stopBy(sasha, "Сдаться")
	m.Press(sasha, sasha.Private, "Реванш")
	m.Press(zhenya, zhenya.Private, "Присоединиться")
	m.Press(zhenya, zhenya.Private, "Никого не ждать")
	m.WantText(valya.Private.Last(), "обычным набором", "[Присоединиться]")
	m.Press(zhenya, zhenya.Private, "Начать")
	m.WantText(sasha.Private.Last(), "Партия началась")
}
