package botsim_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/botsim"
)

func TestTheBotIsRenamed(t *testing.T) {
	w := newWorld(t, botsim.Group)
	old := w.sent("лобби")
	w.SetUsername("forger_bot")
	me, err := w.api.GetMe(w.ctx)
	wantError(t, err, "")
	equal(t, "getMe", me.Username, "forger_bot")
	tap := w.zhenya.Tap(old, "join")
	equal(t, "an old message's sender", decode(t, tap.Update).CallbackQuery.Message.Message.From.Username, "forger_bot")

	const oldLink, newLink = "t.me/" + botsim.Username + "?start=j", "t.me/forger_bot?start=j"
	wantError(t, w.answer(tap, bot.AnswerCallbackQueryParams{URL: oldLink}), "URL_INVALID")
	wantError(t, w.answer(tap, bot.AnswerCallbackQueryParams{URL: newLink}), "")
	equal(t, "updates by the old link", len(w.zhenya.Follow(oldLink, nil)), 0)
	equal(t, "by the new one", decode(t, w.zhenya.Follow(newLink, nil)[0]).Message.Text, "/start j")
	equal(t, "to a group", decode(t, w.zhenya.Follow("t.me/forger_bot?startgroup", w.group)[0]).Message.Text, "/start@forger_bot")
}

func TestBannedAndHiddenMembers(t *testing.T) {
	w := newWorld(t, botsim.Supergroup)
	ask := func(id int64) string {
		member, err := w.api.GetChatMember(w.ctx, &bot.GetChatMemberParams{ChatID: w.group.ID, UserID: id})
		if err != nil {
			return err.Error()
		}
		return string(member.Type)
	}
	notice := decode(t, w.sasha.Ban(w.group, w.zhenya)).Message
	equal(t, "who banned whom", [2]int64{notice.From.ID, notice.LeftChatMember.ID}, [2]int64{w.sasha.ID, w.zhenya.ID})
	equal(t, "banned", ask(w.zhenya.ID), "kicked")

	w.group.HideMembers(true)
	equal(t, "the owner, hidden", ask(w.sasha.ID), "bad request, Bad Request: CHAT_ADMIN_REQUIRED")
	equal(t, "the bot itself", ask(w.BotID()), "member")
	valya := w.NewUser("Валя")
	w.group.Promote(valya)
	admins, err := w.api.GetChatAdministrators(w.ctx, &bot.GetChatAdministratorsParams{ChatID: w.group.ID})
	wantError(t, err, "")
	equal(t, "admins", fmt.Sprint(len(admins), admins[0].Owner.User.ID, admins[1].Administrator.User.ID), fmt.Sprint(2, w.sasha.ID, valya.ID))
	wantError(t, failure(w.api.GetChatAdministrators(w.ctx, &bot.GetChatAdministratorsParams{ChatID: w.sasha.ID})), "no administrators")

	equal(t, "promotion", decode(t, w.sasha.PromoteBot(w.group)[0]).MyChatMember.NewChatMember.Type, "administrator")
	equal(t, "the owner, to an admin", ask(w.sasha.ID), "creator")
}

func TestAnInvalidPeerLastsUntilThePersonWrites(t *testing.T) {
	w := newWorld(t, botsim.Group)
	w.sasha.InvalidatePeer()
	w.sasha.Say(w.group, "привет")
	wantError(t, w.send(w.sasha.Private, "x"), "bad request, Bad Request: PEER_ID_INVALID")
	w.sasha.Say(w.sasha.Private, "привет")
	wantError(t, w.send(w.sasha.Private, "x"), "")
}

