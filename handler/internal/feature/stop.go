package feature

import (
	"cmp"
	"context"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

func leaveCommand(ctx context.Context, v *Visit) (Outcome, error) {
	ask := func(t *table.Table) Outcome {
		o := askLeave(v, t)
		if t.InLobby() && v.InGroup() {
			return o.saying(screen.Reply{}) // the lobby itself shows it
		}
		return o
	}
	return gameCommand{
		prefer: []tableTest{playedBy(v.From.ID), seating(v.From.ID)},
		run:    ask,
		answer: input.AskLeave,
	}.serve(ctx, v)
}

func chooseToLeave(_ context.Context, v *Visit) (Outcome, error) {
	return inPlace(askLeave(v, v.table)), nil
}

// askLeave has a player confirm that they leave a game. A lobby they leave at once,
// unless they are its host, with whom it closes.
func askLeave(v *Visit, t *table.Table) Outcome {
	switch refusal := t.AtPlay(v.From); {
	case t.Host() == v.From.ID:
		return reply(screen.AskStop(v.Reader, t))
	case t.InLobby():
		return apply(v, t, table.Quit{}).saying(screen.LeftLobby(v.Reader, t))
	case refusal != table.Accepted:
		return refuseAt(v, t, refusal)
	case !t.Seats.Plays(v.From.ID):
		return reply(screen.HandIsPrivate(v.Reader, t))
	default:
		return reply(screen.AskLeave(v.Reader, t))
	}
}

func stopCommand(ctx context.Context, v *Visit) (Outcome, error) {
	tables, err := candidates(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	plays := playedBy(v.From.ID)
	if len(tables) > 0 && len(filter(tables, plays)) == 0 {
		refusal := needAdmin(v, screen.NotYourGame)
		left := filter(tables, seating(v.From.ID))
		if refusal == screen.NotYourGame && len(left) > 0 { // so they are offered the way back
			return reply(screen.HandIsPrivate(v.Reader, left[len(left)-1])), nil
		}
		if refusal != table.Accepted {
			return refuse(v, refusal), nil
		}
	}
	return gameCommand{
		prefer: []tableTest{plays, every},
		run:    func(t *table.Table) Outcome { return reply(screen.AskStop(v.Reader, t)) },
		answer: input.AskStop,
	}.serve(ctx, v)
}

func chooseToStop(_ context.Context, v *Visit) (Outcome, error) {
	if !v.table.Open() {
		return reply(closeQuestion(v, screen.Reply{}, screen.Settled(v.Reader, v.table))), nil
	}
	return reply(screen.AskStop(v.Reader, v.table).InPlace()), nil
}

// needAdmin refuses all but an admin of the request's group: with a reason of the
// caller's, or else with the true one if Telegram will not say.
func needAdmin(v *Visit, otherwise table.Refusal) table.Refusal {
	if v.AnonymousAdmin {
		return table.Accepted
	}
	if !v.InGroup() {
		return otherwise
	}
	if v.From.ID == 0 {
		return screen.HiddenSender
	}
	switch admin, err := v.isAdmin(v.Chat, v.From.ID); {
	case admin:
		return table.Accepted
	case err != nil:
		return screen.CannotTell
	default:
		return otherwise
	}
}

func askPace(_ context.Context, v *Visit) (Outcome, error) {
	if refusal := v.table.AtPlay(v.From); refusal != table.Accepted {
		return refuseAt(v, v.table, refusal), nil
	}
	return reply(screen.AskPace(v.Reader, v.table)), nil
}

// confirm applies the answer to a question.
func confirm(_ context.Context, v *Visit) (Outcome, error) { return settle(v, v.action()), nil }

func callOff(_ context.Context, v *Visit) (Outcome, error) {
	action := table.CallOff{LobbyOnly: v.Value == input.OfLobby}
	if v.table.Open() && !v.table.Seats.Plays(v.From.ID) {
		if refusal := needAdmin(v, table.NeedsOpponent); refusal != table.Accepted {
			return refuseAt(v, v.table, refusal), nil
		}
		action.Admin = true
	}
	return settle(v, action), nil
}

// settle applies an answer, and closes its question unless a bystander has tapped it.
func settle(v *Visit, answer table.Action) Outcome {
	o := apply(v, v.table, answer)
	if o.Refusal != table.Spectator {
		o.Reply = closeQuestion(v, o.Reply, screen.Settled(v.Reader, o.after(v.table)))
	}
	return o
}

// closeQuestion adds the end of the tapped question to a reply. In a group the question is
// removed, and what came of it is a pop-up. In private that replaces it, since removing it could
// slide a hand with cards picked under the finger.
func closeQuestion(v *Visit, reply, outcome screen.Reply) screen.Reply {
	if !v.InGroup() {
		reply.Edit = outcome.Edit
		return reply
	}
	reply.Remove = v.Tapped()
	if reply.Note == "" {
		reply.Answer = outcome.Answer
	}
	return reply
}

// agree says so if the offer still waits for someone else.
func agree(_ context.Context, v *Visit) (Outcome, error) {
	o := apply(v, v.table, v.action())
	if o.after(v.table).Offer.By != 0 {
		return o.saying(screen.Agreed(v.Reader.Language)), nil
	}
	return o, nil
}

func dismiss(_ context.Context, v *Visit) (Outcome, error) {
	asked := cmp.Or(words.Language(v.Value), v.Reader.Language) // an earlier release's button names no language
	return reply(closeQuestion(v, screen.Reply{}, screen.Dismissed(asked))), nil
}
