package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// spellHistory writes each move as seat:painting:lacks:smears:cards, or as
// seat:cards if its position follows from the move before.
func spellHistory(history []Event) string {
	entries := make([]string, len(history))
	for n, e := range history {
		position := spellPosition(e)
		if n > 0 && position == positionAfter(history[n-1]) {
			entries[n] = fmt.Sprintf("%d:%s", e.Seat, e.Cards)
		} else {
			entries[n] = fmt.Sprintf("%d:%s:%s", e.Seat, position, e.Cards)
		}
	}
	return strings.Join(entries, ",")
}

func spellPosition(e Event) string { return fmt.Sprintf("%s:%s:%d", e.Painting, e.Lacks, e.Smeared) }

func positionAfter(e Event) string {
	if e.Smear {
		e.Smeared++
	} else {
		e.Lacks = e.Lacks.Minus(e.Cards)
	}
	return spellPosition(e)
}

func parseHistory(text string) ([]Event, error) {
	var history []Event
	for entry := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		omitsPosition := strings.Count(entry, ":") == 1
		if omitsPosition && len(history) > 0 {
			seat, cards, _ := strings.Cut(entry, ":")
			previous := history[len(history)-1]
			entry = seat + ":" + positionAfter(previous) + ":" + cards
		}
		event, err := parseEvent(entry)
		if err != nil {
			return nil, err
		}
		history = append(history, event)
	}
	return history, nil
}

func parseEvent(entry string) (Event, error) {
	parts := strings.Split(entry, ":")
	if len(parts) != 5 {
		return Event{}, fmt.Errorf("%q is not seat:painting:lacks:smears:cards", entry)
	}
	seat, seatErr := strconv.ParseUint(parts[0], 10, 8)
	painting, paintingErr := parseMasterpiece(parts[1])
	lacks, lacksErr := ParseCards(parts[2])
	smears, smearsErr := strconv.ParseUint(parts[3], 10, 8)
	cards, cardsErr := ParseCards(parts[4])
	if err := errors.Join(seatErr, paintingErr, lacksErr, smearsErr, cardsErr); err != nil {
		return Event{}, err
	}
	move := NewMove(cards, lacks)
	possible := smears < RuinousSmears && cards.Count() <= HandSize && painting.Needs().Contains(lacks)
	if !possible || !slices.Contains(LegalMoves(cards, lacks), move) {
		return Event{}, fmt.Errorf("%q is no legal move", entry)
	}
	return Event{Move: move, Seat: int(seat), Painting: painting, Lacks: lacks, Smeared: int(smears)}, nil
}
