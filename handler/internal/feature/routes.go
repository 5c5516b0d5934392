package feature

import "finaltouch/handler/internal/input"

// route says which feature serves a verb, by where it comes from.
type route struct {
	// game serves a game's own people, with no further admission.
	game feature
	// group and private serve all else. Where there is none, the button is an old one.
	group, private feature

	news      bool // a service message, which asks for nothing
	forAnyone bool // it is served even outside a private bot's allowed groups
	opens     bool // it begins a game
	talks     bool // a button that brings a new message in private, and so is rationed like a command
}

func (r route) in(group bool) feature {
	switch {
	case group && r.group != nil:
		return r.group
	case !group && r.private != nil:
		return r.private
	default:
		return oldButton
	}
}

func anywhere(f feature) route { return route{group: f, private: f} }

// routeOf gives a button that is not listed the action that its own data names.
func routeOf(verb input.Verb) route {
	if r, listed := routes[verb]; listed {
		return r
	}
	if (input.Intent{Verb: verb}).Action() != nil {
		return route{game: act}
	}
	return route{}
}

var routes = map[input.Verb]route{
	input.StartCommand:    {group: startInGroup, private: start},
	input.NewCommand:      {group: newLobby, private: askOpponent, opens: true},
	input.TableCommand:    {group: tableCommand, private: showHands},
	input.HandCommand:     {group: handCommand, private: showHands},
	input.LeaveCommand:    anywhere(leaveCommand),
	input.StopCommand:     anywhere(stopCommand),
	input.RulesCommand:    anywhere(rules),
	input.HelpCommand:     anywhere(help),
	input.StatsCommand:    {group: leaderboard, private: career},
	input.SettingsCommand: anywhere(settings),
	input.StatusCommand:   {private: status, forAnyone: true},
	input.Text:            {private: notUnderstood},

	input.Added:       {group: added, news: true},
	input.Reachable:   {group: reachable, private: reachable, news: true},
	input.Unreachable: {group: unreachable, private: unreachable, news: true, forAnyone: true},
	input.MemberGone:  {group: memberGone, news: true, forAnyone: true},
	input.Migrated:    {group: migrated, news: true},

	input.Join:    {game: join},
	input.Start:   {game: startGame},
	input.Split:   {game: split},
	input.Rematch: {group: rematch, private: rematch, opens: true},

	input.Pick:   {game: pick},
	input.Move:   {game: move},
	input.Hint:   {game: hint},
	input.Prompt: {game: prompt},
	input.Peek:   {game: peek},
	input.Nudge:  {game: nudge},
	input.Review: {game: review, talks: true},
	input.Back:   {game: back},

	input.ShowTable: {game: chooseTable},
	input.ShowHand:  {game: chooseHand},
	input.AskLeave:  {game: chooseToLeave},
	input.AskStop:   {game: chooseToStop},
	input.AskPace:   {game: askPace, talks: true},
	input.Leave:     {game: confirm},
	input.Resign:    {game: confirm},
	input.Claim:     {game: confirm},
	input.OfferPace: {game: confirm},
	input.CallOff:   {game: callOff},
	input.Agree:     {game: agree},
	input.AgreePace: {game: agree},
	input.Dismiss:   anywhere(dismiss),

	input.New:      {group: newLobby, private: askOpponent, opens: true, talks: true},
	input.Solo:     {private: solo, opens: true},
	input.SoloGoal: {private: soloGoal},
	input.CallMe:   {group: callMe},
	input.Rules:    {group: rulesPopUp, private: rules, talks: true},
	input.Welcome:  {private: welcomeIn},
	input.Gallery:  {private: career, talks: true},
	input.AskErase: {private: askErase},
	input.Erase:    {private: erase},

	input.Settings:       anywhere(settings),
	input.Zones:          anywhere(settings),
	input.ChooseLanguage: anywhere(settings),
	input.ChoosePace:     anywhere(settings),
	input.ChooseZone:     anywhere(settings),
	input.ChooseGoal:     anywhere(settings),
	input.ChooseStories:  {group: settings},
}
