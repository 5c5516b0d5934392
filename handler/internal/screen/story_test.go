package screen

import (
	"fmt"
	"strings"
	"testing"

	"finaltouch/game"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

// scream is a position for two, with «Крик» ($6) on the easel.
const scream = "hands=rrrbb/rbbgn painting=scream next=mona "

func TestAStoryTellsWhoDidItAndTheScore(t *testing.T) {
	for name, c := range map[string]struct {
		tb    table.Table
		parts []string
	}{
		"a stroke left":   {staged(t, scream+"lacks=rrb", "rr", "b"), []string{"«Крик» продан за $6", "Саша оставляет один штрих — и Женя", "Саша $0 · Женя $6"}},
		"two left":        {staged(t, scream+"lacks=rbb", "r", "bb"), []string{"Саша оставляет два штриха — и Женя"}},
		"after a smear":   {staged(t, scream+"lacks=b", "r", "b"), []string{"Женя кладёт 💧 и забирает всё", "!оставляет"}},
		"in one move":     {staged(t, "hands=rrnnb/rbbgn painting=ermine next=mona", "rrnn"), []string{"Саша пишет его в один присест"}},
		"ruined":          {staged(t, scream+"lacks=y smears=gn", "r"), []string{"«Крик» испорчен", "Саша ставит", "Женя получает полцены: +$3", "Женя $3", "!продан"}},
		"ruined by three": {staged(t, "hands=rrrbb/rbbgn/ggnnn painting=scream next=mona lacks=y smears=gn", "r"), []string{"Женя и Валя получают полцены: по $3"}},
		"ruined in teams": {staged(t, "hands=rrrbb/rbbgn/ggnnn/yyyyy painting=scream next=mona lacks=y smears=gn", "r"), []string{"Женя и Оля получают полцены: +$3"}},
	} {
		t.Run(name, func(t *testing.T) {
			story := slotOf(t, c.tb, "story/1")
			if says(t, story.Text, c.parts...); !story.To.Silent || !story.Permanent || story.Picture == nil || story.Keyboard != nil {
				t.Errorf("got %+v", story)
			}
		})
	}
}

// race is a game of two whose rounds left these sums. The first is «Чёрный квадрат», and so on through the deck.
func race(t *testing.T, sums ...[2]int) *voice {
	facts := new(staged(t, scream)).Public()
	for n, sum := range sums {
		facts.Board.Money = [game.MaxPlayers]int{sum[0], sum[1]}
		facts.Rounds = append(facts.Rounds, game.Round{Event: game.Event{Painting: game.Masterpiece(n)}, Money: facts.Board.Money})
	}
	if facts.Board.Money[0] >= game.Goal {
		facts.Ending, facts.Board.Won[0] = table.Won, true
	}
	return newVoice(facts, table.Preferences{})
}

func TestAComebackIsFromFarBehindAndIsToldOnce(t *testing.T) {
	const none = "!вперёд"
	for want, races := range map[string][]*voice{
		"Саша выходит вперёд!": {race(t, [2]int{0, 9}, [2]int{10, 9}), race(t, [2]int{0, 9}, [2]int{9, 9}, [2]int{13, 9})},
		"Женя выходит вперёд!": {race(t, [2]int{7, 0}, [2]int{7, 8})},
		none: {
			race(t, [2]int{9, 0}),
			race(t, [2]int{0, 6}, [2]int{10, 6}),
			race(t, [2]int{0, 9}, [2]int{9, 9}),
			race(t, [2]int{0, 9}, [2]int{10, 9}, [2]int{14, 9}),
		},
	} {
		for _, v := range races {
			says(t, storyView{v}.content(len(v.table.Rounds)-1).Text, want)
		}
	}
}

func TestAResultNoticesHowItWasWon(t *testing.T) {
	says(t, resultView{race(t, [2]int{12, 0}, [2]int{25, 0})}.content().Text, "Побеждает Саша! $25 против $0", "Всухую")
	says(t, resultView{race(t, [2]int{12, 0}, [2]int{12, 12}, [2]int{25, 12})}.content().Text, "!Всухую", "!Перелом")
	twice := race(t, [2]int{0, 4}, [2]int{6, 4}, [2]int{6, 14}, [2]int{16, 14}, [2]int{26, 14})
	says(t, resultView{twice}.content().Text, "Перелом — «Неизвестная»: Саша отыгрывает $8 и выходит вперёд")
	level := race(t, [2]int{0, 4}, [2]int{4, 4}, [2]int{26, 4})
	says(t, resultView{level}.content().Text, "Саша отыгрывает $4 и сравнивает счёт")
}

func TestAResultRecapsWhatItChanged(t *testing.T) {
	begun := staged(t, scream+"lacks=r money=20/7")
	plain := apply(t, begun, sasha, table.Move{Cards: game.Card(game.Red)})
	plain.Recap.Meetings[0] = 1
	says(t, slotOf(t, plain, "table").Text, "!Счёт встреч", "!первом месте", "!галере", "!прогноз", "!зрителей", "!поражение")

	backed := apply(t, apply(t, begun, valya, table.Back{Side: 0}), olya, table.Back{Side: 1})
	full := apply(t, backed, sasha, table.Move{Cards: game.Card(game.Red)})
	full.Recap = table.Recap{Meetings: [...]int{1, 2, 0, 0}, NewLeaders: []int64{sasha.ID}, NewPaintings: [...]game.Collection{full.Game.Finished[0], 1, 0, 0}}
	says(t, slotOf(t, full, "table").Text, "Счёт встреч: Женя — Саша 2:1", "Саша — теперь на первом месте", "«Крик» (Саша)", "прогноз: Валя", "!Оля")
	says(t, slotOf(t, full, "hand/2").Text, "в вашей галерее: «Чёрный квадрат»", "!и ещё")
	full.Recap.NewPaintings[1] = 0b111
	says(t, slotOf(t, full, "hand/2").Text, "» и ещё 2")

	says(t, slotOf(t, apply(t, apply(t, begun, olya, table.Back{Side: 1}), zhenya, table.Resign{}), "table").Text, "Побеждает Саша", "Женя бросает кисть", "не угадал никто")
	says(t, slotOf(t, apply(t, backed, valya, table.CallOff{Admin: true}), "table").Text, "отменена", "!прогноз", "!не угадал")
}

func TestALeaverIsNeverNamedTheWinner(t *testing.T) {
	tb := apply(t, staged(t, scream+"lacks=r money=20/7"), sasha, table.Leave{})
	for _, slot := range []string{"table", "hand/1", "hand/2"} {
		says(t, slotOf(t, tb, slot).Text, "Побеждает 🤖 Компьютер", "Саша: за выход из партии записано поражение")
	}
}

func TestTheComputersMoveIsNeverToldAsThePersons(t *testing.T) {
	const standIn = "Компьютер (Саша)"
	back := apply(t, apply(t, staged(t, scream+"lacks=y"), sasha, table.Leave{}), sasha, table.Join{})
	for _, slot := range []string{"table", "hand/1", "hand/2"} {
		says(t, slotOf(t, back, slot).Text, standIn+" ставит кляксу", "!Саша ставит кляксу", "!Ваша клякса")
	}
	for position, want := range map[string]string{"lacks=r": " кладёт", "lacks=y smears=gn": " ставит"} {
		tb := apply(t, staged(t, scream+position), nobody, table.MemberGone{Person: sasha.ID})
		says(t, slotOf(t, tb, "story/1").Text, standIn+want)
	}
	left := apply(t, staged(t, scream+"lacks=rrb", "rr"), sasha, table.Leave{})
	left = apply(t, left, zhenya, table.Move{Turn: 1, Cards: game.Card(game.Blue)})
	says(t, slotOf(t, left, "story/1").Text, "Саша оставляет один штрих")
}

func TestAnInvitationSaysOnlyWhatIsSo(t *testing.T) {
	earlier := apply(t, staged(t, scream), sasha, table.Resign{})
	rematch := apply(t, lobbyOf(t), sasha, table.Repeat{Earlier: earlier}, table.Join{})
	says(t, slotOf(t, rematch, "hand/2").Text, "на реванш", "Женя — Саша 1:0", "До $25", "!просили")
	called := apply(t, lobbyOf(t, sasha), sasha, table.Invite{Guests: []table.Guest{{Person: zhenya}}})
	says(t, slotOf(t, called, "hand/2").Text, "Вы просили позвать")
}

func TestAWatcherWhoBackedALeaverIsNotRight(t *testing.T) {
	backed := apply(t, staged(t, scream+"lacks=r money=20/7"), valya, table.Back{Side: 0})
	says(t, slotOf(t, apply(t, backed, sasha, table.Leave{}), "table").Text, "Побеждает 🤖", "не угадал никто", "!Валя")
}

func TestAllOfSixFriendsAreInTheMonthsTableAndTwoShareTheLastMonth(t *testing.T) {
	var rows []stats.Standing
	for n := range 6 {
		months := stats.Tallies{{Name: "2027-02", Results: stats.Results{Games: 5, Wins: min(n, 4)}}, {Name: "2027-03", Results: stats.Results{Games: 1}}}
		rows = append(rows, stats.Standing{Person: table.Person{ID: int64(n + 1), Name: fmt.Sprint("Друг ", n)}, Months: months})
	}
	text := Leaderboard("", rows, nobody, "2027-03", "2027-02").Messages[0].Text
	month, _, _ := strings.Cut(text, "За всё время")
	says(t, month, "Чемпионы прошлого месяца — Друг 4 и Друг 5: у всех 4 победы", "1. Друг 0", "1. Друг 5")
}

func TestTheSameGamesRankTheSameInBothLists(t *testing.T) {
	var rows []stats.Standing
	for n, p := range []table.Person{sasha, zhenya} {
		results := stats.Results{Games: n + 1, Wins: 1}
		rows = append(rows, stats.Standing{Person: p, Score: stats.Score{Results: results, Money: 30 + n}, Months: stats.Tallies{{Name: "2027-03", Results: results}}})
	}
	says(t, Leaderboard("", rows, nobody, "2027-03", "").Messages[0].Text, "месяце\n1. Женя", "1. Саша", "время\n1. Женя")
}

func TestAMoveToldBrieflyIsStillTheSameMove(t *testing.T) {
	for position, want := range map[string][]string{
		"lacks=r":           {"Вы", "+$6", "!Крик", "!💥"},
		"lacks=y smears=gn": {"💥", "Ваша", "!Крик", "!+$6"},
		"lacks=ry":          {"Вы", "❤️", "!💥", "!$", "!Саша"},
	} {
		tb := staged(t, scream+position, "r")
		v := newPlayer(&tb, tb.Public(), 0)
		for _, brief := range []brevity{noDetails, keyMoves} {
			says(t, v.moves().last(1, brief, false), want...)
		}
		if tb.RoundEnded() {
			says(t, v.moves().last(1, inFull, false), "«Крик»")
		}
	}
}

func TestAPaintingThatCanDecideTheGameIsNoticed(t *testing.T) {
	says(t, slotOf(t, staged(t, scream+"money=3/19"), "table").Plain, "может решить")
	says(t, slotOf(t, staged(t, scream+"money=3/18"), "table").Plain, "!может решить")
	says(t, slotOf(t, staged(t, scream+"money=6/0 goal=12"), "table").Plain, "может решить", "цель $12")
}

func TestQuestionsSayOnlyWhatIsSo(t *testing.T) {
	r, two := Reader{ID: sasha.ID}, staged(t, scream)
	teams, hinted := staged(t, "hands=rrrbb/rbbgn/ggnnn/yyyyy painting=scream next=mona"), two
	hinted.Hinted = true
	deserted := apply(t, two, zhenya, table.Leave{})
	says(t, AskStop(r, &teams).Messages[0].Text, "напарник, Валя", "с согласия соперников")
	says(t, AskStop(r, &hinted).Messages[0].Text+AskLeave(r, &hinted).Messages[0].Text, "!поражени")
	says(t, AskStop(r, &deserted).Messages[0].Text, "забрать победу")
	says(t, AskLeave(r, &two).Messages[0].Text, "можно вернуться")
	says(t, AskLeave(r, &deserted).Messages[0].Text, "Партия закроется", "!вернуться")
}
