package game_test

import (
	"slices"
	"testing"

	"finaltouch/game"
)

func TestAViewHidesTheOtherHandsAndThePile(t *testing.T) {
	one := position(t, "hands=rrybg/rbbnn/yyggg random=1"+easel)
	other := position(t, "hands=rrybg/nnnnn/rrrrr random=2"+easel)
	if one.View(0) != other.View(0) {
		t.Error("seat 0 can tell the games apart")
	}
	if one.View(1) == other.View(1) {
		t.Error("seat 1 cannot see its own hand")
	}
}

func TestViewsAgreeWithTheGame(t *testing.T) {
	everyStep(t, 300, func(last *step) {
		s := &last.before
		for seat := range s.Players {
			hidden := s.Pile
			for other := range s.Players {
				if other != seat {
					hidden = hidden.Plus(s.Hands[other])
				}
			}
			var moves []game.Move
			if seat == s.Seat {
				moves = s.AppendMoves(nil)
			}
			if view := s.View(seat); view.Unseen() != hidden || !slices.Equal(view.Moves(), moves) {
				t.Fatalf("seat %d has %s unseen and the moves %v: %s", seat, view.Unseen(), view.Moves(), s)
			}
		}
		preview := s.View(s.Seat).After(last.move)
		if preview.Money != last.after.Money || preview.Won != last.after.Won || preview.Seat != last.after.Seat {
			t.Fatalf("the preview of %v differs from %s", last.move, last.after)
		}
	})
}

func TestHistoryHoldsTheLastMovesAndTheLastRound(t *testing.T) {
	for seed := range uint64(300) {
		var all []game.Event
		var ended game.Event
		playOut(t, deal(t, 2+int(seed%3), seed), seed, func(last *step) {
			s := &last.before
			event := game.Event{Move: last.move, Seat: s.Seat, Painting: s.Painting, Lacks: s.Lacks, Smeared: s.Smeared}
			all = append(all, event)
			if last.after.Played() != s.Played() {
				ended = event
			}
			if got := last.after.History(); !slices.Equal(got, all[max(0, len(all)-16):]) {
				t.Fatalf("the history is %v after %v", got, all)
			}
			if got, found := last.after.LastRound(); got != ended || found != (last.after.Played() != 0) {
				t.Fatalf("the last round ended with %v, want %v", got, ended)
			}
		})
	}
}

func TestABoardRemembersEveryMoveOfItsRound(t *testing.T) {
	var want []game.Move
	everyStep(t, 300, func(s *step) {
		if s.before.Turn == 0 {
			want = nil
		}
		want = append(want, s.move)
		if s.after.Painting != s.before.Painting {
			want = nil
		}
		var got []game.Move
		for _, event := range s.after.RoundMoves() {
			got = append(got, event.Move)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v, in %s", got, want, s.after)
		}
	})
	for m := range game.Masterpieces {
		// The longest round lays one stroke at a time, and all the smears that it can.
		if longest := m.Price() + game.RuinousSmears - 1; longest > 16 {
			t.Errorf("a round of %s can take %d moves, which a board cannot remember", m, longest)
		}
	}
}
