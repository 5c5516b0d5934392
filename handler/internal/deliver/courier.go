package deliver

import (
	"context"
	"errors"
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// photosRemembered bounds each of the two maps of photo ids.
const photosRemembered = 512

// PicturePause is how long every message goes in text after an upload has timed out and
// the text sent in its place has arrived.
// Some networks stall large calls only, and each try costs a whole time-out.
const PicturePause = 5 * time.Minute

// Courier makes the calls. It remembers the ids that Telegram gives to pictures, so
// that each is uploaded once. It is safe for concurrent use.
type Courier struct {
	API *telegram.Client
	Now func() time.Time

	mu            sync.Mutex
	recent, older map[string]string // by picture key; the older are dropped when the recent fill up
	pictureHung   time.Time         // see PicturePause
}

// PhotoID returns the id of a picture that has been uploaded, or "".
func (c *Courier) PhotoID(key string) string {
	c.mu.Lock()
	id, isRecent := c.recent[key]
	old := c.older[key]
	c.mu.Unlock()
	if !isRecent && old != "" {
		c.Remember(key, old)
		return old
	}
	return id
}

// Remember notes a picture's id, or with "" that the one it had is no good.
func (c *Courier) Remember(key, id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent == nil || len(c.recent) >= photosRemembered {
		c.older = c.recent
		c.recent = map[string]string{}
	}
	c.recent[key] = id
}

func (c *Courier) picturesPaused() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	sinceHung := c.Now().Sub(c.pictureHung).Abs() // the clock may have stepped back
	return sinceHung < PicturePause
}

// noteFallback starts the [PicturePause] if a picture timed out and its text then went through.
// If the text fails too, the trouble is with the chat or the network, and not with pictures.
func (c *Courier) noteFallback(pictureErr, textErr error) {
	if telegram.KindOf(pictureErr) != telegram.TimedOut || textErr != nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pictureHung = c.Now()
}

// photoCall is a send or an edit with a photo. It returns the photo's id.
type photoCall func(telegram.Photo) (string, error)

// show hands a picture to a call: by its id if it has one that is still good, and
// otherwise drawn. If done is false, the caller should try text alone, which might succeed.
func (c *Courier) show(picture *Picture, call photoCall) (done bool, err error) {
	if picture == nil || c.picturesPaused() {
		return false, nil
	}
	id := c.PhotoID(picture.Key)
	if id != "" {
		_, err = call(telegram.Photo{ID: id})
	}
	kind := telegram.KindOf(err)
	idRefused := kind == telegram.BadFile || kind == telegram.Rejected
	if id == "" || idRefused {
		jpeg, drawErr := picture.Draw()
		if drawErr != nil {
			return false, drawErr
		}
		id, err = call(telegram.Photo{JPEG: jpeg})
		if id != "" {
			c.Remember(picture.Key, id)
		}
		if telegram.KindOf(err) == telegram.TimedOut {
			// An upload may time out because of its size, so text is worth a try.
			// That is not so after a call by id, which is no larger than a text.
			return false, err
		}
	}
	switch telegram.KindOf(err) {
	case telegram.NoPhotos, telegram.Rejected, telegram.BadFile, telegram.Unknown:
		return false, err
	default:
		return true, err
	}
}

// Send posts a message that no ledger keeps track of, without its picture if need
// be. It has been sent if it has an id, whatever went wrong on the way.
func (c *Courier) Send(
	ctx context.Context, to telegram.Address, content telegram.Content, picture *Picture,
) (sent telegram.Ref, err error) {
	send := func(photo telegram.Photo) (id string, err error) {
		sent, id, err = c.API.Send(ctx, to, content, photo)
		return id, err
	}
	done, pictureErr := c.show(picture, send)
	if done {
		return sent, pictureErr
	}
	_, err = send(telegram.Photo{})
	c.noteFallback(pictureErr, err)
	return sent, errors.Join(err, pictureErr)
}

// Edit changes a message that no ledger keeps track of. With a nil picture, or one that
// cannot be shown, the message keeps whatever picture it has.
func (c *Courier) Edit(ctx context.Context, message telegram.Ref, isPhoto bool, content telegram.Content, picture *Picture) error {
	done, pictureErr := c.show(picture, func(photo telegram.Photo) (string, error) {
		return c.API.EditPhoto(ctx, message, content, photo)
	})
	if done {
		return pictureErr
	}
	if picture != nil {
		content.Text = content.Words(false) // the old picture no longer tells what the words leave out
	}
	err := c.API.Edit(ctx, message, isPhoto, content)
	c.noteFallback(pictureErr, err)
	return errors.Join(err, pictureErr)
}
