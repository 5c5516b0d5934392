package handler

import (
	"context"
	"errors"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// gamesPerCommit is how many games take the same news in one commit. Any more follow in the next.
const gamesPerCommit = 8

// decision is an outcome that has been committed, with what is left to do.
type decision struct {
	feature.Outcome
	reader  screen.Reader
	repaint *repaint
	// leased are the records that this handler must deliver.
	leased []records.Live
	// heldBack are the ids of games whose group messages may be waiting for their turn.
	heldBack []string
	// unsaved is why an incidental change was not stored.
	unsaved error
	// unfinished is set if more games are still to take the news.
	unfinished bool
}

// settle decides what a request changes, and commits that. Nothing is said in any chat yet.
func (h *Handler) settle(ctx context.Context, inquiry *feature.Inquiry) (decision, error) {
	var d decision
	attempt := func(tx *records.Tx) (err error) {
		d, err = h.decide(ctx, tx, inquiry)
		return err
	}
	leased, err := h.commit(ctx, originOf(inquiry.Request), attempt)
	for errors.Is(err, feature.ErrMustAsk) {
		inquiry.Ask(ctx)
		leased, err = h.commit(ctx, originOf(inquiry.Request), attempt)
	}
	if err != nil && !d.Incidental {
		return decision{reader: d.reader}, err
	}
	d.leased = leased
	d.unsaved = err
	return d, nil
}

// decide is one attempt: admit the request, run its feature, and put the outcome into the transaction.
func (h *Handler) decide(ctx context.Context, tx *records.Tx, inquiry *feature.Inquiry) (decision, error) {
	request := inquiry.Request
	visit, err := feature.Admit(ctx, h.env, tx, inquiry)
	d := decision{reader: visit.Reader}
	if err != nil {
		return d, err
	}
	d.Outcome, err = visit.Decide(ctx)
	if err != nil {
		return d, err
	}
	if err := countOnce(ctx, tx, request, &d); err != nil {
		return d, err
	}
	if len(d.Changed) > gamesPerCommit {
		d.Changed = d.Changed[:gamesPerCommit]
		d.unfinished = true
	}
	if d.Refusal == table.Unchanged && request.Tap == "" {
		d.Reply.Note = "" // a command that is already so is best met with silence
	}
	if err := enter(ctx, tx, request, d.Outcome); err != nil {
		return d, err
	}
	d.heldBack, err = findHeldBack(ctx, tx, request)
	if err != nil {
		return d, err
	}
	return d, h.mindHand(ctx, tx, request, &d)
}

// overRation refuses a request, and writes nothing. A tap is always told, which costs the chat nothing.
func (h *Handler) overRation(ctx context.Context, inquiry *feature.Inquiry, verdict ration.Verdict) decision {
	d := decision{Outcome: feature.Outcome{Refusal: screen.Rationed}}
	if verdict == ration.Ignore && inquiry.Tap == "" {
		return d
	}
	// This only finds the reader's language. If it fails, the default one will do.
	visit, _ := feature.Admit(ctx, h.env, records.Begin(h.store, h.now()), inquiry)
	d.reader = visit.Reader
	d.Reply = screen.Refuse(d.reader, screen.Rationed)
	return d
}

// enter puts an outcome, and all that follows from it, into the transaction.
func enter(ctx context.Context, tx *records.Tx, request input.Request, o feature.Outcome) error {
	for _, t := range slices.Concat(o.Changed, o.Opened) {
		g, err := tx.Game(ctx, t.ID)
		if err != nil {
			return err
		}
		g.See(request.UpdateID)
		g.Delivery.HeardFrom(request.Chat, tx.Now())
		if err := books.Enter(ctx, tx, g, t); err != nil {
			return err
		}
	}
	// An entry may change a live record too, such as a group's puzzle post.
	putBefore := len(tx.PutLive())
	for _, entry := range o.Entries {
		if err := entry(ctx, tx); err != nil {
			return err
		}
	}
	for _, r := range tx.PutLive()[putBefore:] {
		r.See(request.UpdateID)
		r.Ledger().HeardFrom(request.Chat, tx.Now())
	}
	return nil
}
