package handler_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
)

// seatedAt returns a game as a match of whichever of some people sit there, in seat order.
func (w *world) seatedAt(id string, chat *botsim.Chat, among []*botsim.User) *match {
	m := w.matchOf(botsim.Button{Data: ":" + id}, chat)
	for _, seat := range m.state().Seats {
		m.players = append(m.players, among[slices.IndexFunc(among, func(u *botsim.User) bool { return u.ID == seat.ID })])
	}
	return m
}

// evening deals two tables to so many friends.
func (w *world) evening(friends int) (first, second *match) {
	w.t.Helper()
	lobby := w.gathering(friends)
	w.Press(lobby.players[0], lobby.chat, "$12")
	lobby.begin()
	return w.seatedAt(lobby.id, lobby.chat, lobby.players), w.seatedAt(lobby.state().Evening.Other, lobby.chat, lobby.players)
}

// winOfThree is a position in which the first of three seats wins by finishing.
const winOfThree = "hands=rygbn/rrggn/yyyyy painting=ninth-wave lacks=ygb next=scream money=8/3/2 goal=12"

func (m *match) winningTap() *botsim.Tap {
	m.t.Helper()
	m.set(winOfThree).pass(time.Minute)
	return m.TapOn(m.players[0], m.players[0].Private, "Победить")
}

func name(u *botsim.User) string { return u.Profile().FirstName }

func TestAnEveningOfSixEndsWithAChampion(t *testing.T) {
	w := newLimitedWorld(t)
	first, second := w.evening(6)
	group, one, other, watcher := first.chat, first.players[0], second.players[0], first.players[1]
	w.WantCount(group, "[Мои карты]", 2)

	w.Deliver(first.winningTap())
	w.WantText(group.Last(), "позову победителей в финал")
	w.WantNone(group, "[Финал]")
	w.Deliver(second.winningTap())
	w.WantText(group.Last(), name(one)+" — "+name(other), "[Финал]", "До $12")

	w.wantPopUp(w.TapOn(watcher, group, "Финал"), "для победителей")
	w.WantText(chattest.PopUp(w.Press(watcher, group, "👍 "+name(one))), name(one))
	w.WantNone(watcher.Private, "[Финал]")
	w.Press(one, group, "Финал")
	w.Press(other, other.Private, "Финал")

	_, peek := w.Find(group, "Мои карты")
	final := w.matchOf(peek, group, one, other)
	final.win()
	champion := w.Only(group, "Чемпион вечера")
	w.WantText(champion, "🏆", name(one), "прогноз: "+name(watcher), "!Зрители")
	if width, height := champion.PhotoSize(); width != height || width < 900 {
		t.Errorf("the champion's picture is %d by %d", width, height)
	}
	if stats := w.ask(watcher, group, "/stats").Text; strings.Count(stats, "чемпион вечера ×1") != 1 {
		t.Errorf("the leaderboard is\n%s", stats)
	}
}

func TestTwoTapsOnStartDealTwoTablesOnce(t *testing.T) {
	m := newWorld(t).gathering(5)
	start := m.TapOn(m.players[0], m.chat, "Начать")
	m.handleAtOnce(start.Update, start.Update, m.TapOn(m.players[4], m.chat, "Начать").Update)
	m.WantCount(m.chat, "[Мои карты]", 2)
	for _, u := range m.players {
		m.WantText(m.Only(u.Private, "№"), "!у мольберта")
		if games := m.person(u).Games; len(games) != 1 {
			t.Errorf("%s has the games %v", name(u), games)
		}
	}
}

func TestTwoTablesThatEndAtOnceOpenOneFinal(t *testing.T) {
	first, second := newWorld(t).evening(6)
	first.handleAtOnce(first.winningTap().Update, second.winningTap().Update)
	first.Only(first.chat, "[Финал]")
}
