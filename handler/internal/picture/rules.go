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
	{"rule-improve", canvas.Point{X: 634, Y: 94}},
	{"rule-finish", canvas.Point{X: 932, Y: 76}},
	{"rule-smear", canvas.Point{X: 780, Y: 273}},
	{"rule-ruin", canvas.Point{X: 895, Y: 273}},
	{"rule-goal", canvas.Point{X: 830, Y: 544}},
}

const notePitch = 46

var rulesFormat = format{width, height + 16 + notePitch*float64(len(notes)), gameScale}

const rulesPosition = "hands=rrybb/ggnnn painting=ninth-wave lacks=yygbb smears=n next=scream money=7/10"

// Rules draws a round in play, with numbered notes on how to read and play it.
// It names no goal, so it holds for a game of either length.
func Rules(l words.Language) ([]byte, error) {
	example, err := game.Parse(rulesPosition)
	if err != nil {
		return nil, err
	}
	return render(rulesFormat, l, func(p *painter) {
		p.table(&Scene{Board: example.Board, Names: [game.MaxPlayers]string{p.say("you"), p.say("rival")}})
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
