package feature

import (
	"cmp"
	"context"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// Admit finds where a request comes from, whether it is served, and by which feature.
// This is the one place that asks. Even with an error, the visit says how to apologise.
func Admit(ctx context.Context, env *Env, stored Records, inquiry *Inquiry) (*Visit, error) {
	v := &Visit{
		Inquiry: inquiry,
		Reader:  screen.Reader{ID: inquiry.From.ID, InGroup: inquiry.InGroup(), Bot: inquiry.botName},
		env:     env,
		records: stored,
		verb:    verbs[inquiry.Verb],
	}
	if v.Verb == "" {
		return v, nil
	}

	if err := findTable(ctx, v); err != nil {
		return v, err
	}
	if v.table != nil && v.verb.game != nil {
		// A game's own people are served for as long as it lasts, and a move reads nothing else.
		v.feature = v.verb.game
		return v, nil
	}

	if err := findChat(ctx, v); err != nil {
		return v, err
	}
	welcome, err := isWelcome(ctx, v)
	if err != nil {
		return v, err
	}
	switch {
	case welcome || v.verb.forAnyone:
		v.feature = v.verb.in(v.InGroup())
		if v.feature == nil {
			v.feature = oldButton
		}
	case v.verb.news:
		// No one has asked for anything, and a "new" group may be an allowed one, migrated.
	default:
		v.feature = turnAway
	}
	return v, nil
}

// Decide runs the visit's feature. It fails with [ErrMustAsk] if that needs answers from Telegram first.
func (v *Visit) Decide(ctx context.Context) (Outcome, error) {
	switch {
	case v.feature == nil:
		return Outcome{}, nil
	case v.verb.addressed && v.Number != 0 && v.Number != v.From.ID:
		return refuse(v, screen.NotYours), nil
	case isSlip(v.Request, v.records.Now()):
		return refuse(v, screen.TooQuick), nil
	}
	o, err := v.feature(ctx, v)
	if err != nil {
		return Outcome{}, err
	}
	if len(v.open) > 0 {
		return Outcome{}, ErrMustAsk
	}
	return noteStarted(v, o), nil
}

// noteStarted remembers that the bot may write to a person. Whatever comes from their
// private chat shows that, but for the news of its closing.
func noteStarted(v *Visit, o Outcome) Outcome {
	if v.person == nil || v.person.Started || v.Verb == input.BotBarred || o.Refusal != table.Accepted {
		return o
	}
	o.Incidental = len(o.Changed)+len(o.Opened)+len(o.Entries) == 0
	started := books.ChangePerson(v.Chat, func(p *records.Person) { p.Started = true })
	o.Entries = slices.Insert(o.Entries, 0, started)
	return o
}

// findTable reads the game that a button names, if the tap is by one of its people or in its group.
func findTable(ctx context.Context, v *Visit) error {
	if v.GameID == "" {
		return nil
	}
	t, err := v.records.Table(ctx, v.GameID)
	if err != nil || t == nil {
		return err
	}
	seat := t.Seats.Of(v.From.ID)
	if seat == nil && t.Place.Chat != v.Chat && !t.Lobby.Invites(v.From.ID) {
		return nil
	}
	v.table = t
	v.Reader.Language = languageAt(v, t)
	v.Reader.Bot = cmp.Or(v.Reader.Bot, t.Bot)
	return nil
}

// languageAt returns the language of a game's messages in the request's chat.
func languageAt(v *Visit, t *table.Table) words.Language {
	preferences := t.Settings.Preferences
	seat := t.Seats.Of(v.From.ID)
	if seat != nil && !v.InGroup() {
		preferences = seat.Or(preferences)
	}
	return words.Language(preferences.Language)
}

// findChat reads the record of the group, or of the person whose private chat this is.
// A group's game has its group read too, wherever its button was tapped.
func findChat(ctx context.Context, v *Visit) (err error) {
	if v.InGroup() {
		v.group, err = v.records.Group(ctx, v.Chat)
	} else {
		v.person, err = v.records.Person(ctx, v.Chat)
	}
	if err != nil {
		return err
	}
	v.Reader.Language = words.Language(settingsOf(v).Language)
	if v.table != nil && v.table.Place.Kind == table.InGroup {
		v.group, err = v.records.Group(ctx, v.table.Place.Group)
	}
	return err
}

// isWelcome keeps a private bot for its allowed groups and their players.
func isWelcome(ctx context.Context, v *Visit) (bool, error) {
	if len(v.env.Allowed) == 0 {
		return true, nil
	}
	if v.group != nil {
		becomesAllowed := v.Verb == input.Migrated && slices.Contains(v.env.Allowed, v.Number)
		return v.env.allows(v.group) || becomesAllowed, nil
	}
	_, invited := v.env.Signer.Invited(v.Value, v.From.ID)
	if invited || v.env.Signer.LinkedCall(v.Value, v.From.ID) != 0 {
		return true, nil
	}
	for _, id := range slices.Backward(v.person.Groups) {
		group, err := v.records.Group(ctx, id)
		if err != nil {
			return false, err
		}
		if v.env.allows(group) {
			return true, nil
		}
	}
	// Open games can be played out, but must not let a stranger begin one after another.
	_, joinsFriends := input.LinkedFriends(v.Value)
	return len(v.person.Games) > 0 && !v.verb.opens && !joinsFriends, nil
}

// allows accepts either of a group's ids, so that it stays allowed as a supergroup.
func (e *Env) allows(group *records.Group) bool {
	return slices.Contains(e.Allowed, group.ID) || slices.Contains(e.Allowed, group.Chat)
}

func turnAway(_ context.Context, v *Visit) (Outcome, error) {
	return Outcome{Refusal: screen.Stranger, Reply: screen.TurnAway(v.Reader, v.Chat)}, nil
}

func oldButton(_ context.Context, v *Visit) (Outcome, error) { return refuse(v, screen.OldButton), nil }
