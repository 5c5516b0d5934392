package feature_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"maps"
	"slices"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/reply"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// So that a test can read an outcome as a player would, and tap its buttons, the rig
// copies it straight into the chats. Every picture is a blank one.

func blankPhoto() ([]byte, error) {
	var photo bytes.Buffer
	err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	return photo.Bytes(), err
}

func drawBlank(picture.Scene) ([]byte, error) { return blankPhoto() }

func blankOut(p *deliver.Picture) *deliver.Picture {
	if p == nil {
		return nil
	}
	return &deliver.Picture{Key: p.Key, Draw: blankPhoto}
}

func (r *rig) showReply(request input.Request, reader screen.Reader, outcome feature.Outcome) {
	r.t.Helper()
	ctx := r.t.Context()
	answer := outcome.Reply
	answer.Edit.Picture = blankOut(answer.Edit.Picture)
	for n, message := range answer.Messages {
		answer.Messages[n].Picture = blankOut(message.Picture)
	}
	sender := reply.Sender{Courier: r.courier, Draw: drawBlank, Now: r.clock, Transact: r.transact}
	for _, step := range sender.Steps(ctx, request, reader, answer) {
		r.must(step())
	}
	if outcome.Picked != nil {
		r.must(r.env.API.Edit(ctx, request.Tapped(), request.IsPhoto, *outcome.Picked))
	}
}

func (r *rig) showRecords(changed []records.Live, cause input.Request) {
	r.t.Helper()
	for _, record := range changed {
		if r.shown[record.Key()] == nil {
			r.shown[record.Key()] = &deliver.Ledger{Shown: map[string]deliver.Shown{}}
		}
		ledger := r.shown[record.Key()]
		switch record := record.(type) {
		case *records.Puzzles:
			r.showSlots(ledger, screen.DailyPosts(&record.Board), cause)
		case *records.Game:
			wanted := screen.Wanted(&record.Table, r.now, drawBlank)
			r.showSlots(ledger, wanted, cause)
			if receipts := screen.Receipts(&record.Table, wanted, ledger); len(receipts) > 0 {
				next, _ := record.Table.Apply(table.Cause{Now: r.now}, receipts...) // news is never refused
				r.put(next)
			}
		}
	}
}

func (r *rig) showSlots(ledger *deliver.Ledger, wanted []deliver.Slot, cause input.Request) {
	r.t.Helper()
	for _, slot := range wanted {
		if !ledger.Shows(slot) {
			tappedHere := cause.Tap != "" && cause.Chat == slot.To.Chat
			ledger.Shown[slot.Name] = r.showSlot(ledger.Shown[slot.Name], slot, tappedHere)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(ledger.Shown)) {
		if _, isWanted := deliver.Find(wanted, name); isWanted {
			continue
		}
		if !ledger.Shown[name].Permanent {
			r.remove(ledger.Shown[name].Ref)
		}
		delete(ledger.Shown, name)
	}
}

func (r *rig) showSlot(shown deliver.Shown, slot deliver.Slot, tappedHere bool) deliver.Shown {
	r.t.Helper()
	content := slot.Content
	if tappedHere {
		content = feature.Stamp(content, r.now)
	}
	if shown.Chat == slot.To.Chat && shown.Generation == slot.Generation {
		r.must(r.courier.Edit(r.t.Context(), shown.Ref, shown.IsPhoto, content, blankOut(slot.Picture)))
	} else {
		r.remove(shown.Ref)
		sent, err := r.courier.Send(r.t.Context(), slot.To, content, blankOut(slot.Picture))
		r.must(err)
		shown = deliver.Shown{Ref: sent, Generation: slot.Generation}
	}
	shown.Content = deliver.Digest(slot.Content)
	shown.Permanent = slot.Permanent
	if slot.Picture != nil {
		shown.Picture = slot.Picture.Key
		shown.IsPhoto = true
	}
	return shown
}

func (r *rig) remove(message telegram.Ref) {
	if message.ID != 0 {
		r.Sim.Chat(message.Chat).DeleteMessage(message.ID)
	}
}

// callsOf returns the calls to Telegram that it takes to show what a step did.
func (r *rig) callsOf(step func()) []botsim.Call {
	r.Sim.TakeCalls()
	step()
	return r.Sim.TakeCalls()
}

// scene returns what the picture of the group's table would be drawn from.
func (m *match) scene() (scene picture.Scene) {
	m.t.Helper()
	wanted := screen.Wanted(m.state(), m.now, func(drawn picture.Scene) ([]byte, error) {
		scene = drawn
		return nil, nil
	})
	slot, _ := deliver.Find(wanted, "table")
	_, err := slot.Picture.Draw()
	m.must(err)
	return scene
}
