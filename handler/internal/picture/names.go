package picture

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"finaltouch/handler/internal/picture/canvas"
)

const computerPrefix = "🤖 "

// smallestName is below the least size of other text: people know their
// friends' names, and read a small one more gladly than a cut one.
const smallestName = 22

// name is a player's name as it can be drawn.
type name struct {
	text     string
	computer bool // shown by an icon, since the font has no emoji
}

// robotRoom is the width of a computer's icon, as a share of the text's size.
const robotRoom = 1.1

func (n name) iconWidth(size float64) float64 {
	if n.computer {
		return robotRoom * size
	}
	return 0
}

func (n name) width(size float64) float64 { return n.iconWidth(size) + canvas.TextWidth(n.text, size) }

// names returns the players' names by seat, each within room at the size
// smallestName. One with no letter that can be drawn gives way to the seat's number,
// and if two would look the same, all are numbered.
func (p *painter) names(s *Scene, room float64) []name {
	names := make([]name, s.Board.Players)
	cut := func(n name) name {
		n.text = shorten(n.text, smallestName, room-n.iconWidth(smallestName))
		return n
	}
	alike := false
	for seat := range names {
		text, computer := strings.CutPrefix(s.Names[seat], computerPrefix)
		text = drawable(text)
		if !strings.ContainsFunc(text, unicode.IsLetter) {
			text = p.say("player", "Number", seat+1)
		}
		names[seat] = cut(name{text, computer})
		if slices.Contains(names[:seat], names[seat]) {
			alike = true
		}
	}
	if alike {
		for seat, n := range names {
			n.text = fmt.Sprintf("%d. %s", seat+1, n.text)
			names[seat] = cut(n)
		}
	}
	return names
}

// shorten cuts text until it fits at a size.
func shorten(text string, size, room float64) string {
	letters := []rune(text)
	for len(letters) > 1 && canvas.TextWidth(text, size) > room {
		letters = letters[:len(letters)-1]
		text = strings.TrimSpace(string(letters)) + "…"
	}
	return text
}

// drawable returns what the font can show of a name. Decorative alphabets
// become plain letters, and a letter that the font lacks loses its accents
// before it is given up.
func drawable(text string) string {
	var kept []rune
	for _, r := range norm.NFKC.String(text) {
		if !canvas.HasGlyph(r) {
			letterThenAccents := []rune(norm.NFD.String(string(r)))
			r = letterThenAccents[0]
		}
		switch {
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case canvas.HasGlyph(r) && unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S):
			kept = append(kept, r)
		}
	}
	return strings.Join(strings.Fields(string(kept)), " ")
}

// name writes a name in a box, which is at least as wide as the room it was cut for.
func (p *painter) name(n name, box canvas.Box, size float64, colour canvas.Colour) {
	size = min(size, box.W/n.width(1))
	y := box.Centre().Y
	if n.computer {
		p.icon("robot", pt(box.X+size*0.47, y-size*0.06), size*0.94)
	}
	p.At(box.X+n.iconWidth(size), y).Text(n.text, size, colour)
}
