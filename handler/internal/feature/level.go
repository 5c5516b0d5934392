package feature

import (
	"context"

	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
)

// askLevel shows all the levels for one of a lobby's computers.
func askLevel(_ context.Context, v *Visit) (Outcome, error) {
	if refusal := v.table.MaySetLevel(v.From, v.Number); refusal != table.Accepted {
		return refuseAt(v, v.table, refusal), nil
	}
	return reply(screen.AskLevel(v.Reader, v.table, v.Number)), nil
}

// chooseLevel takes the question away, unless it is still open and a bystander has tapped it.
func chooseLevel(_ context.Context, v *Visit) (Outcome, error) {
	o := apply(v, v.table, v.action())
	if o.Refusal == table.Accepted {
		o.Reply = screen.LevelChosen(v.Reader, v.Level())
	}
	if !v.table.InLobby() || v.table.Seats.Of(v.From.ID) != nil {
		o.Reply.Remove = v.Tapped()
	}
	return o, nil
}