func TestCommentsUnderAPost(t *testing.T) {
	w := newWorld(t, botsim.Supergroup)
	channel := w.NewChat(botsim.Channel, "Новости")
	post, update := channel.PostWithComments(w.group, "Играем?")
	m := decode(t, update).Message
	equal(t, "the copy", fmt.Sprint(m.From.ID, m.SenderChat.ID, m.ForwardOrigin.MessageOriginChannel.Chat.ID, m.IsAutomaticForward),
		fmt.Sprint(777000, channel.ID, channel.ID, true))

	place := func(m *models.Message) string {
		return fmt.Sprint(m.MessageThreadID, m.IsTopicMessage, m.ReplyToMessage.IsAutomaticForward, m.ReplyToMessage.ReplyToMessage)
	}
	direct := decode(t, w.sasha.Send(w.group, botsim.Draft{Text: "да", ReplyTo: post.ID})).Message
	equal(t, "a comment", place(direct), fmt.Sprint(post.ID, false, true, nil))
	nested := decode(t, w.zhenya.Send(w.group, botsim.Draft{Text: "/new", ReplyTo: direct.ID})).Message
	equal(t, "a reply to it", place(nested), fmt.Sprint(post.ID, false, false, nil))

	reply := func(optional bool) error {
		parameters := &models.ReplyParameters{MessageID: nested.ID, AllowSendingWithoutReply: optional}
		return w.sendWith(bot.SendMessageParams{ChatID: w.group.ID, Text: "лобби", ReplyParameters: parameters})
	}
	wantError(t, reply(true), "")
	lobby := w.group.Last()
	equal(t, "the bot's reply", [2]int{lobby.Thread, lobby.ReplyTo}, [2]int{post.ID, nested.ID})
	equal(t, "a tap on it", place(decode(t, w.sasha.Tap(lobby, "x").Update).CallbackQuery.Message.Message), fmt.Sprint(post.ID, false, false, nil))
	equal(t, "the thread of a plain message", w.sent("x").Thread, 0)
	wantError(t, w.sendWith(bot.SendMessageParams{ChatID: w.group.ID, Text: "x", MessageThreadID: post.ID}), "thread not found")

	w.group.DeleteMessage(nested.ID)
	wantError(t, reply(false), "message to be replied not found")
	wantError(t, reply(true), "")
	equal(t, "the thread without the target", w.group.Last().Thread, 0)
}

func TestAMessageInATopicRepliesToItsOpening(t *testing.T) {
	w := newWorld(t, botsim.Forum)
	topic := w.group.NewTopic()
	m := decode(t, w.sasha.Send(w.group, botsim.Draft{Text: "/new", Topic: topic})).Message
	equal(t, "the target", fmt.Sprint(m.ReplyToMessage.ID, m.ReplyToMessage.ForumTopicCreated != nil), fmt.Sprint(topic, true))
	w.sasha.CloseTopic(w.group, topic)
	reply := bot.SendMessageParams{ChatID: w.group.ID, Text: "x", ReplyParameters: &models.ReplyParameters{MessageID: m.ID}}
	wantError(t, w.sendWith(reply), "TOPIC_CLOSED")
}

func TestAnUpgradeLooksLikeBeingAdded(t *testing.T) {
	w := newWorld(t, botsim.Group)
	supergroup, _ := w.sasha.Upgrade(w.group)
	c := decode(t, w.sasha.UpgradeCompanion(supergroup)).MyChatMember
	equal(t, "the change", fmt.Sprintln(c.Chat.ID, c.OldChatMember.Type, c.NewChatMember.Type), fmt.Sprintln(supergroup.ID, "left member"))
}

