package feature_test

import (
	"bytes"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/telegram"
)

// underAPost is a channel's discussion group, with a post to comment on.
type underAPost struct {
	*rig
	users          []*botsim.User
	channel, group *botsim.Chat
}

func newDiscussion(t *testing.T) underAPost {
	r := underAPost{rig: newRig(t)}
	r.users = r.Users(2)
	r.channel = r.Sim.NewChat(botsim.Channel, "Вернисаж", r.users[0])
	r.group = r.Group(botsim.Supergroup, "Обсуждение", r.users...)
	return r
}

func (r underAPost) post(text string) (thread int) {
	post, update := r.channel.PostWithComments(r.group, text)
	r.handle(update)
	return post.ID
}

// comment returns the comment's id.
func (r underAPost) comment(replyTo int, text string) int {
	update := r.users[0].Send(r.group, botsim.Draft{Text: text, ReplyTo: replyTo})
	id := r.group.Last().ID
	r.handle(update)
	return id
}

func (r underAPost) wantIn(thread int, message botsim.Message) {
	r.t.Helper()
	if !message.FromBot || message.Thread != thread {
		r.t.Errorf("want the bot's message in thread %d, got in %d: %v", thread, message.Thread, message)
	}
}

func TestAGameAskedForUnderAPostStaysThere(t *testing.T) {
	r := newDiscussion(t)
	post := r.post("Сыграем?")
	r.post("Другая новость")
	r.comment(post, "/new")
	_, join := r.Find(r.group, "Присоединиться")
	r.Press(r.users[1], r.group, "Присоединиться")
	m := r.matchOf(join, r.group, r.users...).begin()
	r.Say(r.users[0], r.group, "/table")
	m.win()
	r.Press(r.users[0], r.users[0].Private, "Реванш")
	r.Only(r.group, "[Присоединиться]")
	for _, message := range r.group.BotMessages()[1:] { // after the greeting
		r.wantIn(post, message)
	}
}

func TestAnAnswerAppearsUnderThePostWhereItWasAskedFor(t *testing.T) {
	r := newDiscussion(t)
	first, second := r.post("Сыграем?"), r.post("А теперь?")
	r.comment(first, "/rules")
	r.wantIn(first, r.group.Last())
	r.comment(r.comment(second, "как играть?"), "/help")
	r.wantIn(second, r.group.Last())
	r.Press(r.users[0], r.group, "Новая партия")
	r.wantIn(second, r.Only(r.group, "[Присоединиться]"))
	r.comment(first, "/new")
	r.wantIn(first, r.Only(r.group, "[Присоединиться]"))

	r.group.DeleteMessage(first)
	r.Say(r.users[0], r.group, "/table")
	r.WantText(r.group.Last(), "[Присоединиться]")
}

func TestOtherCompanionsBringNoSecondGreeting(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	group := r.Sim.NewChat(botsim.Supergroup, "Настолки", sasha)
	_, add := r.Find(sasha.Private, "Добавить в группу")
	r.handle(sasha.Follow(add.URL, group)...)
	r.handle(sasha.PromoteBot(group)...)
	r.handle(sasha.RestrictBot(group, botsim.Muted)...)
	r.handle(sasha.RestrictBot(group, botsim.Unrestricted)...)
	r.handle(sasha.Retitle(group, "Игры"), r.Sim.NewUser("Женя").Join(group))
	if len(group.BotMessages()) != 1 {
		t.Errorf("want one greeting, got %v", group.BotMessages())
	}
}

func TestTheWaysInWhichACommandArrives(t *testing.T) {
	r := newDiscussion(t)
	sasha, zhenya := r.users[0], r.users[1]
	send := func(draft botsim.Draft) func() []byte { return func() []byte { return sasha.Send(r.group, draft) } }
	with := func(field string) func() []byte {
		return func() []byte {
			return bytes.Replace(sasha.Say(r.group, "/help"), []byte(`"message":{`), []byte(`"message":{`+field+","), 1)
		}
	}
	for name, c := range map[string]struct {
		update   func() []byte
		answered bool
	}{
		"after a mention":         {send(botsim.Draft{Text: "@" + botsim.Username + ", /help"}), true},
		"with punctuation":        {send(botsim.Draft{Text: "/help!"}), true},
		"above more lines":        {send(botsim.Draft{Text: "/help\nпожалуйста"}), true},
		"as a caption":            {send(botsim.Draft{Text: "/help", Attachment: botsim.Photo}), true},
		"in reply to the bot":     {send(botsim.Draft{Text: "/help", ReplyTo: r.group.Last().ID}), true},
		"from an anonymous admin": {send(botsim.Draft{Text: "/help", As: r.group}), true},
		"on a channel's behalf":   {send(botsim.Draft{Text: "/help", As: r.channel}), true},

		"after another bot's mention": {send(botsim.Draft{Text: "@other_bot /help"}), false},
		"in the middle of a sentence": {send(botsim.Draft{Text: "напиши ему /help"}), false},
		"forwarded":                   {send(botsim.Draft{Text: "/help", ForwardedFrom: zhenya}), false},
		"through an inline bot":       {with(`"via_bot":{"id":99,"is_bot":true,"first_name":"Бот"}`), false},
		"as a channel's post":         {func() []byte { return r.channel.Post("/help") }, false},
		"as that post's copy": {func() []byte {
			_, update := r.channel.PostWithComments(r.group, "/help")
			return update
		}, false},
		"edited, and so answered before": {func() []byte {
			sasha.Say(r.group, "/help")
			return sasha.Edit(r.group.Last(), "/help ")
		}, false},
	} {
		r.pass(time.Minute)
		calls := r.callsOf(func() { r.handle(c.update()) })
		if answered := chattest.WritesTo(r.group, calls)+chattest.WritesTo(r.channel, calls) > 0; answered != c.answered {
			t.Errorf("%s: answered = %v", name, answered)
		}
	}
}

