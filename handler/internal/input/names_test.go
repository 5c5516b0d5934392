package input

import (
	"strings"
	"testing"
)

func TestLongNameIsCutBetweenVisibleCharacters(t *testing.T) {
	for _, character := range []string{"🇬🇪", "👍🏽", "👩\u200d🎨"} {
		for _, start := range []string{"Я", "Ян", "Яна", "Янка"} {
			got := clean(start+strings.Repeat(character, 30), maxName)
			if strings.ReplaceAll(got, character, "") != start || len(got) > maxName || len(got)+len(character) <= maxName {
				t.Errorf("cut to %q", got)
			}
		}
	}
}
