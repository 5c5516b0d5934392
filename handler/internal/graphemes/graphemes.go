// Package graphemes cuts text between visible characters. One such character may
// be many code points: a flag, a family of emoji, a letter with its accents.
package graphemes

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Prefix returns the longest start of a text that fits, in whole characters.
func Prefix(text string, fits func(string) bool) string {
	if fits(text) {
		return text
	}
	kept := ""
	characters := uniseg.NewGraphemes(text)
	for characters.Next() {
		_, end := characters.Positions()
		if !fits(text[:end]) {
			break
		}
		kept = text[:end]
	}
	return kept
}

// Shorten returns a text that fits as it is. Any other is cut so that it fits with an ellipsis.
func Shorten(text string, fits func(string) bool) string {
	if fits(text) {
		return text
	}
	withEllipsis := func(start string) string { return strings.TrimSpace(start) + "…" }
	fitsWithEllipsis := func(start string) bool { return fits(withEllipsis(start)) }
	return withEllipsis(Prefix(text, fitsWithEllipsis))
}
