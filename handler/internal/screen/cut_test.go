package screen

import (
	"strings"
	"testing"
)

func TestNamesAndLabelsAreCutBetweenVisibleCharacters(t *testing.T) {
	for _, character := range []string{"🇬🇪", "👍🏽", "👩\u200d🎨"} {
		for _, start := range []string{"Я", "Ян", "Яна", "Янка"} {
			text := start + strings.Repeat(character, 30)
			for _, got := range []string{shorten(text), fitted(row{{Text: text}})[0][0].Text} {
				if strings.ReplaceAll(got, character, "") != start+"…" {
					t.Errorf("cut to %q", got)
				}
			}
		}
	}
}
