package feature_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

func TestThrowingOutThePlayerOnTurnRingsTheNext(t *testing.T) {
	m := newRig(t).game(2).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	m.handle(fmt.Appendf(nil, `{"update_id":1,"message":{"chat":{"id":%d},"from":{"id":%d},"left_chat_member":{"id":%d}}}`,
		m.chat.ID, zhenya.ID, sasha.ID))
	if !m.hand(zhenya).Edited.IsZero() {
		t.Error("the turn came as an edit")
	}
}

// inTopic starts a game in one of a forum's topics.
func (r *rig) inTopic(forum *botsim.Chat, topic int, players []*botsim.User) *match {
	r.handle(players[0].Send(forum, botsim.Draft{Text: "/new", Topic: topic}))
	r.Press(players[1], forum, "Присоединиться")
	_, join := r.Find(forum, "Присоединиться")
	return r.matchOf(join, forum, players...).begin()
}

func TestEachTopicHasItsOwnGames(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	forum := r.Group(botsim.Forum, "Клуб", users...)
	topics := []int{0, forum.NewTopic(), forum.NewTopic(), forum.NewTopic()}
	for _, topic := range topics {
		r.inTopic(forum, topic, users)
	}
	r.pass(2 * time.Minute)
	for n, topic := range topics {
		r.handle(users[0].Send(forum, botsim.Draft{Text: "/table", Topic: topic}))
		if last := forum.Last(); last.Topic != topic || !strings.Contains(last.Text, fmt.Sprint("№", n+1)) {
			t.Errorf("topic %d got, in topic %d, %v", topic, last.Topic, last)
		}
	}
}

func TestAReplyThreadIsNoTopic(t *testing.T) {
	m := newRig(t).game(2)
	m.handle(m.players[0].Send(m.chat, botsim.Draft{Text: "/table", ReplyTo: m.chat.Messages()[0].ID}))
	if m.table().ID != m.chat.Last().ID {
		t.Errorf("got %v", m.chat.Last())
	}
}

func TestTwoGamesOfTheSameFriendsCannotBeConfused(t *testing.T) {
	slow := newRig(t).game(2).set(opening)
	slow.pass(2 * time.Minute)
	blitz := slow.lobby(slow.chat, slow.players...).at(table.Blitz).begin().set(opening)
	sasha := slow.players[0]
	slow.WantText(slow.hand(sasha), "«Настолки» №1")
	slow.WantText(blitz.hand(sasha), "«Настолки» №2")

	slow.move()
	slow.WantText(slow.Only(slow.chat, "№1"), "Ход: Женя")
	slow.WantText(slow.Only(slow.chat, "№2"), "Ход: Саша")
	slow.Say(sasha, slow.chat, "/stop")
	slow.WantText(slow.chat.Last(), "№1", "№2")
}

func TestOnePersonInThreeGroups(t *testing.T) {
	r := newRig(t)
	users := r.Users(2)
	sasha, titles := users[0], []string{"Дом", "Работа", "Дача"}
	var matches []*match
	for _, title := range titles {
		matches = append(matches, r.lobby(r.Group(botsim.Supergroup, title, users...), users...).begin().set(opening))
	}
	matches[1].move()
	if matches[0].turn() != 10 || matches[1].turn() != 11 || matches[2].turn() != 10 {
		t.Error("a hand acted on another game")
	}
	r.Say(sasha, sasha.Private, "/hand")
	messages := sasha.Private.Messages()
	asked := messages[len(messages)-4]
	for _, title := range titles {
		if asked.Text != "/hand" || r.Only(sasha.Private, title).ID < asked.ID {
			t.Errorf("/hand did not bring back «%s»", title)
		}
	}
}
