package demo

import (
	"testing"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

func (r *ruler) addChoosers(l words.Language) {
	lobby := newLobby(l, cast{names: longNames, people: 1, computers: 1}, 0)
	computer := lobby.Seats[1].ID
	for _, level := range table.Levels {
		career := stats.Career{Against: map[ai.Level]stats.Results{level: {Games: 999, Wins: 500}}}
		r.add("solo", false, false, screen.AskOpponent(l, career, level, table.Goals[0]).Messages[0].Content)

		lobby.do(friend(longNames, 0), table.SetLevel{Computer: computer, Level: level})
		reader := screen.Reader{ID: firstFriend, Language: l, InGroup: true}
		r.add("lobby", true, false, screen.AskLevel(reader, &lobby.Table, computer).Messages[0].Content)
	}
}

func (r *ruler) addReviews(t *testing.T, l words.Language) {
	const mostPages = 5
	for seed := range 3 {
		s := newLobby(l, cast{names: longNames, people: 1, computers: 1, solo: true}, seed)
		s.do(friend(longNames, 0), table.Start{})
		for s.Open() {
			s.step()
		}
		for page := 1; page <= mostPages; page++ {
			reply, err := screen.Review(screen.Reader{ID: firstFriend, Language: l}, &s.Table, page).Later(nil)
			if err != nil {
				t.Fatal(err)
			}
			r.add("review", false, true, reply.Edit.Content)
		}
	}
}

func TestChoosingAnOpponentAndEachPageOfAReviewFitOneScreen(t *testing.T) {
	r := newRuler(openPhone(t))
	for _, l := range words.Languages() {
		r.addChoosers(l)
		r.addReviews(t, l)
	}
	tallestOf := map[string]int{}
	for _, s := range r.measure() {
		tallestOf[s.Kind] = max(tallestOf[s.Kind], s.Height)
		if s.Height > tallest || len(s.Cut) > 0 {
			t.Errorf("%s: %d px, with the labels %q cut:\n%v", s.Kind, s.Height, s.Cut, s)
		}
	}
	if len(tallestOf) != 3 {
		t.Errorf("measured only %v", tallestOf)
	}
	t.Log("tallest, in px:", tallestOf)
}
