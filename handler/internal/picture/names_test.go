package picture

import (
	"slices"
	"strings"
	"testing"

	"finaltouch/game"
)

func TestNames(t *testing.T) {
	const room = 156
	for _, test := range []struct{ given, want string }{
		{"Саша|Zoë O'Neil", "Саша|Zoë O'Neil"},
		{"🌸 Аня 🌸|<b>{{.X}}</b>", "Аня|<b>{{.X}}</b>"},
		{"李明|محمد 2|🙂|", "Игрок 1|Игрок 2|Игрок 3|Игрок 4"},
		{"𝓢𝓪𝓼𝓱𝓪|Nguyễn", "Sasha|Nguyen"},
		{"a\n\tb\u202e\u200b|\xff\x00c", "a b|c"},
		{"🤖 Мастер|Мастер", "🤖 Мастер|Мастер"},
		{"Li 李|Li 王|Оля", "1. Li|2. Li|3. Оля"},
		{"Игрок 2|李", "1. Игрок 2|2. Игрок 2"},
		{"Константинопольский|Оля", "Константиноп…|Оля"},
		{"Константинопольский|Константинопольская", "1. Константин…|2. Константин…"},
	} {
		given := strings.Split(test.given, "|")
		s := Scene{Board: game.Board{Players: len(given)}}
		copy(s.Names[:], given)
		var got []string
		for _, n := range new(painter).names(&s, room) {
			if n.width(smallestName) > room {
				t.Errorf("%q is too wide", n.text)
			}
			if n.computer {
				n.text = computerPrefix + n.text
			}
			got = append(got, n.text)
		}
		if !slices.Equal(got, strings.Split(test.want, "|")) {
			t.Errorf("%q: got %q, want %q", test.given, got, test.want)
		}
	}
}

// The receipt has the least room for a name.
func TestNoLayoutCutsAComputerOrANameOfTwentyLetters(t *testing.T) {
	for _, given := range []string{"🤖 Подмастерье 2", "🤖 Компьютер 3", "🤖 Apprentice 3", "Константинопольский", "Александра Сергеевна", "Maximilian Alexander"} {
		s := Scene{Board: game.Board{Players: 1}, Names: [game.MaxPlayers]string{given}}
		if got := new(painter).names(&s, receiptNameWidth)[0].text; got != strings.TrimPrefix(given, computerPrefix) {
			t.Errorf("%q became %q", given, got)
		}
	}
}
