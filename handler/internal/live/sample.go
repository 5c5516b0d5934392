package live

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/go-telegram/bot/models"

	"finaltouch/handler/internal/telegram"
)

// sampleHTML is laid out like a hand's caption, with every tag that the bot uses.
// The emoji and the Cyrillic shift the offsets, which count UTF-16 units.
const sampleHTML = `🎨 <b>Проверка связи</b> · %s
<a href="tg://user?id=%d">Игрок &lt;&amp;&gt;</a>, <i>ваш ход</i> до <tg-time unix="%d" format="t">08:00 UTC</tg-time>
🟥🟨 <u>🟦</u> <code>finaltouch doctor</code>`

const (
	sampleTime = 1_800_000_000
	sampleName = "Игрок <&>"
)

// sampleEntities says which words of the sample must come back as what.
var sampleEntities = []struct {
	kind  models.MessageEntityType
	words string
}{
	{models.MessageEntityTypeBold, "Проверка связи"},
	{models.MessageEntityTypeTextMention, sampleName},
	{models.MessageEntityTypeItalic, "ваш ход"},
	{models.MessageEntityTypeDateTime, "08:00 UTC"},
	{models.MessageEntityTypeUnderline, "🟦"},
	{models.MessageEntityTypeCode, "finaltouch doctor"},
}

// sampleKeyboard has every kind of button. Their data means nothing to a running bot.
var sampleKeyboard = [][]telegram.Button{
	{
		{Text: "🟥", Data: "doctor", Style: telegram.Danger},
		{Text: "🟩", Data: "doctor", Style: telegram.Success},
		{Text: "🟦", Data: strings.Repeat("d", 64), Style: telegram.Primary}, // the longest that is allowed
	},
	{{Text: "Telegram", URL: "https://t.me/BotFather"}},
}

// sample returns the message, with a label that tells it from its other versions.
func (t *trial) sample(label string) telegram.Content {
	return telegram.Content{Text: fmt.Sprintf(sampleHTML, label, t.chat, sampleTime), Keyboard: sampleKeyboard}
}

func (t *trial) compareEntities(message models.Message) error {
	caption := utf16.Encode([]rune(message.Caption))
	var lost []string
	for _, want := range sampleEntities {
		matches := func(got models.MessageEntity) bool {
			return got.Type == want.kind && wordsOf(got, caption) == want.words && t.hasItsValue(got)
		}
		if !slices.ContainsFunc(message.CaptionEntities, matches) {
			lost = append(lost, string(want.kind))
		}
	}
	if len(lost) > 0 {
		return fmt.Errorf("these came back changed or not at all: %s", strings.Join(lost, ", "))
	}
	return nil
}

func wordsOf(entity models.MessageEntity, text []uint16) string {
	end := entity.Offset + entity.Length
	if entity.Offset < 0 || end < entity.Offset || end > len(text) {
		return ""
	}
	return string(utf16.Decode(text[entity.Offset:end]))
}

func (t *trial) hasItsValue(entity models.MessageEntity) bool {
	switch entity.Type {
	case models.MessageEntityTypeTextMention:
		return entity.User != nil && entity.User.ID == t.chat
	case models.MessageEntityTypeDateTime:
		return entity.UnixTime == sampleTime
	default:
		return true
	}
}

var errNoButtons = errors.New("the buttons are gone")

func compareButtons(message models.Message) error {
	if message.ReplyMarkup == nil {
		return errNoButtons
	}
	sameButton := func(got models.InlineKeyboardButton, want telegram.Button) bool {
		return want == telegram.Button{Text: got.Text, Data: got.CallbackData, URL: got.URL, Style: got.Style}
	}
	sameRow := func(got []models.InlineKeyboardButton, want []telegram.Button) bool {
		return slices.EqualFunc(got, want, sameButton)
	}
	if !slices.EqualFunc(message.ReplyMarkup.InlineKeyboard, sampleKeyboard, sameRow) {
		return errors.New("a button's label, data, link or colour came back changed")
	}
	return nil
}

// shows checks the message that the latest call has sent or edited.
func (t *trial) shows(label string, wantPhoto bool) error {
	message := t.replies.message()
	if !strings.Contains(message.Text+message.Caption, label) {
		return errors.New("the message does not have the new words")
	}
	if wantPhoto && len(message.Photo) == 0 {
		return errors.New("the message has no picture")
	}
	if message.ReplyMarkup == nil {
		return errNoButtons
	}
	return nil
}
