package feature

import (
	"context"
	"slices"
	"strings"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// Admit finds where a request comes from, whether it is served, and by which feature.
// This is the one place that asks. Even with an error, the visit says how to apologise.
func Admit(ctx context.Context, env *Env, records Records, request input.Request) (*Visit, error) {
	v := &Visit{Request: request, env: env, records: records, Reader: screen.Reader{ID: request.From.ID, InGroup: request.InGroup()}}
	way := routeOf(request.Verb)
	if request.Verb == "" {
		return v, nil
	}

	// A game's own people are served for as long as it lasts, and a move reads nothing else.
	if err := findTable(ctx, v); err != nil || v.table != nil && way.game != nil {
		v.feature = way.game
		if to := v.Addressee(); to != 0 && to != v.From.ID {
			v.feature = notYours
		}
		return v, err
	}

	if forUs, err := findName(ctx, v, way); err != nil || !forUs {
		return v, err
	}
	if err := findChat(ctx, v); err != nil {
		return v, err
	}
	switch welcome, err := isWelcome(ctx, v); {
	case err != nil:
		return v, err
	case welcome || way.forAnyone:
		v.feature = way.in(v.InGroup())
	case !way.news: // with news no one has asked for anything, and a "new" group may be an allowed one, migrated
		v.feature = turnAway
	}
	return v, nil
}

// Rationed reports whether the request counts against the sender's replies.
func (v *Visit) Rationed() bool {
	way := routeOf(v.Verb)
	return v.feature != nil && (v.Typed || way.opens && v.InGroup() || way.talks && !v.InGroup())
}

// Decide runs the visit's feature.
func (v *Visit) Decide(ctx context.Context) (Outcome, error) {
	if v.feature == nil {
		return Outcome{}, nil
	}
	if v.Slipped && v.Final() {
		return refuse(v, table.TooQuick), nil
	}
	o, err := v.feature(ctx, v)
	// Whatever comes from a private chat, but for the news of its closing, shows that the bot may write there.
	if p := v.person; p != nil && !p.Started && v.Verb != input.Unreachable && o.Refusal != screen.Stranger {
		o.Incidental = len(o.Changed)+len(o.Opened)+len(o.Records) == 0 && o.Entry == nil
		p.Started, o.Records = true, append(o.Records, p)
	}
	return o, err
}

// findTable reads the game that a button names, if the tap is by one of its people or in its group.
func findTable(ctx context.Context, v *Visit) error {
	if v.GameID == "" {
		return nil
	}
	t, err := v.records.Table(ctx, v.GameID)
	if err != nil || t == nil || t.Seat(v.From.ID) == nil && t.Chat != v.Chat && !t.Expects(v.From.ID) {
		return err
	}
	preferences := t.Preferences
	if seat := t.Seat(v.From.ID); seat != nil && !v.InGroup() {
		preferences = seat.Or(preferences)
	}
	v.table, v.Reader.Language = t, words.Language(preferences.Language)
	v.Reader.Bot = v.env.Name.Confirm(ctx, v.records.Now(), t.Bot, v.Bot)
	return nil
}

// findName reports false for a command to another bot.
func findName(ctx context.Context, v *Visit, way route) (forUs bool, err error) {
	if way.news || v.Reader.Bot != "" {
		return true, nil
	}
	v.Reader.Bot, err = v.env.Name.Current(ctx, v.records.Now(), v.Bot)
	return !v.Typed || v.Bot == "" || strings.EqualFold(v.Bot, v.Reader.Bot), err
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
	if v.table != nil && !v.table.Solo() {
		v.group, err = v.records.Group(ctx, v.table.Group)
	}
	return err
}

// isWelcome keeps a private bot for its allowed groups and their players.
func isWelcome(ctx context.Context, v *Visit) (bool, error) {
	allowed := v.env.Allowed
	// A group is allowed by either of its ids, so that it stays so as a supergroup.
	allows := func(ids ...int64) bool {
		return slices.ContainsFunc(ids, func(id int64) bool { return slices.Contains(allowed, id) })
	}
	switch {
	case len(allowed) == 0:
		return true, nil
	case v.group != nil:
		return allows(v.group.ID, v.group.Chat) || v.Verb == input.Migrated && allows(v.Number), nil
	}
	_, invited := v.env.Signer.Invited(v.Value, v.From.ID)
	if invited || v.env.Signer.LinkedCall(v.Value, v.From.ID) != 0 {
		return true, nil
	}
	for _, id := range slices.Backward(v.person.Groups) {
		if group, err := v.records.Group(ctx, id); err != nil || allows(group.ID, group.Chat) {
			return err == nil, err
		}
	}
	// Open games can be played out, but must not let a stranger begin one after another.
	return len(v.person.Games) > 0 && !routeOf(v.Verb).opens, nil
}

func turnAway(_ context.Context, v *Visit) (Outcome, error) {
	return Outcome{Refusal: screen.Stranger, Reply: screen.TurnAway(v.Reader, v.Chat)}, nil
}

func notYours(_ context.Context, v *Visit) (Outcome, error) { return refuse(v, screen.NotYours), nil }

func oldButton(_ context.Context, v *Visit) (Outcome, error) { return refuse(v, screen.OldButton), nil }
