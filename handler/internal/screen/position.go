package screen

import (
	"slices"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/telegram"
)

// positionView says in words what the picture of a game shows.
type positionView struct{ *voice }

// live puts the position between the two parts of a message: briefly under its
// picture, and in full where there is none.
func (v positionView) live(in bubble, rows keyboard, parts func(brevity) (head, foot string)) telegram.Content {
	caption := in.fit(rows, func(brief brevity) string {
		head, foot := parts(brief)
		return lines(head, brief.dropAt(noNeeds, v.needs()), foot)
	})
	head, foot := parts(inFull)
	return telegram.Content{Text: caption, Plain: lines(head, v.inWords(), foot), Keyboard: rows}
}

// needs is all that a player must know while the picture loads.
func (v positionView) needs() string {
	board := &v.table.Board
	return v.say("board.needs", "Cards", marks(board.Lacks), "Smears", board.Smeared, "Of", game.RuinousSmears)
}

// inWords says what the picture shows, for a message without one.
func (v positionView) inWords() string {
	now := v.table.Board.Painting
	next := v.table.Board.Next
	return lines(
		v.say("board.painting", "Title", v.title(now), "Price", now.Price(), "Ruined", now.RuinedPrice()),
		v.needs(),
		v.roundMoves(),
		v.say("board.next", "Title", v.title(next), "Price", next.Price(), "Cards", tally(next.Needs())),
		dotted(v.sides().score(v.table.Board.Money), v.say("board.goal", "Goal", v.table.Board.Goal())),
	)
}

// stakes notices a painting whose sale could end the game.
func (v positionView) stakes(brief brevity) string {
	if slices.Max(v.table.Board.Money[:])+v.table.Board.Painting.Price() < v.table.Board.Goal() {
		return ""
	}
	return brief.dropAt(noRemarks, v.say("board.decisive"))
}

// roundMoves says who has laid what on this painting, for a message without its picture.
func (v positionView) roundMoves() string {
	moves := v.table.Board.RoundMoves()
	if len(moves) == 0 {
		return ""
	}
	rows := []string{v.say("move.on_painting")}
	for seat := range v.table.Seats {
		var laid []string
		for _, move := range moves {
			if move.Seat == seat {
				laid = append(laid, v.laid(move))
			}
		}
		if len(laid) > 0 {
			rows = append(rows, v.name(seat)+" — "+strings.Join(laid, ", "))
		}
	}
	return lines(rows...)
}

// laid shows a move's cards, and says so if they were a smear.
func (v positionView) laid(move game.Event) string {
	if move.Smear {
		return v.say("move.smear", "Cards", marks(move.Cards))
	}
	return marks(move.Cards)
}
