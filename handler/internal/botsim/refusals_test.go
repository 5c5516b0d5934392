package botsim_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/botsim"
)

// refusal is a call and a part of the error that it must get; none, if empty.
type refusal struct {
	name, want string
	call       func(*world) error
}

func checkRefusals(t *testing.T, kind botsim.Kind, refusals []refusal) {
	for _, r := range refusals {
		t.Run(r.name, func(t *testing.T) { wantError(t, r.call(newWorld(t, kind)), r.want) })
	}
}

func TestLengthsAreCountedInUTF16AfterParsing(t *testing.T) {
	text, caption := strings.Repeat("🍀", 2048), strings.Repeat("🍀", 512)
	photo := picture(t, 4, 3)
	checkRefusals(t, botsim.Group, []refusal{
		{"longest text", "", func(w *world) error { return w.send(w.group, "<b>"+text+"</b>") }},
		{"long text", "message is too long", func(w *world) error { return w.send(w.group, text+"я") }},
		{"long edit", "MESSAGE_TOO_LONG", func(w *world) error { return w.editText(w.sent("x"), text+"я") }},
		{"blank text", "message text is empty", func(w *world) error { return w.send(w.group, "<b> </b>") }},
		{"half a letter", "UTF-8", func(w *world) error { return w.send(w.group, "я"[:1]) }},
		{"longest caption", "", func(w *world) error { return w.sendPhoto(photo, caption) }},
		{"long caption", "message caption is too long", func(w *world) error { return w.sendPhoto(photo, caption+"я") }},
		{"long new caption", "MEDIA_CAPTION_TOO_LONG", func(w *world) error { return w.editCaption(w.sentPhoto(), caption+"я") }},
		{"long media caption", "MEDIA_CAPTION_TOO_LONG", func(w *world) error { return w.editMedia(w.sentPhoto(), photo, caption+"я") }},
	})
}

func TestBadHTMLIsRefused(t *testing.T) {
	for html, want := range map[string]string{
		"Аня <3 вас":      `Unsupported start tag "3" at byte offset 7`,
		"a<br>b":          `Unsupported start tag "br"`,
		"a <b":            "Unclosed start tag",
		`<a href="x>y</a`: "Unclosed start tag",
		"<b>a":            `Can't find end tag corresponding to start tag "b"`,
		"a</b>":           "Unexpected end tag",
		"<b>a</b":         "Unclosed end tag",
		"<b><i>a</b></i>": "Unmatched end tag",
		"<span>a</span>":  `Tag "span" must have class`,
		`<tg-time unix="1800000000" format="rt">a</tg-time>`: "Invalid date",
		`<tg-time format="t">a</tg-time>`:                    "Invalid date",
	} {
		w := newWorld(t, botsim.Group)
		wantError(t, w.send(w.group, html), "can't parse entities: "+want)
	}
}

func TestKeyboards(t *testing.T) {
	type button = models.InlineKeyboardButton
	withButton := func(b button) func(*world) error {
		return func(w *world) error { return w.sendButton(b) }
	}
	withMarkup := func(markup *models.InlineKeyboardMarkup) func(*world) error {
		return func(w *world) error {
			return w.sendWith(bot.SendMessageParams{ChatID: w.group.ID, Text: "x", ReplyMarkup: markup})
		}
	}
	checkRefusals(t, botsim.Group, []refusal{
		{"64 bytes", "", withButton(button{Text: "x", CallbackData: strings.Repeat("я", 32), Style: "danger"})},
		{"65 bytes", "BUTTON_DATA_INVALID", withButton(button{Text: "x", CallbackData: strings.Repeat("я", 32) + "a"})},
		{"disabled", "", withButton(button{Text: "x", Disabled: &models.DisabledButton{}})},
		{"disabled, with data", "BUTTON_TYPE_INVALID", withButton(button{Text: "x", CallbackData: "x", Disabled: &models.DisabledButton{}})},
		{"no action", "Text buttons are unallowed", withButton(button{Text: "x"})},
		{"no text", "must be non-empty", withButton(button{CallbackData: "x"})},
		{"style", "Invalid button style", withButton(button{Text: "x", CallbackData: "x", Style: "pink"})},
		{"address", "Wrong HTTP URL", withButton(button{Text: "x", URL: "javascript:alert(1)"})},
		{"null", "object expected as reply markup", withMarkup(nil)},
		{"null rows", `"inline_keyboard" must be of type Array`, withMarkup(&models.InlineKeyboardMarkup{})},
		{"a null row", "Array of Arrays", withMarkup(keyboard())},
		{"no rows", "", withMarkup(&models.InlineKeyboardMarkup{InlineKeyboard: [][]button{}})},
	})
}

