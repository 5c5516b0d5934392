package graphemes

import (
	"slices"
	"strings"
	"testing"
)

func TestTextIsCutOnlyBetweenVisibleCharacters(t *testing.T) {
	characters := []string{"Я", "🇷🇺", "🇬🇪", "👩\u200d👩\u200d👧", "и\u0306", "👍🏽", "❤️", "1️⃣", "\u1112\u1161\u11ab"}
	text := strings.Join(characters, "")
	var starts []string
	for count := range len(characters) + 1 {
		starts = append(starts, strings.Join(characters[:count], ""))
	}
	for limit := len("…"); limit <= len(text); limit++ {
		fits := func(start string) bool { return len(start) <= limit }
		got := Prefix(text, fits)
		count := slices.Index(starts, got)
		if count < 0 || !fits(got) || got != text && fits(starts[count+1]) {
			t.Errorf("in %d bytes, the prefix is %q", limit, got)
		}
		short := Shorten(text, fits)
		start, marked := strings.CutSuffix(short, "…")
		if !fits(short) || !slices.Contains(starts, start) || marked == (limit == len(text)) {
			t.Errorf("in %d bytes, it is shortened to %q", limit, short)
		}
	}
}
