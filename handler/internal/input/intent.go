package input

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
)

// Intent is a verb with its arguments.
type Intent struct {
	Verb   Verb
	GameID string
	Number int64
	Value  string
}

// Data writes the intent as a button's callback data.
func (i Intent) Data() string {
	return strings.Join([]string{string(i.Verb), i.GameID, strconv.FormatInt(i.Number, 10), i.Value}, ":")
}

func parseData(data string) Intent {
	parts := strings.Split(data, ":")
	if len(parts) != 4 {
		return Intent{Verb: Unreadable}
	}
	number, err := strconv.ParseInt(parts[2], 10, 64)
	i := Intent{Verb: Verb(parts[0]), GameID: parts[1], Number: number, Value: parts[3]}
	known := slices.Contains(gameButtons, i.Verb) && isGameID(i.GameID) || slices.Contains(otherButtons, i.Verb) && i.GameID == ""
	if err != nil || !known {
		return Intent{Verb: Unreadable}
	}
	return i
}

// Addressee returns the one user who may tap this button, or 0 if there is no such limit.
func (i Intent) Addressee() int64 {
	if i.Verb == Dismiss || slices.Contains(answers, i.Verb) {
		return i.Number
	}
	return 0
}

// InHand reports whether the button is one of a turn's.
func (i Intent) InHand() bool { return i.Verb == Pick || i.Verb == Move || i.Verb == Hint }

// Final reports whether what the button does, such as moving or dealing, cannot be undone.
func (i Intent) Final() bool {
	return slices.Contains([]Verb{
		Move, Hint, Replace, Agree, AgreePace, TakeWin, Claim, Leave, Resign, CallOff, Erase, Join, Start, Split, Rematch,
	}, i.Verb)
}

var gameNumber = regexp.MustCompile(`(?i)^(?:№|#|n|no\.?)? ?(\d{1,6})\b`)

// GameNumber reads the number that follows a command, as in "/table №2". It is 0 if there is none.
func (i Intent) GameNumber() int {
	found := gameNumber.FindStringSubmatch(i.Value)
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[1]) // it has only a few digits
	return number
}

// Move reads the turn and cards of a pick or a move. Nonsense reads as no cards.
func (i Intent) Move() table.Move {
	cards, _ := game.ParseCards(i.Value)
	return table.Move{Turn: int(i.Number), Cards: cards}
}

// Level reads the value as one of [table.Levels], or else returns 0.
func (i Intent) Level() ai.Level {
	for _, level := range table.Levels {
		if level.String() == i.Value {
			return level
		}
	}
	return 0
}

// Action returns the action of a button that needs nothing but its own data, or nil.
func (i Intent) Action() table.Action {
	switch i.Verb {
	case Quit:
		return table.Quit{}
	case Start:
		return table.Start{}
	case Hire:
		return table.Hire{Number: int(i.Number), Level: table.Levels[0]}
	case Level:
		return table.SetLevel{Computer: i.Number, Level: i.Level()}
	case Fire:
		return table.Fire{Computer: i.Number}
	case LobbyGoal:
		return table.SetGoal{Goal: int(i.Number)}
	case StopWaiting:
		return table.StopWaiting{}
	case LobbyPace:
		return table.SetPace{Pace: table.Pace(i.Value)}
	case Pair:
		return table.Pair{Partner: i.Number}
	case Leave:
		return table.Leave{}
	case Resign:
		return table.Resign{}
	case Agree, Decline:
		return table.Consent{Given: i.Verb == Agree}
	case AgreePace, DeclinePace:
		return table.PaceConsent{Pace: table.Pace(i.Value), Given: i.Verb == AgreePace}
	case OfferPace:
		return table.OfferPace{Pace: table.Pace(i.Value)}
	case Claim, TakeWin, PlayOn:
		return table.Claim{Win: i.Verb != PlayOn}
	case Nudge:
		return table.Nudge{}
	case Replace:
		return table.Replace{Turn: int(i.Number)}
	case Back:
		return table.Back{Side: int(i.Number)}
	default:
		return nil
	}
}
