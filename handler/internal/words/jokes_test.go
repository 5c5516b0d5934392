package words

import (
	"regexp"
	"testing"

	"finaltouch/game"
)

func TestEveryPaintingHasItsOwnShortJokes(t *testing.T) {
	plainSentence := regexp.MustCompile(`^\p{Lu}[\p{L} ,:!’“”«»—-]{0,68}[.!]$`)
	told := map[string]bool{}
	for _, l := range Languages() {
		for m := range game.Masterpieces {
			for _, fate := range []string{".sold", ".ruined"} {
				joke := l.Say("joke." + m.String() + fate)
				if !plainSentence.MatchString(joke) || told[joke] {
					t.Errorf("%s %s%s: %q is long, not plain, or told twice", l, m, fate, joke)
				}
				told[joke] = true
			}
		}
	}
}
