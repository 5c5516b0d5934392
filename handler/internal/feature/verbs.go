package feature

import (
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
)

// verb is all that the bot knows of one command, button or piece of news.
type verb struct {
	// game serves a game's button, in any chat, if the game is found and the sender or the chat belongs to it.
	game feature
	// group and private serve any other request, by the chat that it came from.
	// A button that has no feature for its case is answered as out of date.
	group, private feature
	// action is what the button does to its table, if its own data says all.
	action func(input.Intent) table.Action
	// argument reads the words after a command. Without one they are dropped.
	argument argument

	// namesGame marks a button that has a game's id, though it has no game feature.
	namesGame bool
	// addressed marks an answer that only the user in its Number may give.
	addressed bool
	// irreversible marks a button that ignores a tap in its first moment on the screen: see slip.go.
	irreversible bool
	// opens marks what begins a game, which a private bot allows only to its own people.
	opens bool
	// forAnyone is served even outside a private bot's allowed groups.
	forAnyone bool

	// news comes from Telegram itself, and asks for nothing.
	news bool
	// unrationed is for moves and picks.
	unrationed bool
	// quiet marks a button that a group answers only with a pop-up or a live message, so that it costs no extra write there.
	quiet bool
}

var verbs = map[input.Verb]verb{
	// Commands.
	input.StartCommand:    {group: startInGroup, private: start, argument: payloadArgument},
	input.NewCommand:      {group: newLobby, private: askOpponent, opens: true},
	input.TableCommand:    {group: tableCommand, private: showHands, argument: gameNumberArgument},
	input.HandCommand:     {group: handCommand, private: showHands, argument: gameNumberArgument},
	input.LeaveCommand:    {group: leaveCommand, private: leaveCommand, argument: gameNumberArgument},
	input.StopCommand:     {group: stopCommand, private: stopCommand, argument: gameNumberArgument},
	input.RulesCommand:    {group: rules, private: rules},
	input.HelpCommand:     {group: help, private: help},
	input.StatsCommand:    {group: leaderboard, private: career},
	input.SettingsCommand: {group: settings, private: settings, argument: zoneArgument},
	input.PuzzleCommand:   {group: postPuzzle, private: solving(todaysPuzzle)},
	input.StatusCommand:   {private: status, forAnyone: true},
	input.Text:            {private: notUnderstood},

	// News.
	input.Added:      {group: added, news: true},
	input.BotAllowed: {group: reachable, private: reachable, news: true},
	input.BotBarred:  {group: unreachable, private: unreachable, news: true, forAnyone: true},
	input.MemberGone: {group: memberGone, news: true, forAnyone: true},
	input.Migrated:   {group: migrated, news: true},

	// A lobby's buttons.
	input.Join:        {game: join, private: lobbyGone, quiet: true, irreversible: true},
	input.Quit:        {game: quit, private: lobbyGone, action: always(table.Quit{}), quiet: true, irreversible: true},
	input.Start:       {game: startGame, action: startOnTerms, quiet: true, irreversible: true},
	input.Split:       {game: startGame, action: startOnTerms, quiet: true, irreversible: true},
	input.StopWaiting: {game: changeLobby, action: always(table.StopWaiting{}), quiet: true},
	input.Hire:        {game: changeLobby, action: hire, quiet: true},
	input.Level:       {game: changeLobby, action: setLevel, quiet: true},
	input.AskLevel:    {game: askLevel},
	input.ChooseLevel: {game: chooseLevel, action: setLevel},
	input.Fire:        {game: changeLobby, action: fire, quiet: true},
	input.LobbyPace:   {game: changeLobby, action: setPace, quiet: true},
	input.LobbyGoal:   {game: changeLobby, action: setGoal, quiet: true},
	input.Pair:        {game: changeLobby, action: pair, quiet: true},

	// The buttons of a game under way.
	input.Pick:        {game: pick, unrationed: true},
	input.Move:        {game: actInHand, action: move, unrationed: true, irreversible: true},
	input.Hint:        {game: actInHand, action: hint, quiet: true, irreversible: true},
	input.Prompt:      {game: prompt, quiet: true},
	input.Peek:        {game: peek, quiet: true},
	input.Nudge:       {game: nudge, action: always(table.Nudge{}), quiet: true},
	input.Replace:     {game: act, action: replace, quiet: true, irreversible: true},
	input.Back:        {game: back, action: backSide, quiet: true},
	input.AskPace:     {game: askPace},
	input.Agree:       {game: agree, action: always(table.Consent{Given: true}), quiet: true, irreversible: true},
	input.Decline:     {game: act, action: always(table.Consent{}), quiet: true},
	input.AgreePace:   {game: agree, action: agreePace, quiet: true, irreversible: true},
	input.DeclinePace: {game: act, action: declinePace, quiet: true},
	input.TakeWin:     {game: act, action: always(table.Claim{Win: true}), quiet: true, irreversible: true},
	input.PlayOn:      {game: act, action: always(table.Claim{}), quiet: true},

	// A result's buttons.
	input.Rematch: {group: rematch, private: rematch, namesGame: true, opens: true, irreversible: true},
	input.Review:  {game: review},

	// The answers to a question about a game.
	input.ShowTable: {game: chooseTable, addressed: true},
	input.ShowHand:  {game: chooseHand, addressed: true},
	input.AskLeave:  {game: chooseToLeave, addressed: true},
	input.AskStop:   {game: chooseToStop, addressed: true},
	input.Leave:     {game: confirm, action: always(table.Leave{}), addressed: true, irreversible: true},
	input.Resign:    {game: confirm, action: always(table.Resign{}), addressed: true, irreversible: true},
	input.Claim:     {game: confirm, action: always(table.Claim{Win: true}), addressed: true, irreversible: true},
	input.CallOff:   {game: callOff, addressed: true, irreversible: true},
	input.OfferPace: {game: confirm, action: offerPace, addressed: true},
	input.Dismiss:   {group: dismiss, private: dismiss, addressed: true},

	// The buttons that belong to no game.
	input.New:          {group: newLobby, private: askOpponent, opens: true},
	input.Solo:         {private: solo, opens: true, irreversible: true},
	input.SoloGoal:     {private: changeSoloOffer},
	input.InviteFriend: {private: inviteFriend, opens: true},
	input.CallMe:       {group: callMe, quiet: true},
	input.Rules:        {group: rulesPopUp, private: rules, quiet: true},
	input.Welcome:      {private: welcomeIn},
	input.Gallery:      {private: career},
	input.AskErase:     {private: askErase},
	input.Erase:        {private: erase, irreversible: true},
	input.Unreadable:   {quiet: true},

	// The buttons of puzzles and the lesson.
	input.PuzzleToday:    {private: solving(todaysPuzzle)},
	input.PuzzleExtra:    {private: solving(extraPuzzle)},
	input.PuzzleOpen:     {private: named(openPuzzle)},
	input.PuzzleHere:     {private: named(openPuzzleHere)},
	input.PuzzleSolution: {private: named(showSolution), irreversible: true},
	input.PuzzlePick:     {private: trying(pickInPuzzle), unrationed: true},
	input.PuzzleMove:     {private: trying(moveInPuzzle), unrationed: true, irreversible: true},
	input.PuzzlePrompt:   {private: solving(puzzlePrompt)},
	input.PuzzleSolve:    {group: takeUpPuzzle, quiet: true},
	input.PuzzleMornings: {group: setMornings, quiet: true},

	// The buttons of /settings.
	input.Settings:       {group: settings, private: settings},
	input.Zones:          {group: settings, private: settings},
	input.ChooseLanguage: {group: settings, private: settings},
	input.ChoosePace:     {group: settings, private: settings},
	input.ChooseZone:     {group: settings, private: settings},
	input.ChooseGoal:     {group: settings, private: settings},
	input.ChooseStories:  {group: settings},
}

// in returns the verb's feature for a group or a private chat, or nil.
func (v verb) in(group bool) feature {
	if group {
		return v.group
	}
	return v.private
}
