package feature

import (
	"context"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// act applies the action that a button's own data names.
func act(_ context.Context, v *Visit) (Outcome, error) { return apply(v, v.table, v.action()), nil }

// inHand refuses a turn's button that is forged in a group, where its answer would show the hand.
func inHand(v *Visit, do func() Outcome) (Outcome, error) {
	if v.Chat != v.From.ID {
		return refuseAt(v, v.table, table.Stale), nil
	}
	return do(), nil
}

func actInHand(_ context.Context, v *Visit) (Outcome, error) {
	return inHand(v, func() Outcome { return apply(v, v.table, v.action()) })
}

// pick shows the cards picked so far. They travel in the buttons, so nothing is written.
func pick(_ context.Context, v *Visit) (Outcome, error) {
	return inHand(v, func() Outcome {
		asked := v.Move()
		refusal := v.table.ToMove(v.From, asked.Turn)
		if asked.Cards.Count() > 0 {
			_, refusal = v.table.Legal(v.From, asked)
		}
		if refusal != table.Accepted {
			return refuseAt(v, v.table, refusal)
		}
		selection := input.ParseSelection(v.Value, v.table.Game.Hands[v.table.Game.Seat])
		return Outcome{Picked: new(screen.Picking(v.table, selection))}
	})
}

func prompt(_ context.Context, v *Visit) (Outcome, error) {
	if !v.table.Open() {
		return refuseAt(v, v.table, table.Ended), nil
	}
	return reply(screen.PickFirst(v.Reader.Language)), nil
}

func peek(_ context.Context, v *Visit) (Outcome, error) {
	if refusal := v.table.AtPlay(v.From); refusal != table.Accepted {
		return refuseAt(v, v.table, refusal), nil
	}
	return reply(screen.Peek(v.table, v.From.ID)), nil
}

func nudge(_ context.Context, v *Visit) (Outcome, error) {
	return apply(v, v.table, v.action()).saying(screen.Nudged(v.Reader.Language)), nil
}

func back(_ context.Context, v *Visit) (Outcome, error) {
	o := apply(v, v.table, v.action())
	if o.Refusal != table.Accepted {
		return o, nil
	}
	return o.saying(screen.Backed(v.Reader, v.table, int(v.Number))), nil
}
