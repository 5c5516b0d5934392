package canvas

import (
	_ "embed" // for the font
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

//go:embed PTS75F.ttf
var fontFile []byte

var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(fontFile)
	if err != nil {
		panic(err) // the file is embedded, and the tests load it
	}
	return f
})

// Text is set at one size and scaled to the others.
const (
	em        = 100
	capHeight = 70
)

// HasGlyph reports whether the font can draw a character.
func HasGlyph(r rune) bool {
	glyph, err := typeface().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

// TextWidth returns the width of a line of text at a size.
func TextWidth(text string, size float64) float64 {
	widthAtEm := float64(typeset(text, nil)) / unitsPerPixel
	return widthAtEm * size / em
}

// Text paints one line, starting at the origin's x, with the middle of its
// capitals at the origin's y. Characters that the font lacks are left out.
func (c Canvas) Text(text string, size float64, colour Colour) {
	var path Path
	typeset(text, &path)
	c.Scaled(size/em).At(0, capHeight/2).Fill(path, colour)
}

var glyphBuffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// typeset returns the text's width, and adds its outline to path unless that is nil.
func typeset(text string, path *Path) (x fixed.Int26_6) {
	f := typeface()
	buffer := glyphBuffers.Get().(*sfnt.Buffer)
	defer glyphBuffers.Put(buffer)
	var previous sfnt.GlyphIndex
	for _, r := range text {
		glyph, err := f.GlyphIndex(buffer, r)
		if err != nil || glyph == 0 {
			continue
		}
		// These calls fail only for a pair with no kerning or a glyph that is
		// not in the font, and then return the zero that is wanted.
		kerning, _ := f.Kern(buffer, previous, glyph, fixed.I(em), font.HintingNone)
		advance, _ := f.GlyphAdvance(buffer, glyph, fixed.I(em), font.HintingNone)
		if path != nil {
			segments, _ := f.LoadGlyph(buffer, glyph, fixed.I(em), nil)
			addGlyph(path, segments, fixed.Point26_6{X: x + kerning})
		}
		x += kerning + advance
		previous = glyph
	}
	return x
}

func addGlyph(path *Path, segments sfnt.Segments, at fixed.Point26_6) {
	for _, s := range segments {
		a := s.Args[0].Add(at)
		b := s.Args[1].Add(at)
		c := s.Args[2].Add(at)
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.Start(a)
		case sfnt.SegmentOpLineTo:
			path.Line(a)
		case sfnt.SegmentOpQuadTo:
			path.QuadBezier(a, b)
		case sfnt.SegmentOpCubeTo:
			path.CubeBezier(a, b, c)
		}
	}
}
