package records

import (
	"strings"

	"finaltouch/game"
)

// These are the steps from format 1 to format 2.

func gameTo2(record object) error {
	table := record.at("table")
	record["updates"] = table["updates"]
	table["goal"] = game.Goal
	table["handed"] = table["turn_began"]
	if table["hidden"] == true {
		table["retry"] = object{"at": table["touched"]}
	}
	ledgerTo2(record.at("delivery"))

	position, dealt := table["game"].(string)
	if !dealt {
		return nil
	}
	state, err := game.Parse(position)
	if err != nil {
		return err
	}
	// Only the last 16 moves were kept. They are all of a game that has had no more.
	var moves []string
	for _, event := range state.History() {
		moves = append(moves, event.Cards.String())
	}
	late := table.number("late") // a bit for each move, the latest lowest
	for n := range moves {
		ago := len(moves) - 1 - n
		if late>>ago&1 == 1 {
			moves[n] = strings.ToUpper(moves[n])
		}
	}
	table["moves"] = strings.Join(moves, " ")
	table["told"] = state.Played().Count()

	// When someone left was not kept, so they are credited with what their seat has now.
	seats, _ := table["seats"].([]any)
	for n, entry := range seats[:min(len(seats), game.MaxPlayers)] {
		if seat, _ := entry.(map[string]any); seat["away"] == "left" {
			seat["took"] = object{"money": state.Money[n], "finished": state.Finished[n], "ruined": state.Ruined[n]}
		}
	}
	return nil
}

func ledgerTo2(ledger object) {
	for name := range ledger.at("shown") {
		switch shown := ledger.at("shown").at(name); {
		case shown["redo"] != nil && shown["sum"] == nil:
			shown["doubt"] = "overwritten"
		case shown["redo"] != nil:
			shown["doubt"] = "threatened"
		}
	}
	for chat := range ledger.at("holds") {
		wait := ledger.at("holds").at(chat)
		wait["why"] = "flood"
		if wait["fails"] != nil {
			wait["why"] = "failure"
			wait["since"] = wait["until"]
		}
	}
}

// personTo2 lets the unstamped «Да, стереть» that may be in their chat work, once.
func personTo2(record object) error {
	record["erase_stamp"] = 1
	return nil
}
