package feature_test

import (
	"net/url"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

// invite has someone ask for a link to send, and returns the link.
func (r *rig) invite(host *botsim.User) string {
	r.t.Helper()
	r.ask(host, host.Private, "/help")
	r.press(host, host.Private, "Позвать друга")
	_, share := r.find(host.Private, "Позвать друга")
	address, err := url.Parse(share.URL)
	if err != nil || address.Path != "/share/url" {
		r.t.Fatalf("the button leads to %q", share.URL)
	}
	return address.Query().Get("url")
}

// byLink has friends who have never met the bot open a host's link.
func (r *rig) byLink(friends ...string) (m *match, link string) {
	r.t.Helper()
	players := []*botsim.User{r.user("Саша")}
	link = r.invite(players[0])
	for _, friend := range friends {
		players = append(players, r.sim.NewUser(friend))
		r.handle(players[len(players)-1].Follow(link, nil)...)
	}
	_, cancel := r.find(players[0].Private, "Отменить")
	return r.matchOf(cancel, players[0].Private, players...), link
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
			m, link := newRig(t).byLink("Женя")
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
	m, _ := newRig(t).byLink("Женя")
	m.press(m.players[0], m.chat, "Отменить")
	m.wantText(m.players[1].Private.Last(), "Партия отменена", "[Позвать друга]")
}

func TestAHostHasOneLinkAtATime(t *testing.T) {
	m, link := newRig(t).byLink()
	sasha := m.players[0]
	if again := m.invite(sasha); again != link {
		t.Errorf("the second link is %s", again)
	}
	m.handle(sasha.Follow(link, nil)...)
	m.wantText(m.only(sasha.Private, "Отправьте ссылку"), "![Начать]")
}

func TestAGroupsGameCannotBeJoinedAsIfByLink(t *testing.T) {
	m := newRig(t).gathering(2)
	stranger := m.user("Оля")
	m.wantUntouched("a made-up link", func() { m.say(stranger, stranger.Private, "/start play-"+m.id) })
}

func TestAPrivateBotLetsNoStrangerInByALink(t *testing.T) {
	m := newRig(t).game(2)
	holdover := m.solo().players[0]
	m.allowOnly(m.chat.ID)
	link := m.invite(m.players[0])
	for _, stranger := range []*botsim.User{m.sim.NewUser("Оля"), holdover} {
		m.wantNoWrite("a stranger's link", func() { m.handle(stranger.Follow(link, nil)...) })
		m.wantText(stranger.Private.Last(), "частная мастерская")
	}
	m.handle(m.players[1].Follow(link, nil)...)
	m.wantText(m.players[1].Private.Last(), "Партию начнёт")
}
