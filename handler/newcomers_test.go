package handler_test

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
)

func TestACommenterPlaysWithoutJoiningTheGroupAndIsLedBackToThePost(t *testing.T) {
	w := newWorld(t)
	sasha := w.users(1)[0]
	reader := w.sim.NewUser("Женя") // no member, and has never written to the bot
	discussion := w.group(botsim.Supergroup, "Обсуждение", sasha)
	post, _ := w.sim.NewChat(botsim.Channel, "Канал", sasha).PostWithComments(discussion, "Играем?")
	w.handle(sasha.Send(discussion, botsim.Draft{Text: "/new", ReplyTo: post.ID}))
	w.pass(time.Minute)
	w.handle(reader.Follow(w.press(reader, discussion, "Присоединиться").URL, nil)...)
	w.pass(time.Minute)
	w.press(sasha, discussion, "Начать")

	waiting := sasha
	if _, found := reader.Private.Last().Button("В группу"); found {
		waiting = reader
	}
	if shown := w.followLinkToGroup(waiting); shown.Thread != post.ID || len(reader.Private.Last().Keyboard) == 0 {
		t.Errorf("the link leads to %v, and the reader has %v", shown, reader.Private.Last())
	}
}

func (w *world) followLinkToGroup(waiting *botsim.User) botsim.Message {
	w.t.Helper()
	_, button := w.find(waiting.Private, "В группу")
	shown, found := w.sim.LinkedMessage(button.URL)
	if !found {
		w.t.Fatalf("%s leads to no message", button.URL)
	}
	return shown
}

func TestTheWayBackToTheGroupAlwaysLeadsToAMessageAndKeepsUpWithTheGame(t *testing.T) {
	m := newWorld(t).game(3)
	reached := map[int]bool{}
	for range 30 {
		m.pass(time.Minute)
		m.deliver(m.moveTap())
		for _, player := range m.players {
			if _, waits := player.Private.Last().Button("В группу"); waits {
				reached[m.followLinkToGroup(player).ID] = true
			}
		}
	}
	if len(reached) < 3 {
		t.Errorf("the links led only to %v", reached)
	}
}

func TestSomeoneWhoWritesAsAChannelIsToldThatTheBotCannotSeeWhoTheyAre(t *testing.T) {
	m := newWorld(t).game(2)
	sasha := m.players[0]
	channel := m.sim.NewChat(botsim.Channel, "Канал", sasha)
	for as, commands := range map[*botsim.Chat][]string{
		channel: {"/hand", "/leave", "/stop", "/settings"},
		m.chat:  {"/hand", "/leave"}, // an anonymous admin
	} {
		for _, command := range commands {
			m.pass(time.Minute)
			m.handle(sasha.Send(m.chat, botsim.Draft{Text: command, As: as}))
			m.wantText(m.chat.Last(), "не вижу, кто вы")
		}
	}
}

func TestAGameBegunInAPrivateTopicStaysThere(t *testing.T) {
	w := newWorld(t)
	sasha := w.users(1)[0]
	wantHandIn := func(topic int) {
		t.Helper()
		if hand := sasha.Private.Last(); hand.PhotoID == "" || hand.Topic != topic {
			t.Fatalf("topic %d, and not %d, has %v", hand.Topic, topic, hand)
		}
	}
	first := sasha.Private.NewTopic()
	w.handle(sasha.Send(sasha.Private, botsim.Draft{Text: "/new", Topic: first}))
	w.press(sasha, sasha.Private, "Начать:")
	wantHandIn(first)
	second := sasha.Private.NewTopic()
	w.handle(sasha.Send(sasha.Private, botsim.Draft{Text: "/hand", Topic: second}))
	wantHandIn(second)

	w.say(sasha, sasha.Private, "/hand")
	wantHandIn(0)
}

func TestAGroupsGameSendsEachHandToTheTopicWhereItWasAskedFor(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	zhenya := m.players[1]
	topic := zhenya.Private.NewTopic()
	m.handle(zhenya.Send(zhenya.Private, botsim.Draft{Text: "/hand", Topic: topic}))
	m.deliver(m.smear())
	if got := m.hand(zhenya).Topic; got != topic {
		t.Errorf("the next hand is in topic %d, not %d", got, topic)
	}

	zhenya.Private.DeleteTopic(topic)
	m.say(zhenya, m.chat, "/hand")
	if got := m.hand(zhenya).Topic; got != 0 {
		t.Errorf("the hand is in topic %d", got)
	}
}

func TestAnAdminBotHearsOfABanThatHasNoServiceMessage(t *testing.T) {
	m := newWorld(t).game(3)
	admin, banned := m.players[0], m.players[2]
	m.handle(admin.PromoteBot(m.chat)...)
	_, err := telegram.New(botsim.Token, botsim.URL, m.sim.Client()).Updates(t.Context(), 0, 0) // which names the kinds wanted
	m.must(err)
	m.handle(admin.BanUnannounced(m.chat, banned)...)
	m.wantText(banned.Private.Last(), "больше не в этой группе", "!В руке")
}
