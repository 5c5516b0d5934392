package handler

import (
	"context"
	"errors"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// judge gives a request the benefit of the doubt if its chat's ration cannot be read.
func judge(ctx context.Context, tx *records.Tx, request input.Request) ration.Verdict {
	replies, err := tx.Replies(ctx, request.Chat)
	if err != nil {
		return ration.Answer
	}
	return replies.Judge(request.Chat, request.From.ID, tx.Now())
}

// overRation tells a person once that they ask too often. A tap is always told, which costs nothing.
func overRation(d decision, request input.Request) decision {
	if d.Refusal = screen.Rationed; d.verdict == ration.Warn || request.Tap != "" {
		d.Reply = screen.Refuse(d.reader, screen.Rationed)
	}
	return d
}

// replies returns the steps that answer the update itself.
func (h *Handler) replies(ctx context.Context, request input.Request, d decision) (steps []func() error) {
	reply := d.Reply
	answer := func() error { return h.api.Answer(ctx, request.Tap, reply.Answer) }
	if reply.Later != nil {
		return []func() error{func() error { return errors.Join(answer(), h.writeLater(ctx, request, d)) }}
	}
	if request.Tap != "" {
		steps = append(steps, answer)
	} else if reply.Note != "" && d.Refusal != table.Unchanged { // a command that is already so is best met with silence
		reply.Messages = append(reply.Messages, reply.NoteAsMessage())
	}
	if d.repaint != nil {
		steps = append(steps, func() error { return h.repaintHand(ctx, request, d) })
	}
	if reply.Remove.ID != 0 {
		steps = append(steps, func() error { return h.remove(ctx, reply.Remove, d.reader) })
	}
	if len(reply.Messages) > 0 || reply.Edit.Text != "" || d.verdict == ration.Answer || d.verdict == ration.Warn {
		steps = append(steps, func() error { return h.write(ctx, request, d, reply) })
	}
	return steps
}

func (h *Handler) writeLater(ctx context.Context, request input.Request, d decision) error {
	messages, err := d.Reply.Later(h.draw)
	return errors.Join(err, h.write(ctx, request, d, screen.Reply{Messages: messages}))
}

func (h *Handler) remove(ctx context.Context, message telegram.Ref, reader screen.Reader) error {
	_, err := h.api.Remove(ctx, message, screen.Epitaph(reader.Language))
	return err
}

// write posts a reply's edit and messages, and counts the request against its sender's ration.
func (h *Handler) write(ctx context.Context, request input.Request, d decision, reply screen.Reply) error {
	var letters []ration.Letter
	if reply.Edit.Text != "" {
		letters = append(letters, ration.Letter{To: request.Here(), Content: reply.Edit, Edits: request.Message, IsPhoto: request.IsPhoto})
	}
	for _, m := range reply.Messages {
		letters = append(letters, ration.Letter{To: request.Here(), Content: m.Content, Picture: m.Picture})
		if m.Fixed && h.courier.PhotoID(m.Picture.Key) == "" {
			defer h.recallPhoto(ctx, m.Picture)()
		}
	}
	last, err := h.post(ctx, request.Chat, letters, func(r *records.Replies, tx *records.Tx) { r.Count(request.From.ID, d.verdict, tx.Now()) })

	greets := slices.ContainsFunc(reply.Messages, func(m screen.Message) bool { return m.Greets })
	if !greets || last.ID == 0 || !telegram.IsSupergroup(last.Chat) {
		return err
	}
	needless := false
	_, noteErr := h.commit(ctx, request.UpdateID, func(tx *records.Tx) (err error) {
		needless, err = books.Greeted(ctx, tx, last)
		return err
	})
	if needless {
		noteErr = h.remove(ctx, last, d.reader)
	}
	return errors.Join(err, noteErr)
}

// recallPhoto gives the courier the stored id of a picture that never changes. It returns
// what stores the id that the picture has once it is sent. A failure only costs an upload.
func (h *Handler) recallPhoto(ctx context.Context, picture *deliver.Picture) (store func()) {
	tx := records.Begin(h.store, h.now())
	photo, err := tx.Photo(ctx, picture.Key)
	jpeg, drawErr := picture.Draw()
	if err != nil || drawErr != nil {
		return func() {}
	}
	sum := deliver.Digest(jpeg)
	if photo.Sum == sum {
		h.courier.Remember(picture.Key, photo.ID)
	}
	return func() {
		if id := h.courier.PhotoID(picture.Key); id != "" && id != photo.ID {
			photo.ID, photo.Sum = id, sum
			tx.Put(photo)
			_ = tx.Commit(ctx)
		}
	}
}
