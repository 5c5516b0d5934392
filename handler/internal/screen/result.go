package screen

import (
	"fmt"
	"slices"

	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// resultView tells how a game ended.
type resultView struct{ *voice }

// content is the result's message in the group.
func (v resultView) content() telegram.Content {
	newGame := newGameButton(v.language)
	if !v.table.Dealt() {
		return telegram.Content{Text: dotted(v.number(), lobbyView(v).whyClosed()), Keyboard: keyboard{{newGame}}}
	}
	recap := recapView(v)
	secret := v.secret()
	remark := v.remark()
	meetings := winsView(v).meetings()
	newPaintings := recap.newPaintings(func(int) bool { return true })
	backers := recap.backers()
	untold := storyView(v).untold(v.winningMove() != "")
	head := lines(dotted(v.outcome(), v.number()), untold, v.winningMove(), remark, secret)
	foot := lines(
		recap.leavers(),
		meetings,
		recap.newLeaders(),
		newPaintings,
		backers,
		recap.lastMonth(),
		recap.finalAhead(),
	)
	return telegram.Content{
		Text:     withinCaption(lines(head, foot), newPaintings, secret, remark, meetings, backers),
		Plain:    lines(head, v.sides().score(v.table.Board.Money), foot),
		Keyboard: keyboard{{rematchButton(v.voice), newGame}, {callMeButton(v.language)}},
	}
}

func (v resultView) winner() (side int) { return slices.Index(v.table.Board.Won[:], true) }

func (v resultView) outcome() string {
	if !v.table.Board.Over() {
		return v.say("result.ending." + string(v.table.Ending))
	}
	names, winners := v.namesOf(func(seat int) bool { return v.table.Board.Won[seat] })
	headline := v.say("result.winner", "Names", names, "Count", winners)
	wins := winsView(v)
	if wins.hasChampion() {
		headline = v.say("result.champion", "Names", names, "Count", winners)
	}
	if v.table.Ending != table.Won {
		return headline
	}
	var losers []int
	for side := range v.table.Board.Sides() {
		if !v.table.Board.Won[side] {
			losers = append(losers, v.table.Board.Money[side])
		}
	}
	slices.Sort(losers)
	var others []string
	for _, money := range slices.Backward(losers) {
		others = append(others, fmt.Sprintf("$%d", money))
	}
	money := v.table.Board.Money[v.winner()]
	return headline + " " + v.say("result.score", "Money", money, "Others", enumerate(v.language, others))
}

// winningMove tells the move that ended the game, if one did.
func (v resultView) winningMove() string {
	last, ended := v.table.Board.LastRound()
	if v.table.Ending != table.Won || !ended {
		return ""
	}
	if v.reader == noReader {
		return v.moves().tell(last, 0, inFull) // a group's result has no room for more
	}
	const withJoke = true
	return v.moves().tellWithOutcome(last, 0, inFull, withJoke)
}

// remark says how the game was won: by giving up, without reply, or from behind.
func (v resultView) remark() string {
	switch {
	case v.table.Ending == table.Resigned:
		return v.say("result.resigned", "Name", v.nameOf(v.table.Resigned))
	case v.table.Ending == table.Forfeited:
		return v.say("result.forfeited")
	case v.table.Ending != table.Won:
		return ""
	case v.sides().bestOther(v.winner(), v.table.Board.Money) == 0:
		return v.say("result.shut_out")
	}
	return v.turningPoint()
}

// turningPoint names the painting after which the winner was never behind again.
func (v resultView) turningPoint() string {
	side := v.winner()
	for n := len(v.table.Rounds) - 1; n > 0; n-- {
		gap := -v.sides().lead(side, v.table.Rounds[n-1].Money)
		if gap <= 0 {
			continue
		}
		names, count := v.namesOf(func(seat int) bool { return v.table.Board.Side(seat) == side })
		round := v.table.Rounds[n]
		return v.say("result.turning_point", "Title", v.title(round.Painting), "Names", names, "Count", count,
			"Gap", gap, "Ahead", v.sides().lead(side, round.Money) > 0)
	}
	return ""
}

// secret reveals one moment of a game that is over, if it had a good one.
func (v resultView) secret() string {
	s := v.table.Secret
	if s.Kind == "" {
		return ""
	}
	return v.say("secret."+string(s.Kind),
		"Title", v.title(s.Painting),
		"Price", s.Painting.Price(),
		"Cards", marks(s.Cards),
		"Name", v.nameOf(v.table.Seats[s.Seat].ID),
		"Rival", v.nameOf(v.table.Seats[s.Rival].ID),
	)
}
