package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/words"
)

// Stage is a state in which a painting can be shown by itself.
type Stage string

// The stages.
const (
	Bare     Stage = "bare"
	Finished Stage = "finished"
	Ruined   Stage = "ruined"
)

// atStage returns a painting at a stage. A ruined one is about half painted,
// and smeared with colours that it does not need.
func atStage(m game.Masterpiece, stage Stage) paintingState {
	f := finished(m)
	switch stage {
	case Bare:
		f.lacks = m.Needs()
		f.marked = true
	case Ruined:
		var spare []game.Colour
		for colour, count := range m.Needs() {
			f.lacks[colour] = count / 2
			if f.lacks[colour] == 0 {
				spare = append(spare, game.Colour(colour))
			}
		}
		for i := range game.RuinousSmears {
			f.smears = append(f.smears, spare[i%len(spare)])
		}
	}
	return f
}

// Painting draws one masterpiece, large and unframed.
func Painting(m game.Masterpiece, stage Stage) ([]byte, error) {
	return render(format{paintingWidth, paintingHeight, 1.5}, words.Default, func(p *painter) {
		p.painting(atStage(m, stage), paintingBox(0, 0, paintingWidth))
	})
}

// sheetSide is how many paintings a sheet of them all has across, and how many down.
const sheetSide = 5

// sheetCell returns a painting's place on such a sheet, counting from 0.
func sheetCell(m game.Masterpiece) (column, row float64) {
	return float64(m % sheetSide), float64(m / sheetSide)
}

// Wall draws every masterpiece finished and framed, with no words.
func Wall() ([]byte, error) {
	const (
		size = 220 // of a painting, across
		gap  = 28
	)
	cell := paintingBox(0, 0, size).Grown(gap / 2)
	whole := format{width: sheetSide*cell.W + gap/2, height: sheetSide*cell.H + gap/2, scale: 0.8}
	return render(whole, words.Default, func(p *painter) {
		for m := range game.Masterpieces {
			column, row := sheetCell(m)
			x := gap*0.75 + cell.W*column
			y := gap*0.75 + cell.H*row
			p.framed(finished(m), paintingBox(x, y, size), 8)
		}
	})
}

// ContactSheet draws every masterpiece at every stage, with its title.
func ContactSheet(l words.Language) ([]byte, error) {
	const cellWidth, cellHeight = 420, 570
	return render(format{sheetSide * cellWidth, sheetSide * cellHeight, 0.8}, l, func(p *painter) {
		for m := range game.Masterpieces {
			column, row := sheetCell(m)
			x := 20 + cellWidth*column
			y := 20 + cellHeight*row
			p.framed(atStage(m, Finished), paintingBox(x, y, 380), 5)
			p.framed(atStage(m, Bare), paintingBox(x, y+315, 185), 5)
			p.framed(atStage(m, Ruined), paintingBox(x+195, y+315, 185), 5)
			p.paragraph(p.title(m), canvas.Rect(x-15, y+472, 410, 72), smallest, cream)
		}
	})
}
