package input

// Verb is what a command, a button or a service message asks for. These are only
// the names, which screens need too. Each verb is described in feature/verbs.go.
type Verb string

// The commands. Those that concern a game take its number as their Value.
const (
	StartCommand    Verb = "/start" // Value is a deep link's payload
	NewCommand      Verb = "/new"
	TableCommand    Verb = "/table"
	HandCommand     Verb = "/hand"
	LeaveCommand    Verb = "/leave"
	StopCommand     Verb = "/stop"
	RulesCommand    Verb = "/rules"
	HelpCommand     Verb = "/help"
	StatsCommand    Verb = "/stats"
	SettingsCommand Verb = "/settings" // Value may be a time zone
	StatusCommand   Verb = "/status"   // in private only

	// Text is anything else that a person sends in private.
	Text Verb = "text"
)

// The news that service messages bring.
const (
	Added      Verb = "added"       // the bot, to a group
	BotAllowed Verb = "reachable"   // the bot may write to the chat again
	BotBarred  Verb = "unreachable" // it may not
	MemberGone Verb = "member-gone" // Number is who
	Migrated   Verb = "migrated"    // Number is the chat's new id
)

// The buttons of a game. Sent buttons stay in chats for years, so a verb's text and
// the meaning of its Number and Value never change.
const (
	Join        Verb = "join"
	Quit        Verb = "quit"
	Start       Verb = "start" // on the terms Value
	Split       Verb = "split" // an earlier release's «Два стола», which is now a Start
	StopWaiting Verb = "stop-waiting"
	Hire        Verb = "hire"         // the Number-th computer
	Level       Verb = "level"        // of computer Number is Value
	AskLevel    Verb = "ask-level"    // of computer Number
	ChooseLevel Verb = "choose-level" // as Level, in answer to AskLevel
	Fire        Verb = "fire"         // computer Number
	LobbyPace   Verb = "pace"         // Value
	LobbyGoal   Verb = "goal"         // Number
	Pair        Verb = "pair"         // with seat id Number

	Pick    Verb = "pick" // the [Selection] Value on turn Number
	Move    Verb = "move" // cards Value on turn Number
	Hint    Verb = "hint" // on turn Number
	Prompt  Verb = "prompt"
	Peek    Verb = "peek" // at one's own cards
	Nudge   Verb = "nudge"
	Replace Verb = "replace" // whoever has stalled on turn Number
	Back    Verb = "back"    // side Number
	AskPace Verb = "ask-pace"
	Rematch Verb = "rematch"
	Review  Verb = "review" // page Number, or 0 to open it

	Agree       Verb = "agree" // to call the game off
	Decline     Verb = "decline"
	AgreePace   Verb = "agree-pace" // Value, as for the next
	DeclinePace Verb = "decline-pace"
	TakeWin     Verb = "take-win"
	PlayOn      Verb = "play-on"
)

// The answers to a question about a game, which was put to user Number.
const (
	ShowTable Verb = "show-table"
	ShowHand  Verb = "show-hand"
	AskLeave  Verb = "ask-leave"
	AskStop   Verb = "ask-stop"
	Leave     Verb = "leave"
	Resign    Verb = "resign"
	Claim     Verb = "claim"
	CallOff   Verb = "call-off"   // Value may be OfLobby
	OfferPace Verb = "offer-pace" // Value
)

// OfLobby marks a button that must not outlive the lobby.
const OfLobby = "lobby"

// The buttons that belong to no game.
const (
	New          Verb = "new"
	Solo         Verb = "solo"      // against level Value, to goal Number or, with 0, the person's usual one
	SoloGoal     Verb = "solo-goal" // offer goal Number, against level Value or else the suggested one
	InviteFriend Verb = "invite-friend"
	Rules        Verb = "rules"
	CallMe       Verb = "call-me"
	Gallery      Verb = "gallery"
	Welcome      Verb = "welcome" // in language Value
	Dismiss      Verb = "dismiss" // a question put to user Number
	AskErase     Verb = "ask-erase"
	Erase        Verb = "erase" // the record stamped with Number

	Settings       Verb = "settings"
	Zones          Verb = "zones"
	ChooseLanguage Verb = "set-language" // Value, as for the next two
	ChoosePace     Verb = "set-pace"
	ChooseZone     Verb = "set-zone"
	ChooseGoal     Verb = "set-goal"    // Number
	ChooseStories  Verb = "set-stories" // Number is 1 for on

	// Unreadable is the verb of a tap whose data is not ours.
	Unreadable Verb = "unreadable"
)