func TestAnAnonymousAdminIsAnAdminAndAChannelIsNot(t *testing.T) {
	r := newDiscussion(t)
	r.handle(r.users[0].Send(r.group, botsim.Draft{Text: "/settings", As: r.group}))
	r.WantText(r.group.Last(), "English")
	r.handle(r.users[1].Send(r.group, botsim.Draft{Text: "/settings Asia/Omsk", As: r.channel}))
	r.WantText(r.group.Last(), "не вижу, кто вы", "!Омск")
}

func TestWhateverIsSentInPrivateIsAnswered(t *testing.T) {
	r := newRig(t)
	sasha := r.User("Саша")
	for _, attachment := range []botsim.Attachment{botsim.Photo, botsim.Video, botsim.Document, botsim.Voice, botsim.Sticker, botsim.Dice} {
		r.handle(sasha.Send(sasha.Private, botsim.Draft{Attachment: attachment}))
		if !sasha.Private.Last().FromBot {
			t.Errorf("no answer to a %s", attachment)
		}
	}
}

func TestACommenterPlaysWithoutJoiningTheGroupAndIsLedBackToThePost(t *testing.T) {
	r := newRig(t)
	sasha := r.Users(1)[0]
	reader := r.Sim.NewUser("Женя") // no member, and has never written to the bot
	discussion := r.Group(botsim.Supergroup, "Обсуждение", sasha)
	post, _ := r.Sim.NewChat(botsim.Channel, "Канал", sasha).PostWithComments(discussion, "Играем?")
	r.handle(sasha.Send(discussion, botsim.Draft{Text: "/new", ReplyTo: post.ID}))
	r.pass(time.Minute)
	r.handle(reader.Follow(r.Press(reader, discussion, "Присоединиться").URL, nil)...)
	r.pass(time.Minute)
	r.Press(sasha, discussion, "Начать")

	waiting := sasha
	if _, found := reader.Private.Last().Button("В группу"); found {
		waiting = reader
	}
	if shown := r.followLinkToGroup(waiting); shown.Thread != post.ID || len(reader.Private.Last().Keyboard) == 0 {
		t.Errorf("the link leads to %v, and the reader has %v", shown, reader.Private.Last())
	}
}

func (r *rig) followLinkToGroup(waiting *botsim.User) botsim.Message {
	r.t.Helper()
	_, button := r.Find(waiting.Private, "В группу")
	shown, found := r.Sim.LinkedMessage(button.URL)
	if !found {
		r.t.Fatalf("%s leads to no message", button.URL)
	}
	return shown
}

func TestSomeoneWhoWritesAsAChannelIsToldThatTheBotCannotSeeWhoTheyAre(t *testing.T) {
	m := newRig(t).game(2)
	sasha := m.players[0]
	channel := m.Sim.NewChat(botsim.Channel, "Канал", sasha)
	for as, commands := range map[*botsim.Chat][]string{
		channel: {"/hand", "/leave", "/stop", "/settings"},
		m.chat:  {"/hand", "/leave"}, // an anonymous admin
	} {
		for _, command := range commands {
			m.pass(time.Minute)
			m.handle(sasha.Send(m.chat, botsim.Draft{Text: command, As: as}))
			m.WantText(m.chat.Last(), "не вижу, кто вы")
		}
	}
}

func TestAGameBegunInAPrivateTopicStaysThere(t *testing.T) {
	r := newRig(t)
	sasha := r.Users(1)[0]
	wantHandIn := func(topic int) {
		t.Helper()
		if hand := sasha.Private.Last(); hand.PhotoID == "" || hand.Topic != topic {
			t.Fatalf("topic %d, and not %d, has %v", hand.Topic, topic, hand)
		}
	}
	first := sasha.Private.NewTopic()
	r.handle(sasha.Send(sasha.Private, botsim.Draft{Text: "/new", Topic: first}))
	r.Press(sasha, sasha.Private, "Начать:")
	wantHandIn(first)
	second := sasha.Private.NewTopic()
	r.handle(sasha.Send(sasha.Private, botsim.Draft{Text: "/hand", Topic: second}))
	wantHandIn(second)

	r.Say(sasha, sasha.Private, "/hand")
	wantHandIn(0)
}

func TestAnAdminBotHearsOfABanThatHasNoServiceMessage(t *testing.T) {
	m := newRig(t).game(3)
	admin, banned := m.players[0], m.players[2]
	m.handle(admin.PromoteBot(m.chat)...)
	_, err := telegram.New(botsim.Token, botsim.URL, m.Sim.Client()).Updates(t.Context(), 0, 0) // which names the kinds wanted
	m.must(err)
	m.handle(admin.BanUnannounced(m.chat, banned)...)
	m.WantText(banned.Private.Last(), "больше не в этой группе", "!В руке")
}
