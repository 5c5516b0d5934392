package handler

import (
	"context"
	"errors"

	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/telegram"
)

// post queues letters for a chat, and sends all that its limits allow now. The sweep sends
// the rest. If the store fails, they go at once: a reply needs nothing that is stored.
// It returns the last message that it sent.
func (h *Handler) post(ctx context.Context, chat int64, letters []ration.Letter, note func(*records.Replies, *records.Tx)) (last telegram.Ref, _ error) {
	var ready []ration.Letter
	faults := h.changeReplies(ctx, chat, func(r *records.Replies, tx *records.Tx) {
		note(r, tx)
		r.Add(tx.Now(), letters...)
		ready = r.Take(tx.Now())
	})
	if faults != nil {
		ready = letters
	}
	for n, letter := range ready {
		var err error
		if letter.Edits != 0 {
			err = h.api.Edit(ctx, telegram.Ref{Chat: chat, ID: letter.Edits}, letter.IsPhoto, letter.Content)
		} else {
			last, err = h.courier.Send(ctx, letter.To, letter.Content, letter.Picture)
		}
		faults = errors.Join(faults, err)
		if wait := telegram.RetryAfter(err); wait > 0 {
			putBack := func(r *records.Replies, tx *records.Tx) { r.Flooded(wait, tx.Now(), ready[n:]...) }
			return last, errors.Join(faults, h.changeReplies(ctx, chat, putBack))
		}
	}
	return last, faults
}

func (h *Handler) changeReplies(ctx context.Context, chat int64, change func(*records.Replies, *records.Tx)) error {
	_, err := h.commit(ctx, noUpdate, func(tx *records.Tx) error { return putReplies(ctx, tx, chat, change) })
	return err
}

func putReplies(ctx context.Context, tx *records.Tx, chat int64, change func(*records.Replies, *records.Tx)) error {
	r, err := tx.Replies(ctx, chat)
	if err != nil {
		return err
	}
	change(r, tx)
	r.Due = r.NextSend(tx.Now())
	tx.Put(r)
	return nil
}
