package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// checks are in order: a later one uses the messages of those before it.
func checks() []check {
	sendsAndEdits := []check{
		{"Sending a text", (*trial).sendText,
			"Players would get late answers or none. Send /start to the bot, check FINALTOUCH_OWNER, " +
				`and run "finaltouch doctor" without --live.`},
		{"Editing a text", (*trial).editText,
			"Lobbies and settings would not show their changes."},
		{"Uploading the largest picture", (*trial).upload,
			"Players would get text in place of pictures. A proxy or a relay on the way may stall large calls."},
		{"Reading back the caption's formatting", (*trial).readEntities,
			"Without text_mention a player is not called by name, and without date_time deadlines are not in the reader's zone."},
		{"Reading back the buttons", (*trial).readButtons,
			"Players could not tell their cards apart, or could not move."},
		{"Sending the picture again by its id", (*trial).sendByID,
			"Every picture would be uploaded for each chat, and hands would come later."},
		{"Editing a caption", (*trial).editCaption,
			"A tapped card would not be ticked."},
		{"Replacing a picture by an upload", (*trial).editByUpload,
			"The table would not follow the moves."},
		{"Replacing a picture by an id", (*trial).editByID,
			"The table would follow the moves late, or not at all."},
		{"Turning a text into a picture", (*trial).textToPhoto,
			"A lobby would be posted anew when its game begins."},
		{"Deleting a message", (*trial).deleteOne,
			"Old hands and tables would pile up in the chats."},
		{"Replying to a message that is gone", (*trial).replyToDeleted,
			"A game in the comments of a deleted post would fall silent."},
	}
	return append(sendsAndEdits, refusalChecks()...)
}

// LargestPicture draws the largest picture that the bot sends: a full gallery.
func LargestPicture() ([]byte, error) {
	const all = game.Collection(1<<game.Masterpieces - 1) // a bit for each painting
	return picture.Collection(words.Default, all)
}

// inTime fails if the bot itself would have given up on a call that began at that time.
func inTime(began time.Time) (string, error) {
	took := time.Since(began)
	if took >= telegram.CallTimeout {
		return "", fmt.Errorf("too slow: it took %.1f s, and the bot waits %.0f s", took.Seconds(), telegram.CallTimeout.Seconds())
	}
	return fmt.Sprintf("%.1f s", took.Seconds()), nil
}

func (t *trial) sendText(ctx context.Context) (detail string, err error) {
	began := time.Now()
	t.text, _, err = t.send(ctx, telegram.Address{}, t.sample("text"), telegram.Photo{})
	if err != nil {
		return "", err
	}
	return inTime(began)
}

const editedText = "text, edited"

func (t *trial) editText(ctx context.Context) (string, error) {
	if err := t.client.Edit(ctx, t.text, false, t.sample(editedText)); err != nil {
		return "", err
	}
	return "", t.shows(editedText, false)
}

func (t *trial) upload(ctx context.Context) (string, error) {
	jpeg, err := LargestPicture()
	if err != nil {
		return "", err
	}
	began := time.Now()
	t.photo, t.photoID, err = t.send(ctx, telegram.Address{}, t.sample("picture"), telegram.Photo{JPEG: jpeg})
	if err != nil {
		return "", err
	}
	t.uploaded = t.replies.message()
	if t.photoID == "" {
		return "", errors.New("the picture got no id")
	}
	took, err := inTime(began)
	return fmt.Sprintf("%d KB in %s", len(jpeg)/1000, took), err
}

func (t *trial) readEntities(context.Context) (string, error) {
	if t.photo.ID == 0 {
		return "", errNotTried
	}
	return "", t.compareEntities(t.uploaded)
}

func (t *trial) readButtons(context.Context) (string, error) {
	if t.photo.ID == 0 {
		return "", errNotTried
	}
	return "", compareButtons(t.uploaded)
}

func (t *trial) sendByID(ctx context.Context) (string, error) {
	if t.photoID == "" {
		return "", errNotTried
	}
	const label = "picture by id"
	if _, _, err := t.send(ctx, telegram.Address{}, t.sample(label), telegram.Photo{ID: t.photoID}); err != nil {
		return "", err
	}
	return "", t.shows(label, true)
}

func (t *trial) editCaption(ctx context.Context) (string, error) {
	if t.photo.ID == 0 {
		return "", errNotTried
	}
	const label = "caption, edited"
	if err := t.client.Edit(ctx, t.photo, true, t.sample(label)); err != nil {
		return "", err
	}
	return "", t.shows(label, true)
}

func (t *trial) editByUpload(ctx context.Context) (string, error) {
	if t.photo.ID == 0 {
		return "", errNotTried
	}
	jpeg, err := picture.Rules(words.Default)
	if err != nil {
		return "", err
	}
	const label = "picture, replaced by an upload"
	began := time.Now()
	id, err := t.client.EditPhoto(ctx, t.photo, t.sample(label), telegram.Photo{JPEG: jpeg})
	if err != nil {
		return "", err
	}
	if id == t.photoID {
		return "", errors.New("the picture stayed as it was")
	}
	if err := t.shows(label, true); err != nil {
		return "", err
	}
	return inTime(began)
}

func (t *trial) editByID(ctx context.Context) (string, error) {
	return "", t.putPicture(ctx, t.photo, "picture, replaced by an id")
}

func (t *trial) textToPhoto(ctx context.Context) (string, error) {
	lobby, _, err := t.send(ctx, telegram.Address{}, t.sample("text, to become a picture"), telegram.Photo{})
	if err != nil {
		return "", err
	}
	return "", t.putPicture(ctx, lobby, "picture, once a text")
}

func (t *trial) putPicture(ctx context.Context, message telegram.Ref, label string) error {
	if t.photoID == "" {
		return errNotTried
	}
	if _, err := t.client.EditPhoto(ctx, message, t.sample(label), telegram.Photo{ID: t.photoID}); err != nil {
		return err
	}
	return t.shows(label, true)
}

func (t *trial) deleteOne(ctx context.Context) (string, error) {
	message, _, err := t.send(ctx, telegram.Address{}, t.sample("to be deleted"), telegram.Photo{})
	if err != nil {
		return "", err
	}
	if err := t.delete(ctx, message); err != nil {
		return "", err
	}
	t.toClean = t.toClean[:len(t.toClean)-1]
	t.deleted = message
	return "", nil
}

func (t *trial) replyToDeleted(ctx context.Context) (string, error) {
	if t.deleted.ID == 0 {
		return "", errNotTried
	}
	_, _, err := t.send(ctx, telegram.Address{Thread: t.deleted.ID}, t.sample("reply"), telegram.Photo{})
	return "", err
}
