package words

import (
	"fmt"
	"regexp"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/table"
)

func TestEveryPaintingHasItsOwnShortJokes(t *testing.T) {
	plainSentence := regexp.MustCompile(`^\p{Lu}[\p{L} .,:!?’“”«»—-]{0,68}[.!?]$`)
	told := map[string]bool{}
	check := func(l Language, id string) {
		joke := l.Say(id)
		if !plainSentence.MatchString(joke) || told[joke] {
			t.Errorf("%s %s: %q is long, not plain, or told twice", l, id, joke)
		}
		told[joke] = true
	}
	for _, l := range Languages() {
		for m := range game.Masterpieces {
			for n := 1; n <= table.JokesPerFate; n++ {
				check(l, fmt.Sprintf("joke.%s.sold.%d", m, n))
				check(l, fmt.Sprintf("joke.%s.ruined.%d", m, n))
			}
		}
	}
}