func TestBadPhotosAreRefused(t *testing.T) {
	checkRefusals(t, botsim.Group, []refusal{
		{"empty", "file must be non-empty", func(w *world) error { return w.sendPhoto(nil, "") }},
		{"no picture", "IMAGE_PROCESS_FAILED", func(w *world) error { return w.sendPhoto([]byte("text"), "") }},
		{"narrow", "PHOTO_INVALID_DIMENSIONS", func(w *world) error { return w.sendPhoto(picture(t, 21, 1), "") }},
		{"file id", "wrong file identifier", func(w *world) error {
			return failure(w.api.SendPhoto(w.ctx, &bot.SendPhotoParams{ChatID: w.group.ID, Photo: &models.InputFileString{Data: "x"}}))
		}},
	})
}

func TestEditsAndDeletions(t *testing.T) {
	gone := func(w *world) botsim.Message { m := w.sent("x"); w.group.DeleteMessage(m.ID); return m }
	chatter := func(w *world) botsim.Message { w.sasha.Say(w.group, "привет"); return w.group.Last() }
	aged := func(w *world, age time.Duration) botsim.Message { m := w.sent("x"); w.skipped += age; return m }
	checkRefusals(t, botsim.Supergroup, []refusal{
		{"unchanged", "message is not modified", func(w *world) error { return w.editText(w.sent("<b>x</b>"), "<strong>x</strong>\n") }},
		{"formatting alone", "", func(w *world) error { return w.editText(w.sent("<b>x</b>"), "x") }},
		{"text of a photo", "there is no text", func(w *world) error { return w.editText(w.sentPhoto(), "y") }},
		{"caption of a text", "there is no caption", func(w *world) error { return w.editCaption(w.sent("x"), "y") }},
		{"edit a deleted one", "message to edit not found", func(w *world) error { return w.editText(gone(w), "y") }},
		{"delete a deleted one", "message to delete not found", func(w *world) error { return w.delete(gone(w)) }},
		{"reply to a deleted one", "message to be replied not found", func(w *world) error {
			return w.sendWith(bot.SendMessageParams{ChatID: w.group.ID, Text: "y", ReplyParameters: &models.ReplyParameters{MessageID: gone(w).ID}})
		}},
		{"edit chatter", "message can't be edited", func(w *world) error { return w.editText(chatter(w), "y") }},
		{"delete chatter", "message can't be deleted", func(w *world) error { return w.delete(chatter(w)) }},
		{"delete at 47 hours", "", func(w *world) error { return w.delete(aged(w, 47*time.Hour)) }},
		{"delete at 48 hours", "message can't be deleted", func(w *world) error { return w.delete(aged(w, 48*time.Hour)) }},
		{"edit at 48 hours", "", func(w *world) error { return w.editText(aged(w, 48*time.Hour), "y") }},
	})
}

