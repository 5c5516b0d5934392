package handler_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

const greetingText = "Мастерская открыта"

// underAPost is a channel's discussion group, with a post to comment on.
type underAPost struct {
	*world
	users          []*botsim.User
	channel, group *botsim.Chat
}

func newDiscussion(t *testing.T) underAPost {
	w := underAPost{world: newWorld(t)}
	w.users = w.world.users(2)
	w.channel, w.group = w.sim.NewChat(botsim.Channel, "Вернисаж", w.users[0]), w.world.group(botsim.Supergroup, "Обсуждение", w.users...)
	return w
}

func (w underAPost) post(text string) (thread int) {
	post, update := w.channel.PostWithComments(w.group, text)
	w.handle(update)
	return post.ID
}

// comment returns the comment's id.
func (w underAPost) comment(replyTo int, text string) int {
	update := w.users[0].Send(w.group, botsim.Draft{Text: text, ReplyTo: replyTo})
	id := w.group.Last().ID
	w.handle(update)
	return id
}

func (w underAPost) wantIn(thread int, message botsim.Message) {
	w.t.Helper()
	if !message.FromBot || message.Thread != thread {
		w.t.Errorf("want the bot's message in thread %d, got in %d: %v", thread, message.Thread, message)
	}
}

func TestAGameAskedForUnderAPostStaysThere(t *testing.T) {
	w := newDiscussion(t)
	post := w.post("Сыграем?")
	w.post("Другая новость")
	w.comment(post, "/new")
	_, join := w.find(w.group, "Присоединиться")
	w.press(w.users[1], w.group, "Присоединиться")
	m := w.matchOf(join, w.group, w.users...).begin()
	w.say(w.users[0], w.group, "/table")
	m.win()
	w.press(w.users[0], w.users[0].Private, "Реванш")
	w.only(w.group, "[Присоединиться]")
	for _, message := range w.group.BotMessages()[1:] { // after the greeting
		w.wantIn(post, message)
	}
}

func TestAnAnswerAppearsUnderThePostWhereItWasAskedFor(t *testing.T) {
	w := newDiscussion(t)
	first, second := w.post("Сыграем?"), w.post("А теперь?")
	w.comment(first, "/rules")
	w.wantIn(first, w.group.Last())
	w.comment(w.comment(second, "как играть?"), "/help")
	w.wantIn(second, w.group.Last())
	w.press(w.users[0], w.group, "Новая партия")
	w.wantIn(second, w.only(w.group, "[Присоединиться]"))
	w.comment(first, "/new")
	w.wantIn(first, w.only(w.group, "[Присоединиться]"))

	w.group.DeleteMessage(first)
	w.say(w.users[0], w.group, "/table")
	w.wantText(w.group.Last(), "[Присоединиться]")
}

func TestAnUpgradeBringsNoSecondGreeting(t *testing.T) {
	const inOldChat, inNewChat, companion = 0, 1, 2
	for _, order := range [][]int{
		{inOldChat, inNewChat, companion}, {inOldChat, companion, inNewChat}, {inNewChat, companion, inOldChat},
		{companion, inOldChat, inNewChat}, {companion, inNewChat, inOldChat}, {},
	} {
		t.Run(fmt.Sprint(order), func(t *testing.T) {
			w := newWorld(t)
			users := w.users(2)
			m := w.lobby(w.group(botsim.Group, "Настолки", users...), users...).begin()
			var signs [][]byte
			m.chat, signs = users[0].Upgrade(m.chat)
			signs = append(signs, users[0].UpgradeCompanion(m.chat))
			for _, n := range order {
				w.handle(signs[n])
			}
			if len(order) == 0 {
				w.handleAtOnce(signs...)
			}
			w.wantNone(m.chat, greetingText)
			m.table()

			w.handle(users[0].RemoveBot(m.chat)...)
			w.handle(users[0].AddBot(m.chat)...)
			w.only(m.chat, greetingText)
		})
	}
}

func TestOtherCompanionsBringNoSecondGreeting(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	group := w.sim.NewChat(botsim.Supergroup, "Настолки", sasha)
	_, add := w.find(sasha.Private, "Добавить в группу")
	w.handle(sasha.Follow(add.URL, group)...)
	w.handle(sasha.PromoteBot(group)...)
	w.handle(sasha.RestrictBot(group, botsim.Muted)...)
	w.handle(sasha.RestrictBot(group, botsim.Unrestricted)...)
	w.handle(sasha.Retitle(group, "Игры"), w.sim.NewUser("Женя").Join(group))
	if len(group.BotMessages()) != 1 {
		t.Errorf("want one greeting, got %v", group.BotMessages())
	}
}

func TestTheWaysInWhichACommandArrives(t *testing.T) {
	w := newDiscussion(t)
	sasha, zhenya := w.users[0], w.users[1]
	send := func(draft botsim.Draft) func() []byte { return func() []byte { return sasha.Send(w.group, draft) } }
	with := func(field string) func() []byte {
		return func() []byte {
			return bytes.Replace(sasha.Say(w.group, "/help"), []byte(`"message":{`), []byte(`"message":{`+field+","), 1)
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
		"in reply to the bot":     {send(botsim.Draft{Text: "/help", ReplyTo: w.group.Last().ID}), true},
		"from an anonymous admin": {send(botsim.Draft{Text: "/help", As: w.group}), true},
		"on a channel's behalf":   {send(botsim.Draft{Text: "/help", As: w.channel}), true},

		"after another bot's mention": {send(botsim.Draft{Text: "@other_bot /help"}), false},
		"in the middle of a sentence": {send(botsim.Draft{Text: "напиши ему /help"}), false},
		"forwarded":                   {send(botsim.Draft{Text: "/help", ForwardedFrom: zhenya}), false},
		"through an inline bot":       {with(`"via_bot":{"id":99,"is_bot":true,"first_name":"Бот"}`), false},
		"as a channel's post":         {func() []byte { return w.channel.Post("/help") }, false},
		"as that post's copy": {func() []byte {
			_, update := w.channel.PostWithComments(w.group, "/help")
			return update
		}, false},
		"edited, and so answered before": {func() []byte {
			sasha.Say(w.group, "/help")
			return sasha.Edit(w.group.Last(), "/help ")
		}, false},
	} {
		w.pass(time.Minute)
		calls, _, _ := w.cost(func() { w.handle(c.update()) })
		if answered := writesTo(w.group, calls)+writesTo(w.channel, calls) > 0; answered != c.answered {
			t.Errorf("%s: answered = %v", name, answered)
		}
	}
}

func TestAnAnonymousAdminIsAnAdminAndAChannelIsNot(t *testing.T) {
	w := newDiscussion(t)
	w.handle(w.users[0].Send(w.group, botsim.Draft{Text: "/settings", As: w.group}))
	w.wantText(w.group.Last(), "English")
	w.handle(w.users[1].Send(w.group, botsim.Draft{Text: "/settings Asia/Omsk", As: w.channel}))
	w.wantText(w.group.Last(), "не вижу, кто вы", "!Омск")
}

func TestWhateverIsSentInPrivateIsAnswered(t *testing.T) {
	w := newWorld(t)
	sasha := w.user("Саша")
	for _, attachment := range []botsim.Attachment{botsim.Photo, botsim.Video, botsim.Document, botsim.Voice, botsim.Sticker, botsim.Dice} {
		w.handle(sasha.Send(sasha.Private, botsim.Draft{Attachment: attachment}))
		if !sasha.Private.Last().FromBot {
			t.Errorf("no answer to a %s", attachment)
		}
	}
}
