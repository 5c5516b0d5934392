package handler

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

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
	verdict ration.Verdict
	repaint *repaint
	leased  []*records.Game
	unsaved error // why an incidental change was not stored
	more    bool  // games are still to take the news
}

// Update handles one update, given as Telegram's JSON, and logs one line. It
// returns an error only if the update should be tried again.
func (h *Handler) Update(ctx context.Context, body []byte) error {
	defer h.tellOwner(ctx)
	began := time.Now()
	request, unreadable := input.Parse(body)
	request.Slipped = h.fingers.slipped(request, h.now())

	d, err := h.settle(ctx, request)
	if err != nil && (request.Tap != "" || !worthRetrying(err)) {
		d.Reply = apology(d.reader, err)
	}
	faults := h.carryOut(ctx, request, d)
	for rest := d; rest.more && err == nil; {
		rest, err = h.settle(ctx, request)
		faults = errors.Join(faults, together(h.deliveries(ctx, rest.leased, request.UpdateID)...))
	}

	h.logLine(ctx, "update", began, errors.Join(err, d.unsaved, faults),
		slog.Int64("update", request.UpdateID), slog.String("verb", string(request.Verb)), slog.Int64("chat", request.Chat),
		slog.String("game", request.GameID), slog.String("refusal", string(d.Refusal)), slog.Bool("readable", unreadable == nil))
	if !worthRetrying(err) {
		return nil
	}
	h.lastFault.Store(h.now().UnixMilli())
	return err
}

// settle decides what a request changes, and commits that. Nothing is said in any chat yet.
func (h *Handler) settle(ctx context.Context, request input.Request) (d decision, err error) {
	leased, err := h.commit(ctx, request.UpdateID, func(tx *records.Tx) (err error) {
		d, err = h.decide(ctx, tx, request)
		return err
	})
	if err != nil && !d.Incidental {
		return decision{reader: d.reader}, err
	}
	d.leased, d.unsaved = leased, err
	return d, nil
}

// decide is one attempt: admit, ration, run the feature, and put its outcome into the transaction.
func (h *Handler) decide(ctx context.Context, tx *records.Tx, request input.Request) (d decision, err error) {
	visit, err := feature.Admit(ctx, h.env, tx, request)
	if d.reader = visit.Reader; err != nil {
		return d, err
	}
	if visit.Rationed() {
		if d.verdict = judge(ctx, tx, request); d.verdict != ration.Answer {
			return overRation(d, request), nil
		}
	}
	if d.Outcome, err = visit.Decide(ctx); err != nil {
		return decision{reader: d.reader}, err
	}
	if err := countOnce(ctx, tx, request, &d); err != nil {
		return d, err
	}
	if d.Apart && len(d.Changed) > gamesPerCommit {
		d.Changed, d.more = d.Changed[:gamesPerCommit], true
	}
	if err := enter(ctx, tx, request, d.Outcome); err != nil {
		return d, err
	}
	return d, h.mindHand(ctx, tx, request, &d)
}

// countOnce is all that knows of repeated updates. It takes over any delivery that an
// earlier try began, and drops the changes that one has made already.
func countOnce(ctx context.Context, tx *records.Tx, request input.Request, d *decision) error {
	repeated := false
	for _, t := range d.Opened {
		g, err := tx.Game(ctx, t.ID) // the id comes from the update
		if err != nil {
			return err
		}
		repeated = repeated || g.Exists()
	}
	for _, g := range tx.LoadedGames() {
		if g.Delivery.Resume(request.UpdateID, tx.Now()) {
			tx.Put(g)
		}
		if g.Saw(request.UpdateID) && d.Apart {
			d.Changed = slices.DeleteFunc(d.Changed, func(t table.Table) bool { return t.ID == g.Table.ID })
		} else if g.Saw(request.UpdateID) {
			repeated = true
		}
	}
	if !repeated {
		return nil
	}
	// The first try may have died before it replied, so a reply that goes with the change still
	// stands. Any other is about the state that the change has left, and would only confuse.
	reply := d.Reply
	if len(d.Changed)+len(d.Opened) == 0 {
		reply = screen.Reply{Edit: d.Reply.Edit}
	}
	if request.Tap != "" && reply.Note+reply.Link == "" {
		reply.Answer = screen.Refuse(d.reader, table.Unchanged).Answer
	}
	d.Outcome = feature.Outcome{Refusal: table.Unchanged, Reply: reply}
	return nil
}

// enter puts an outcome, and all that follows from it, into the transaction.
func enter(ctx context.Context, tx *records.Tx, request input.Request, o feature.Outcome) error {
	for _, record := range o.Records {
		tx.Put(record)
	}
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
	if o.Entry == nil {
		return nil
	}
	return o.Entry(ctx, tx)
}

// carryOut answers the update and delivers its games' messages, all at once unless their order matters.
func (h *Handler) carryOut(ctx context.Context, request input.Request, d decision) error {
	replies, deliveries := h.replies(ctx, request, d), h.deliveries(ctx, d.leased, request.UpdateID)
	if !d.InOrder {
		return together(append(replies, deliveries...)...)
	}
	faults := together(replies...)
	for _, delivery := range deliveries {
		faults = errors.Join(faults, guarded(delivery))
	}
	return faults
}

func apology(reader screen.Reader, err error) screen.Reply {
	if worthRetrying(err) {
		return screen.Refuse(reader, screen.TryAgain)
	}
	return screen.Refuse(reader, screen.Broken)
}
