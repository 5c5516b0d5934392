package table

import (
	"testing"
	"time"

	"finaltouch/game/ai"
)

func (s *sitting) results() (counts, wins []bool) {
	for seat := range s.Seats {
		counts, wins = append(counts, s.Counts(seat)), append(wins, s.Wins(seat))
	}
	return counts, wins
}

func (s *sitting) expectResults(counts, wins []bool) {
	s.t.Helper()
	gotCounts, gotWins := s.results()
	expect(s.t, "counted", gotCounts, counts)
	expect(s.t, "winners", gotWins, wins)
}

// zhenyaAboutToWin has Женя's seat finish the game right after Саша's red.
const zhenyaAboutToWin = "hands=rrybb/ggnnb painting=scream lacks=rb next=mona money=3/20 finished=/ermine"

func TestALeaverNeverWinsAndEarnsNothingAfterwards(t *testing.T) {
	s := dealt(t, 2, Relaxed)
	s.arrange(zhenyaAboutToWin)
	had := s.Earnings(1)
	s.do(zhenya, Leave{})
	s.refuses(Unchanged, zhenya, Leave{})
	s.refuses(Spectator, zhenya, Resign{})
	s.expectResults([]bool{false, false}, []bool{false, false})

	s.do(sasha, Move{0, cards("r")})
	expect(t, "the computer has won", s.Ending == Won && s.Game.Won[1], true)
	s.expectResults([]bool{true, true}, []bool{false, false})
	expect(t, "Женя's earnings", s.Earnings(1), had)
	expect(t, "Женя's money", had.Money, 20)
}

func TestSomeoneWhoReturnsOrNeverChoseToGoCanWin(t *testing.T) {
	for name, absence := range map[string]func(*sitting){
		"returned":         func(s *sitting) { s.do(zhenya, Leave{}, Join{}) },
		"unreachable":      func(s *sitting) { s.do(nobody, ChatClosed{zhenya.ID}) },
		"out of the group": func(s *sitting) { s.do(nobody, MemberGone{zhenya.ID}) },
	} {
		s := dealt(t, 2, Relaxed)
		s.arrange(zhenyaAboutToWin)
		absence(s)
		s.refuses(NotDeserted, sasha, Claim{Win: true})
		s.do(sasha, Move{0, cards("r")})
		s.playOut()
		s.expectResults([]bool{true, true}, []bool{false, true})
		expect(t, name+": money", s.Earnings(1).Money, 26)
	}
}

func TestALeaversLossIsRecordedHoweverTheGameEnds(t *testing.T) {
	for ending, end := range map[Ending]func(*sitting){
		Expired:   func(s *sitting) { s.runTo(noon.Add(31 * day)) },
		CalledOff: func(s *sitting) { s.do(zhenya, CallOff{Admin: true}) },
		Abandoned: func(s *sitting) { s.do(sasha, Leave{}) },
	} {
		s := dealt(t, 2, Untimed)
		s.do(zhenya, Leave{})
		s.refuses(Unchanged, nobody, MemberGone{zhenya.ID})
		end(s)
		expect(t, "ending", s.Ending, ending)
		s.expectResults([]bool{ending == Abandoned, true}, []bool{false, false})
	}
}

func TestWhoeverStaysMayTakeTheWinOrPlayOn(t *testing.T) {
	solo(t).refuses(NotDeserted, sasha, Claim{Win: true})
	s := dealt(t, 4, Relaxed)
	s.do(zhenya, Leave{})
	s.do(valya, Leave{})
	s.refuses(NotDeserted, sasha, Claim{Win: true})
	s.do(olya, Leave{})
	s.do(sasha, Claim{})
	s.refuses(Unchanged, sasha, Claim{})

	s.do(olya, Join{})
	s.refuses(NotDeserted, sasha, Claim{Win: true})
	s.do(olya, Leave{})
	expect(t, "the earlier choice stands", s.PlaysOn, false)
	s.refuses(Spectator, valya, Claim{Win: true})
	s.do(sasha, Claim{Win: true})
	expect(t, "ending", s.Ending, Forfeited)
	s.expectResults([]bool{true, true, true, true}, []bool{true, false, false, false})
}

func TestResigningLosesForThePartnerToo(t *testing.T) {
	s := lobby(t, 3)
	s.do(sasha, Hire{1, ai.Apprentice}, Start{})
	s.wait(time.Minute)
	s.do(valya, Resign{})
	expect(t, "ending", []any{s.Ending, s.Resigned, s.EndedAt}, []any{Resigned, valya.ID, s.now})
	s.expectResults([]bool{true, true, true, false}, []bool{false, true, false, false})
}

func TestAResultIsPostedWhereThePlayerIsLooking(t *testing.T) {
	for _, s := range []*sitting{solo(t), dealt(t, 2, Relaxed)} {
		before := s.Table
		s.do(sasha, Resign{})
		expect(t, "new posts", []int{s.Posts - before.Posts, s.Seats[0].Posts - before.Seats[0].Posts}, []int{1, 1})
	}
	s := dealt(t, 2, Relaxed)
	s.arrange("hands=rrybb/ggnnb painting=scream lacks=r next=mona money=20/3")
	s.do(sasha, Move{0, cards("r")})
	expect(t, "posts for the player who was waiting", s.Seats[1].Posts, 1)
}
