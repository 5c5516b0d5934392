package handler

import (
	"context"
	"slices"

	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// countOnce is all that knows of repeated updates. Telegram repeats one whose handler
// failed or died, perhaps after its commit. The repeat takes over any delivery that the
// earlier try began, and drops the changes that it has made already.
func countOnce(ctx context.Context, tx *records.Tx, request input.Request, d *decision) error {
	repeated, err := wasOpened(ctx, tx, d.Opened)
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, r := range tx.LoadedLive() {
		resumed := r.Ledger().Resume(request.UpdateID, tx.Now())
		if resumed {
			tx.Put(r)
		}
		if !r.Saw(request.UpdateID) {
			continue
		}
		repeated = true
		if g, isGame := r.(*records.Game); isGame {
			seen[g.Table.ID] = true
		}
	}
	if !repeated {
		return nil
	}

	rest := feature.Outcome{Refusal: table.Unchanged, Reply: replyToRepeat(request, d), InOrder: d.InOrder}
	if d.ToAll {
		// The news may have taken several commits, and not reached every game yet.
		rest.Changed = slices.DeleteFunc(d.Changed, func(t table.Table) bool { return seen[t.ID] })
	}
	d.Outcome = rest
	return nil
}

// wasOpened reports whether a new table is stored already. Its id comes from the update, so a repeat gets the same.
func wasOpened(ctx context.Context, tx *records.Tx, opened []table.Table) (bool, error) {
	found := false
	for _, t := range opened {
		g, err := tx.Game(ctx, t.ID)
		if err != nil {
			return false, err
		}
		found = found || g.Exists()
	}
	return found, nil
}

// replyToRepeat keeps a reply that goes with the change, since the first try may have died
// before it replied. Any other is about the state that the change has left, and would only confuse.
func replyToRepeat(request input.Request, d *decision) screen.Reply {
	reply := d.Reply
	goesWithChange := d.ToAll || len(d.Changed)+len(d.Opened) > 0
	if !goesWithChange {
		reply = screen.Reply{Edit: d.Reply.Edit, Remove: d.Reply.Remove}
		reply.Link = d.Reply.Link
	}
	if request.Tap != "" && reply.Note == "" && reply.Link == "" {
		reply.Answer = screen.Refuse(d.reader, table.Unchanged).Answer
	}
	return reply
}
