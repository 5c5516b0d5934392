package live

import (
	"context"
	"errors"
	"strings"

	"finaltouch/handler/internal/telegram"
)

// refusalChecks provoke each refusal that the bot sorts by its words, and that
// a private chat can give. They touch no message but the trial's own.
func refusalChecks() []check {
	const unnoticed = "Such a mistake of the bot's would be tried again and again, and raise no alarm."
	return []check{
		{"An edit that changes nothing", expect(harmless, (*trial).editToTheSame),
			"The bot would keep repeating edits that are already shown."},
		{"An edit of a deleted message", expect(ofKind(telegram.Uneditable), (*trial).editDeleted),
			"A hand or a table that someone deleted would not come back."},
		{"A caption for a text", expect(ofKind(telegram.Uneditable), (*trial).captionForText),
			"An old message that cannot be deleted would keep its buttons."},
		{"A text for a picture", expect(ofKind(telegram.Uneditable), (*trial).textForPhoto),
			"A message that must become a text would stay as it is."},
		{"Deleting a deleted message", expect(harmless, (*trial).deleteAgain),
			"The bot would keep trying to delete what is gone."},
		{"A picture's id that is no good", expect(ofKind(telegram.BadFile), (*trial).sendBadID),
			"A picture that Telegram has forgotten would not be uploaded again."},
		{"A late answer to a tap", expect(harmless, (*trial).answerLate),
			"Players would notice nothing, but the log would fill with warnings."},
		{"A topic that does not exist", expect(harmless, (*trial).sendToNoTopic),
			"A player who deletes the topic of their game would get no more cards."},
		{"Broken formatting", expect(raisesAlarm, sending(telegram.Content{Text: "<b>doctor"})), unnoticed},
		{"A text that is too long", expect(raisesAlarm, sending(telegram.Content{Text: strings.Repeat("d", 4097)})), unnoticed},
		{"A button's data that is too long", expect(raisesAlarm, sending(overlongButton)), unnoticed},
	}
}

var overlongButton = telegram.Content{
	Text:     "doctor",
	Keyboard: [][]telegram.Button{{{Text: "doctor", Data: strings.Repeat("d", 65)}}},
}

// expect makes a check that passes if the bot reads the call's outcome as it should.
func expect(understood func(error) bool, call func(*trial, context.Context) error) step {
	return func(t *trial, ctx context.Context) (string, error) {
		refusalsBefore := t.replies.refusals
		err := call(t, ctx)
		accepted := t.replies.last.OK
		switch {
		case errors.Is(err, errNotTried):
			return "", err
		case understood(err) && t.replies.refusals == refusalsBefore:
			return "accepted, which does no harm", nil
		case understood(err):
			return "refused in words that the bot knows", nil
		case accepted:
			return "", errors.New("accepted, though the bot counts on a refusal")
		case err == nil:
			return "", errors.New("refused in words that the bot takes for success")
		default:
			return "", err
		}
	}
}

func harmless(err error) bool { return err == nil }

func ofKind(kind telegram.Kind) func(error) bool {
	return func(err error) bool { return telegram.KindOf(err) == kind }
}

func raisesAlarm(err error) bool {
	failure, isCall := errors.AsType[*telegram.Error](err)
	return isCall && failure.Kind == telegram.Rejected && failure.NeedsAPerson()
}

func sending(content telegram.Content) func(*trial, context.Context) error {
	return func(t *trial, ctx context.Context) error {
		_, _, err := t.send(ctx, telegram.Address{}, content, telegram.Photo{})
		return err
	}
}

func (t *trial) editToTheSame(ctx context.Context) error {
	return t.client.Edit(ctx, t.text, false, t.sample(editedText))
}

func (t *trial) editDeleted(ctx context.Context) error {
	if t.deleted.ID == 0 {
		return errNotTried
	}
	return t.client.Edit(ctx, t.deleted, false, t.sample("deleted"))
}

func (t *trial) captionForText(ctx context.Context) error {
	return t.client.Edit(ctx, t.text, true, t.sample("caption"))
}

func (t *trial) textForPhoto(ctx context.Context) error {
	if t.photo.ID == 0 {
		return errNotTried
	}
	return t.client.Edit(ctx, t.photo, false, t.sample("text"))
}

func (t *trial) deleteAgain(ctx context.Context) error {
	if t.deleted.ID == 0 {
		return errNotTried
	}
	return t.delete(ctx, t.deleted)
}

func (t *trial) sendBadID(ctx context.Context) error {
	_, _, err := t.send(ctx, telegram.Address{}, t.sample("no picture"), telegram.Photo{ID: "AgACAgIAAxkDAAnoSuchFile"})
	return err
}

func (t *trial) answerLate(ctx context.Context) error {
	return t.client.Answer(ctx, "1", telegram.Answer{})
}

func (t *trial) sendToNoTopic(ctx context.Context) error {
	const noTopic = 1<<30 - 1
	_, _, err := t.send(ctx, telegram.Address{Topic: noTopic}, t.sample("no topic"), telegram.Photo{})
	return err
}