func TestAccess(t *testing.T) {
	toSasha := func(change func(*botsim.User)) func(*world) error {
		return func(w *world) error { change(w.sasha); return w.send(w.sasha.Private, "x") }
	}
	toGroup := func(change func(*world)) func(*world) error {
		return func(w *world) error { change(w); return w.send(w.group, "x") }
	}
	toTopic := func(change func(*world, int)) func(*world) error {
		return func(w *world) error {
			topic := w.group.NewTopic()
			change(w, topic)
			return w.sendWith(bot.SendMessageParams{ChatID: w.group.ID, MessageThreadID: topic, Text: "x"})
		}
	}
	checkRefusals(t, botsim.Forum, []refusal{
		{"stranger", "forbidden, Forbidden: bot can't initiate", func(w *world) error { return w.send(w.zhenya.Private, "x") }},
		{"unknown", "chat not found", func(w *world) error { return w.sendWith(bot.SendMessageParams{ChatID: 5, Text: "x"}) }},
		{"blocked", "bot was blocked by the user", toSasha(func(u *botsim.User) { u.Block() })},
		{"unblocked", "", toSasha(func(u *botsim.User) { u.Block(); u.Unblock() })},
		{"deactivated", "user is deactivated", toSasha((*botsim.User).DeleteAccount)},
		{"kicked", "bot was kicked from the supergroup chat", toGroup(func(w *world) { w.sasha.RemoveBot(w.group) })},
		{"never added", "bot is not a member of the group chat", toGroup(func(w *world) { w.group = w.NewChat(botsim.Group, "x") })},
		{"deleted", "the group chat was deleted", toGroup(func(w *world) { w.group.Delete() })},
		{"muted", "not enough rights to send text", toGroup(func(w *world) { w.sasha.RestrictBot(w.group, botsim.Muted) })},
		{"edit while muted", "CHAT_WRITE_FORBIDDEN", func(w *world) error {
			m := w.sent("x")
			w.sasha.RestrictBot(w.group, botsim.Muted)
			return w.editText(m, "y")
		}},
		{"no photos", "not enough rights to send photos", func(w *world) error {
			w.sasha.RestrictBot(w.group, botsim.NoPhotos)
			wantError(w.tb, w.editMedia(w.sent("x"), picture(t, 4, 3), ""), "not enough rights to send photos")
			return w.sendPhoto(picture(t, 4, 3), "")
		}},
		{"closed topic", "TOPIC_CLOSED", toTopic(func(w *world, topic int) { w.sasha.CloseTopic(w.group, topic) })},
		{"reopened topic", "", toTopic(func(w *world, topic int) { w.sasha.CloseTopic(w.group, topic); w.sasha.ReopenTopic(w.group, topic) })},
		{"deleted topic", "message thread not found", toTopic(func(w *world, topic int) { w.group.DeleteTopic(topic) })},
	})
}

func TestAnswers(t *testing.T) {
	type params = bot.AnswerCallbackQueryParams
	after := func(wait time.Duration, answers ...params) func(*world) error {
		return func(w *world) (err error) {
			tap := w.sasha.Tap(w.sent("x"), "data")
			w.skipped += wait
			for _, answer := range answers {
				wantError(w.tb, err, "")
				err = w.answer(tap, answer)
			}
			return err
		}
	}
	checkRefusals(t, botsim.Group, []refusal{
		{"longest", "", after(0, params{Text: strings.Repeat("я", 200)})},
		{"long", "MESSAGE_TOO_LONG", after(0, params{Text: strings.Repeat("я", 201)})},
		{"twice", "query is too old", after(0, params{}, params{})},
		{"late", "query is too old", after(16*time.Second, params{})},
		{"deep link", "", after(0, params{URL: "t.me/" + botsim.Username + "?start=j_1"})},
		{"bad payload", "URL_INVALID", after(0, params{URL: "t.me/" + botsim.Username + "?start=j:1"})},
		{"another link", "URL_INVALID", after(0, params{URL: "https://t.me/other_bot?start=x"})},
	})
}

func TestUpgradeMovesSendsButNotEdits(t *testing.T) {
	w := newWorld(t, botsim.Group)
	old := w.sent("x")
	supergroup, updates := w.sasha.Upgrade(w.group)
	equal(t, "sign in the old chat", decode(t, updates[0]).Message.MigrateToChatID, supergroup.ID)
	equal(t, "sign in the new chat", decode(t, updates[1]).Message.MigrateFromChatID, w.group.ID)
	for _, err := range []error{w.send(w.group, "y"), w.delete(old)} {
		if moved, ok := errors.AsType[*bot.MigrateError](err); !ok || int64(moved.MigrateToChatID) != supergroup.ID {
			t.Errorf("got %v, want a migration to %d", err, supergroup.ID)
		}
	}
	wantError(t, w.editText(old, "y"), "")
	wantError(t, w.send(supergroup, "y"), "")
}

func TestAGroupTakesTwentyWritesAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botsim.Group)
		for range 10 {
			wantError(t, w.editText(w.sent("x"), "y"), "")
			time.Sleep(time.Second)
		}
		wantError(t, w.send(w.group, "x"), "retry_after 50")
		wantError(t, w.send(w.sasha.Private, "x"), "")
		time.Sleep(50 * time.Second)
		wantError(t, w.send(w.group, "x"), "")
	})
}
