package picture

import (
	"strconv"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

// notes are the explanations under the table, each with the place of its number on the table.
var notes = [...]struct {
	id string
	at canvas.Point
}{
	{"rule-improve", canvas.Point{X: 530, Y: 104}},
	{"rule-finish", canvas.Point{X: 932, Y: 76}},
	{"rule-smear", canvas.Point{X: 720, Y: 272}},
	{"rule-ruin", canvas.Point{X: 876, Y: 272}},
	{"rule-moves", canvas.Point{X: 520, Y: 528}},
	{"rule-goal", canvas.Point{X: 726, Y: 528}},
}

const notePitch = 46

var rulesFormat = format{width, height + 16 + notePitch*float64(len(notes)), gameScale}

// rulesExample returns the board that the rules explain, four moves into its round.
func rulesExample() (game.Board, error) {
	state, err := game.Parse("hands=rrgbb/bggnn painting=ninth-wave next=scream money=7/10")
	if err != nil {
		return game.Board{}, err
	}
	for _, move := range []game.Move{
		{Cards: game.Cards{game.Blue: 2}},
		{Cards: game.Card(game.Green)},
		{Cards: game.Card(game.Red), Smear: true},
		{Cards: game.Card(game.Blue)},
	} {
		if err := state.Play(move); err != nil {
			return game.Board{}, err
		}
	}
	return state.Board, nil
}

// Rules draws a round in play, with numbered notes on how to read and play it.
// It names no goal, so it holds for a game of either length.
func Rules(l words.Language) ([]byte, error) {
	example, err := rulesExample()
	if err != nil {
		return nil, err
	}
	return render(rulesFormat, l, func(p *painter) {
		p.table(&Scene{Board: example, Names: [game.MaxPlayers]string{p.say("you"), p.say("rival")}})
		p.icon("cup", goalBox.Centre(), goalBox.H)
		p.Flood(canvas.Rect(0, height, width, rulesFormat.height-height), cream)
		for i, note := range notes {
			line := canvas.Rect(66, height+8+notePitch*float64(i), width-74, notePitch)
			p.badge(i+1, note.at, 27)
			p.badge(i+1, pt(34, line.Centre().Y), 21)
			p.label(p.say(note.id), line, left, smallest, ink)
		}
	})
}

func (p *painter) badge(number int, centre canvas.Point, radius float64) {
	p.Draw(canvas.Circle(centre, radius), canvas.Style{Fill: violet, Stroke: cream, Width: 4})
	p.label(strconv.Itoa(number), canvas.Rect(centre.X, centre.Y, 0, 0).Grown(radius), centred, radius*1.6, cream)
}
