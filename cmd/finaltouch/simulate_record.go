package main

import (
	"encoding/json"
	"fmt"
	"io"

	"finaltouch/game"
	"finaltouch/game/match"
)

// recordedMove is a line of the file that simulate --record writes.
type recordedMove struct {
	Game       int                `json:"game"`
	Seat       int                `json:"seat"`
	Hands      []map[string]uint8 `json:"hands"`
	Lacks      map[string]uint8   `json:"lacks"`
	Price      int                `json:"price"`
	Smears     int                `json:"smears"`
	Money      []int              `json:"money"`
	Improve    map[string]uint8   `json:"improve,omitempty"`
	Smear      string             `json:"smear,omitempty"`
	MoneyAfter []int              `json:"money_after"`
	Winners    []int              `json:"winners"`
}

// recordGame replays a game and writes a line for each move.
func recordGame(w io.Writer, number int, played match.Game) error {
	encoder := json.NewEncoder(w)
	state := played.Start
	for _, move := range played.Moves {
		before := state
		if err := state.Play(move); err != nil {
			return err
		}
		if err := encoder.Encode(recordMove(number, &before, move, &state)); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	return nil
}

func recordMove(number int, before *game.State, move game.Move, after *game.State) recordedMove {
	line := recordedMove{
		Game:       number,
		Seat:       before.Seat,
		Lacks:      countByColour(before.Lacks),
		Price:      before.Painting.Price(),
		Smears:     before.Smeared,
		Money:      before.Money[:before.Players],
		MoneyAfter: after.Money[:after.Players],
		Winners:    []int{}, // so that JSON has [] and not null
	}
	if move.Smear {
		line.Smear = move.Cards.List()[0].String()
	} else {
		line.Improve = countByColour(move.Cards)
	}
	for seat := range before.Players {
		line.Hands = append(line.Hands, countByColour(before.Hands[seat]))
		if after.Won[seat] {
			line.Winners = append(line.Winners, seat)
		}
	}
	return line
}

func countByColour(cards game.Cards) map[string]uint8 {
	counts := map[string]uint8{}
	for _, colour := range cards.List() {
		counts[colour.String()]++
	}
	return counts
}
