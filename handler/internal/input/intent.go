package input

import (
	"regexp"
	"strconv"
	"strings"
	"time"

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

// Stamp returns the ending that tells a button's data when it was put on the screen.
func Stamp(shown time.Time) string { return ":" + strconv.FormatInt(shown.UnixMilli(), 36) }

// ParseData reads a button's data, and its stamp if it has one. Whether the verb is a
// known one is for package feature to say.
func ParseData(data string) (intent Intent, shown time.Time) {
	unreadable := Intent{Verb: Unreadable}
	parts := strings.Split(data, ":") // verb:game:number:value, and perhaps :stamp
	if len(parts) != 4 && len(parts) != 5 {
		return unreadable, shown
	}
	number, err := strconv.ParseInt(parts[2], 10, 64)
	gameID := parts[1]
	badGameID := gameID != "" && !isGameID(gameID)
	if err != nil || badGameID {
		return unreadable, shown
	}
	if len(parts) == 5 {
		milliseconds, _ := strconv.ParseInt(parts[4], 36, 64) // nonsense reads as long ago
		shown = time.UnixMilli(milliseconds)
	}
	return Intent{Verb: Verb(parts[0]), GameID: gameID, Number: number, Value: parts[3]}, shown
}

// InHand reports whether the button is one of a turn's.
func (i Intent) InHand() bool { return i.Verb == Pick || i.Verb == Move || i.Verb == Hint }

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
	spelt, _, _ := strings.Cut(i.Value, placesMark)
	cards, _ := game.ParseCards(spelt)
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
