package feature

import (
	"context"
	"slices"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

// settingsOf returns the settings of the request's chat.
func settingsOf(v *Visit) table.Settings {
	if v.InGroup() {
		return v.group.Settings
	}
	return v.person.Settings
}

// settings serves /settings and its buttons.
func settings(ctx context.Context, v *Visit) (Outcome, error) {
	if v.InGroup() {
		if refusal := needAdmin(v, screen.AdminsOnly); refusal != table.Accepted {
			return refuse(v, refusal), nil
		}
	}
	if v.Verb == input.Zones {
		return reply(screen.Zones(v.Reader, settingsOf(v)).InPlace()), nil
	}
	chosen, refusal := choice(v, settingsOf(v))
	if refusal != table.Accepted {
		return refuse(v, refusal), nil
	}
	o, err := store(ctx, v, chosen)
	if v.InGroup() {
		group := *v.group
		group.Settings = chosen
		o.Reply = screen.GroupSettings(group.InForce())
	} else {
		o.Reply = screen.OwnSettings(chosen)
	}
	if !v.Typed {
		o.Reply = o.Reply.InPlace()
	}
	return o, err
}

// choice returns the settings with the request's choice among them. In private, an
// empty language or zone leaves it to each game's group.
func choice(v *Visit, s table.Settings) (table.Settings, table.Refusal) {
	leftToGroups := v.Value == "" && !v.InGroup()
	valid := true
	switch v.Verb {
	case input.SettingsCommand:
		if v.Value == "" {
			break
		}
		s.Zone, valid = zone.Parse(v.Value)
		if !valid {
			return s, screen.UnknownZone
		}
	case input.ChooseZone:
		s.Zone, valid = zone.Parse(v.Value)
		valid = valid || leftToGroups
	case input.ChooseLanguage:
		s.Language = v.Value
		valid = slices.Contains(words.Languages(), words.Language(v.Value)) || leftToGroups
	case input.ChoosePace:
		if !v.InGroup() {
			return s, screen.PaceInGroup
		}
		s.Pace = table.Pace(v.Value)
		valid = s.Pace.Valid()
	case input.ChooseGoal:
		s.Goal = int(v.Number)
		valid = slices.Contains(table.Goals, s.Goal)
	case input.ChooseStories:
		s.NoStories = v.Number == 0
	}
	if !valid {
		return s, screen.OldButton
	}
	return s, table.Accepted
}

// store keeps a chat's settings, and brings them into its open games, so that what
// /settings shows is what holds.
func store(ctx context.Context, v *Visit, s table.Settings) (Outcome, error) {
	var news table.Action = table.SetPreferences{Preferences: s.Preferences}
	keep := books.ChangePerson(v.Chat, func(p *records.Person) { p.Settings = s })
	if v.InGroup() {
		news = table.Reconfigure{Settings: s}
		keep = books.ChangeGroup(v.group.ID, func(g *records.Group) { g.Settings = s })
	}
	o, err := tellAll(ctx, v, news)
	if s != settingsOf(v) {
		o = o.entering(keep)
	}
	if v.InGroup() && s.Preferences != settingsOf(v).Preferences {
		o = o.entering(books.TellBoard(v.group.ID, func(b *daily.Board) { b.Preferences = s.Preferences }))
	}
	return o, err
}

// welcomeIn gives the welcome again in the language that the person has chosen on it.
func welcomeIn(ctx context.Context, v *Visit) (Outcome, error) {
	chosen := v.person.Settings
	chosen.Language = string(words.Language(v.Value).OrDefault())
	o, err := store(ctx, v, chosen)
	return o.saying(welcome(v, chosen).InPlace()), err
}
