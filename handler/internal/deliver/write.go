package deliver

import (
	"context"
	"errors"
	"sync"
	"time"

	"finaltouch/handler/internal/telegram"
)

// write is one attempt to fill a slot.
type write struct {
	slot          Slot
	before, after Shown
	photo         photoState

	// It waits for the write before it in its chat, and for the one before it with the same picture.
	afterInChat, afterUploader *write
	written, uploaded          signal

	skipped    bool // its chat was not worth trying
	err        error
	pictureErr error    // why the slot went without its picture
	replaced   *removal // of the message that a new one takes over from
}

// photoState is how a write is getting on with its picture.
type photoState int

const (
	photoUsable  photoState = iota
	photoGivenUp            // the slot goes in text
	photoMayLand            // it goes in text too, but the photo may yet land on that
)

// signal tells other goroutines, once, that something has happened.
type signal struct {
	fired <-chan struct{}
	fire  func() // may be called more than once
}

func newSignal() signal {
	fired := make(chan struct{})
	return signal{fired: fired, fire: sync.OnceFunc(func() { close(fired) })}
}

func newWrite(slot Slot, before Shown, now time.Time) *write {
	w := &write{slot: slot, before: before, written: newSignal(), uploaded: newSignal()}
	w.after = Shown{
		Ref:        telegram.Ref{Chat: slot.To.Chat},
		Generation: slot.Generation,
		Permanent:  slot.Permanent,
		Content:    Digest(slot.Content),
		Picture:    slot.pictureKey(before.Picture),
	}
	if before.Chat == slot.To.Chat {
		w.after.ID = before.ID
		w.after.IsPhoto = before.IsPhoto
	}
	if before.Recheck > now.Unix() {
		w.after.Doubt = AwaitsRecheck
		w.after.Recheck = before.Recheck
	}
	return w
}

func (w *write) edits() bool { return w.before.ID != 0 && w.before.fills(w.slot) }

func (w *write) wantsPhoto() bool {
	return w.slot.Picture != nil && (!w.edits() || w.editNeedsPhoto())
}

func (w *write) editNeedsPhoto() bool {
	switch {
	case w.slot.Picture == nil:
		return false
	case w.after.Picture != w.before.Picture:
		return true
	case w.before.IsPhoto:
		return w.before.Doubt != Certain // a stray edit may have changed it unnoticed
	default:
		// The picture failed before. New words bring a new try; a mere recheck does
		// not, or uploads that keep failing would ask for rechecks without end.
		return w.after.Content != w.before.Content
	}
}

func (w *write) run(ctx context.Context, r run) {
	defer w.uploaded.fire()
	defer w.written.fire()
	w.skipped = !w.awaitTurn()
	if w.skipped {
		return
	}
	if w.edits() {
		w.err = w.edit(ctx, r)
		if !needsNewMessage(w.err) {
			return
		}
	}
	w.replace(ctx, r)
}

// needsNewMessage reports whether sending anew might work where an edit has failed.
func needsNewMessage(editErr error) bool {
	kind := telegram.KindOf(editErr)
	return errors.Is(editErr, errStalePhoto) || kind == telegram.Uneditable || kind == telegram.Rejected
}

// awaitTurn waits for the writes that must go before this one.
// It reports false if the chat has just shown that a further call would only hang, or be refused.
func (w *write) awaitTurn() bool {
	previous := w.afterInChat
	if previous != nil {
		<-previous.written.fired
		why := reasonFor(previous.err)
		if previous.skipped || why == Flood || why == Silence {
			return false
		}
	}
	if w.afterUploader != nil {
		<-w.afterUploader.uploaded.fired
	}
	return true
}

// replace sends a new message, and removes the old one once that has worked. A write
// that has just waited for another's upload knows that Telegram is well, and makes
// up the time by doing both at once.
func (w *write) replace(ctx context.Context, r run) {
	var removing sync.WaitGroup
	defer removing.Wait()
	remove := func() {
		if w.replaced == nil && w.before.ID != 0 {
			w.replaced = &removal{message: w.before.Ref}
			removing.Go(func() { w.replaced.run(ctx, r) })
		}
	}
	waitedForUpload := w.afterUploader != nil && !w.edits()
	if waitedForUpload && r.PhotoID(w.slot.Picture.Key) != "" {
		remove()
	}
	w.err = w.send(ctx, r)
	w.written.fire()
	if w.err == nil {
		remove()
	}
}

var errStalePhoto = errors.New("the old photo cannot be replaced, and would mislead")

func (w *write) edit(ctx context.Context, r run) error {
	if w.editNeedsPhoto() {
		done, err := w.withPhoto(r, func(photo telegram.Photo) (string, error) {
			return r.API.EditPhoto(ctx, w.before.Ref, w.slot.Content, photo)
		})
		switch {
		case done:
			if err == nil {
				w.after.IsPhoto = true
			}
			return err
		case w.before.IsPhoto:
			return errStalePhoto
		case mayLand(err):
			w.photo = photoMayLand
		}
	}
	err := r.API.Edit(ctx, w.before.Ref, w.before.IsPhoto, w.slot.Content)
	r.noteFallback(w.pictureErr, err)
	return err
}

func (w *write) send(ctx context.Context, r run) error {
	send := func(photo telegram.Photo) (string, error) {
		sent, id, err := r.API.Send(ctx, w.slot.To, w.slot.Content, photo)
		if err == nil {
			w.after.Ref = sent
			w.after.IsPhoto = photo.ID != "" || photo.JPEG != nil
			// No stray edit can land on a new message.
			w.after.Doubt = Certain
			w.after.Recheck = 0
			w.photo = photoGivenUp
		}
		return id, err
	}
	done, err := w.withPhoto(r, send)
	if done {
		return err
	}
	_, err = send(telegram.Photo{})
	r.noteFallback(w.pictureErr, err)
	return err
}

// withPhoto is [Courier.show], unless the picture has been given up. It lets the next
// write with this picture go on as soon as there is an id for it, or no hope of one soon.
func (w *write) withPhoto(r run, call photoCall) (done bool, err error) {
	if w.photo != photoUsable {
		return false, nil
	}
	defer w.uploaded.fire()
	done, err = r.show(w.slot.Picture, func(photo telegram.Photo) (string, error) {
		if photo.ID != "" {
			w.uploaded.fire()
		}
		timer := time.AfterFunc(maxUploadWait, w.uploaded.fire)
		defer timer.Stop()
		return call(photo)
	})
	if !done {
		w.photo = photoGivenUp
		w.pictureErr = err
	}
	return done, err
}