func TestWhatTelegramMakesTappable(t *testing.T) {
	for html, want := range map[string]string{
		"🎨/leave, /new@some_bot.":                  "bot_command /leave, bot_command /new@some_bot",
		"Ход: @durov #победа $TON":                 "mention @durov, hashtag #победа, cashtag $TON",
		"<b>casino.com</b>, КАЗИНО.РФ! 10.0.0.1":   "url casino.com, url КАЗИНО.РФ, url 10.0.0.1",
		"См. https://t.me/a?b=/c#d. tg://settings": "url https://t.me/a?b=/c#d, url tg://settings",
		"a.b@mail.ru": "email a.b@mail.ru",
		"a/b /a/b /игра /newигра я@durov #1 $25 1.5":                                                                 "",
		"Конец.Начало и т.д. №2 $Ton":                                                                                "",
		`<code>/new</code> <a href="t.me/a">x.io</a>`:                                                                "",
		"/\u2060leave @\u2060durov #\u2060победа $\u2060TON casino.\u2060com casino\u2060.com a@\u2060mail.\u2060ru": "",
	} {
		m := newWorld(t, botsim.Group).sent(html)
		var found []string
		for _, e := range m.Entities {
			if e.Type != "bold" && e.Type != "code" && e.Type != "text_link" {
				found = append(found, string(e.Type)+" "+m.Tappable()[len(found)])
			}
		}
		equal(t, html, strings.Join(found, ", "), want)
	}
}

func TestAttachmentsAndForwards(t *testing.T) {
	w := newWorld(t, botsim.Group)
	for attachment, captioned := range map[botsim.Attachment]bool{
		botsim.Photo: true, botsim.Video: true, botsim.Document: true, botsim.Voice: true,
		botsim.Sticker: false, botsim.Dice: false, botsim.Location: false,
	} {
		var update struct{ Message map[string]any }
		wantError(t, json.Unmarshal(w.sasha.Send(w.group, botsim.Draft{Text: "/new", Attachment: attachment}), &update), "")
		has := func(field string) bool { return update.Message[field] != nil }
		equal(t, string(attachment), [4]bool{has(string(attachment)), has("text"), has("caption"), has("caption_entities")},
			[4]bool{true, false, captioned, captioned})
	}
	m := decode(t, w.sasha.Send(w.group, botsim.Draft{Text: "/leave", ForwardedFrom: w.zhenya})).Message
	equal(t, "sender and author", [2]int64{m.From.ID, m.ForwardOrigin.MessageOriginUser.SenderUser.ID}, [2]int64{w.sasha.ID, w.zhenya.ID})
}

func TestFileIDsSaveUploadsUntilTheyAreForgotten(t *testing.T) {
	w := newWorld(t, botsim.Group)
	first, second := w.sentPhoto(), w.sentPhoto()
	reuse := func(caption string) error {
		return failure(w.api.EditMessageMedia(w.ctx, &bot.EditMessageMediaParams{
			ChatID: second.Chat, MessageID: second.ID, Media: &models.InputMediaPhoto{Media: first.PhotoID, Caption: caption},
		}))
	}
	wantError(t, reuse("a"), "")
	wantError(t, reuse("a"), "message is not modified")
	calls := w.Calls()
	equal(t, "bytes", [2]int{calls[0].UploadedBytes, calls[2].UploadedBytes}, [2]int{len(first.Photo()), 0})
	w.ForgetPhotos()
	wantError(t, reuse("b"), "wrong file identifier")
	equal(t, "still shown", w.group.Last().PhotoID == first.PhotoID && bytes.Equal(w.group.Last().Photo(), first.Photo()), true)
}

func TestWaitingUpdatesAreCountedAndExpire(t *testing.T) {
	w := newWorld(t, botsim.Group)
	w.Queue(w.sasha.Tap(w.sent("x"), "x").Update, w.sasha.Say(w.group, "/new"))
	w.SetBacklog(10)
	w.FailWebhookAt("Connection timed out", time.Unix(1800000000, 0))
	for _, step := range []struct {
		age     time.Duration
		pending int
	}{{140 * time.Second, 12}, {151 * time.Second, 11}, {24*time.Hour + time.Second, 10}} {
		w.skipped = step.age
		info, err := w.api.GetWebhookInfo(w.ctx)
		wantError(t, err, "")
		equal(t, step.age.String(), [2]int{info.PendingUpdateCount, info.LastErrorDate}, [2]int{step.pending, 1800000000})
	}
}
