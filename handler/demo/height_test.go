package demo

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

const tallest = 480 // pixels, on a phone that is 360 wide

// longNames are the longest that people commonly have, and one that the bot cuts.
var longNames = []string{
	"Александра", "Константин Константинович", "Маргарита", "Владислав",
	"Анастасия", "Вячеслав", "Екатерина", "Станислав",
}

var casts = []cast{
	{people: 1, computers: 1, solo: true},
	{people: 2}, {people: 3}, {people: 4}, {people: 1, computers: 2}, {people: 2, computers: 2}, {people: 1, computers: 3},
	{people: 2, byLink: true}, {people: 4, byLink: true},
	{people: 2, final: true}, {people: 3, final: true}, {people: 4, final: true},
}

// eachPosition plays games of each cast in each language, with short names and with long ones.
func eachPosition(games int, look func(kind string, s *stage)) {
	for _, l := range words.Languages() {
		for n, c := range casts {
			kind := fmt.Sprint(c.people+c.computers, " seats")
			if c.solo {
				kind = "solo"
			}
			for played := range games {
				c.names = [][]string{longNames, playerNames}[played%2]
				s := newLobby(l, c, n+played*len(casts))
				for s.do(friend(c.names, 0), table.Start{}); s.Open(); s.step() {
					look(kind, s)
				}
				look(kind, s)
			}
		}
	}
}

// picks returns a smear and a move that improves, as far as there are such.
func picks(state *game.State) (moves []game.Move) {
	all := state.AppendMoves(nil)
	if n := slices.IndexFunc(all, func(m game.Move) bool { return m.Smear }); n >= 0 {
		moves = append(moves, all[n])
	}
	if n := slices.IndexFunc(all, func(m game.Move) bool { return !m.Smear }); n >= 0 {
		moves = append(moves, all[n])
	}
	return moves
}

func TestEveryTurnAndTableFitsOneScreen(t *testing.T) {
	r := newRuler(openPhone(t))
	eachPosition(2, func(kind string, s *stage) {
		if !s.Playing() {
			return
		}
		for _, slot := range screen.Wanted(&s.Table, s.now, nil) {
			switch {
			case slot.Permanent || slot.Picture == nil:
			case slot.To.Chat == s.Place.Chat:
				r.add("table, "+kind, true, true, slot.Content)
			case s.Awaits(slot.To.Chat):
				r.add("turn, "+kind, false, true, slot.Content)
				for _, move := range picks(&s.Game) {
					r.add("turn, "+kind, false, true, screen.Picking(&s.Table, input.Select(s.Game.Hands[s.Game.Seat], move.Cards)))
				}
			default:
				r.add("waiting hand", false, true, slot.Content)
			}
		}
	})
	kinds := map[string][]sample{}
	for _, s := range r.measure() {
		kinds[s.Kind] = append(kinds[s.Kind], s)
	}
	if len(kinds) != 8 {
		t.Errorf("want three sizes of table, four of turn and the waiting hand, got %q", slices.Sorted(maps.Keys(kinds)))
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		samples := slices.SortedFunc(slices.Values(kinds[kind]), func(a, b sample) int { return b.Height - a.Height })
		t.Logf("%s: %d screens, median %d px, tallest %d px", kind, len(samples), samples[len(samples)/2].Height, samples[0].Height)
		for _, s := range samples[:2] {
			if s.Height > tallest {
				t.Errorf("%s: %d px:\n%v", kind, s.Height, s)
			}
		}
	}
}

func TestAHostsLobbyByLinkFitsOneScreen(t *testing.T) {
	r := newRuler(openPhone(t))
	for _, l := range words.Languages() {
		for people := 1; people <= game.MaxPlayers; people++ {
			for seed := range len(table.Paces) {
				s := newLobby(l, cast{names: longNames, people: people, byLink: true}, seed)
				s.Lobby.WarnedIn = 1 // which adds a line
				host := screen.Wanted(&s.Table, s.now, nil)[0]
				r.add(fmt.Sprint(people, " people"), false, false, host.Content)
			}
		}
	}
	highest := slices.MaxFunc(r.measure(), func(a, b sample) int { return a.Height - b.Height })
	t.Logf("tallest: %s, %d px", highest.Kind, highest.Height)
	if highest.Height > tallest {
		t.Errorf("%s: %d px:\n%v", highest.Kind, highest.Height, highest)
	}
}
