package picture

import (
	"fmt"
	"strings"

	"finaltouch/handler/internal/picture/canvas"
)

// smallest is the least size of text that reads when a picture is 320 pixels wide.
const smallest = 34

// Where a label stands in its box.
const (
	left    = 0
	centred = 0.5
	right   = 1
)

// label writes a line in a box, shrinking it if it is too wide. Text that would
// not be readable fails the picture, so the tests find it in any catalogue.
func (p *painter) label(text string, box canvas.Box, align, size float64, colour canvas.Colour) {
	largestThatFits := box.W / canvas.TextWidth(text, 1)
	size = min(size, largestThatFits)
	size = max(size, smallest)
	spare := box.W - canvas.TextWidth(text, size)
	if spare < -0.5 {
		p.fail(fmt.Errorf("%q is %.0f pixels too wide", text, -spare))
	}
	if strings.ContainsFunc(text, func(r rune) bool { return !canvas.HasGlyph(r) }) {
		p.fail(fmt.Errorf("the font lacks a character of %q", text))
	}
	p.At(box.X+spare*align, box.Centre().Y).Text(text, size, colour)
}

// paragraph is a centred label that takes two lines when one would be too small.
func (p *painter) paragraph(text string, box canvas.Box, size float64, colour canvas.Colour) {
	first, second := halve(text)
	leastForOneLine := max(smallest, size*0.85)
	if second == "" || canvas.TextWidth(text, leastForOneLine) <= box.W {
		p.label(text, box, centred, size, colour)
		return
	}
	widest := max(canvas.TextWidth(first, 1), canvas.TextWidth(second, 1))
	size = min(size, box.H/2, box.W/widest)
	size = max(size, smallest)
	// The lines come closer in a low box, down to the least at which they do not touch.
	const tightest = 0.9
	pitch := min(size, box.H/2-6)
	pitch = max(pitch, size*tightest)
	line := canvas.Rect(box.X, box.Centre().Y-pitch, box.W, pitch)
	p.label(first, line, centred, size, colour)
	line.Y += pitch
	p.label(second, line, centred, size, colour)
}

// halve breaks text at the space that leaves the wider half narrowest.
func halve(text string) (first, second string) {
	first = text
	narrowest := canvas.TextWidth(text, 1)
	for i, r := range text {
		if r != ' ' {
			continue
		}
		wider := max(canvas.TextWidth(text[:i], 1), canvas.TextWidth(text[i+1:], 1))
		if wider < narrowest {
			narrowest = wider
			first = text[:i]
			second = text[i+1:]
		}
	}
	return first, second
}
