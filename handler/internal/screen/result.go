package screen

import (
	"cmp"
	"fmt"
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

func (p *public) groupResult() telegram.Content {
	if !p.Dealt() {
		return telegram.Content{Text: dotted(p.number(), p.closedLobby()), Keyboard: keyboard{{newGameButton(p.language)}}}
	}
	secret := p.secret()
	remark := p.remark()
	meetings := p.meetings()
	newPaintings := p.newPaintings(func(int) bool { return true })
	head := lines(dotted(p.outcome(), p.number()), p.untold(), p.winningMove(), remark, secret)
	foot := lines(p.leavers(), meetings, p.newLeaders(), newPaintings, p.backers(), p.lastMonth(), p.finalAhead())
	return telegram.Content{
		Text:     withinCaption(lines(head, foot), newPaintings, secret, remark, meetings, p.backers()),
		Plain:    lines(head, p.score(p.Board.Money), foot),
		Keyboard: keyboard{{p.rematchButton(), newGameButton(p.language)}, {callMeButton(p.language)}},
	}
}

// result keeps what starts a new game in the row where the cards were, which no game's last tap is in.
func (p *private) result() telegram.Content {
	head := lines(p.label(), p.outcome(), p.winningMove(), p.remark(), p.secret())
	foot := lines(p.leavers(), p.meetings(), p.newPaintings(func(seat int) bool { return seat == p.reader }), p.finalAhead())
	if p.Hinted {
		foot = p.say("result.hinted")
	}
	return telegram.Content{
		Text:  withinCaption(lines(head, foot), p.secret()),
		Plain: lines(head, p.score(p.Board.Money), foot),
		Keyboard: keyboard{
			p.nextOpponentButton(),
			p.afterSolo(),
			{p.does("review.button", input.Review), button(p.say("button.gallery"), input.Intent{Verb: input.Gallery})},
			{p.rematchButton(), newGameButton(p.language)},
			p.wayOut(),
		},
	}
}

// wayOut is a result's bottom row, where the last move was: back to the group, or else to a new one.
func (p *public) wayOut() row {
	if back := p.groupButton(); back != nil {
		return back
	}
	return row{addToGroupButton(p.language, p.Bot)}
}

func (p *public) rematchButton() telegram.Button {
	label := p.say("button.rematch")
	if p.Opponent() != 0 { // a solo rematch deals at once, with no lobby to show its goal
		label = p.say("opponent.rematch", "Goal", p.Settings.Goal)
	}
	return styled(telegram.Primary, p.button(label, input.Intent{Verb: input.Rematch}))
}

func (p *public) winner() (side int) { return slices.Index(p.Board.Won[:], true) }

// hasChampion reports whether this is a final that a person has won.
func (p *public) hasChampion() bool {
	return p.Evening.Final && slices.Max(p.winsBySide(p.winsNow)) > 0
}

func (p *public) outcome() string {
	if !p.Board.Over() {
		return p.say("result.ending." + string(p.Ending))
	}
	names, winners := p.namesOf(func(seat int) bool { return p.Board.Won[seat] })
	headline := p.say("result.winner", "Names", names, "Count", winners)
	if p.hasChampion() {
		headline = p.say("result.champion", "Names", names, "Count", winners)
	}
	if p.Ending != table.Won {
		return headline
	}
	var losers []int
	for side := range p.Board.Sides() {
		if !p.Board.Won[side] {
			losers = append(losers, p.Board.Money[side])
		}
	}
	slices.Sort(losers)
	var others []string
	for _, money := range slices.Backward(losers) {
		others = append(others, fmt.Sprintf("$%d", money))
	}
	return headline + " " + p.say("result.score", "Money", p.Board.Money[p.winner()], "Others", enumerate(p.language, others))
}

// winningMove tells the move that ended the game, if one did.
func (p *public) winningMove() string {
	last, ended := p.Board.LastRound()
	if p.Ending != table.Won || !ended {
		return ""
	}
	if p.reader < 0 {
		return p.tell(last, 0) // a group's result has no room for more
	}
	return p.tellWithOutcome(last, 0, noJoke)
}

// remark says how the game was won: by giving up, without reply, or from behind.
func (p *public) remark() string {
	switch {
	case p.Ending == table.Resigned:
		return p.say("result.resigned", "Name", p.nameOf(p.Resigned))
	case p.Ending == table.Forfeited:
		return p.say("result.forfeited")
	case p.Ending != table.Won:
		return ""
	case p.bestOther(p.winner(), p.Board.Money) == 0:
		return p.say("result.shut_out")
	}
	return p.turningPoint()
}

// turningPoint names the painting after which the winner was never behind again.
func (p *public) turningPoint() string {
	side := p.winner()
	for n := len(p.Rounds) - 1; n > 0; n-- {
		gap := -p.lead(side, p.Rounds[n-1].Money)
		if gap <= 0 {
			continue
		}
		names, count := p.namesOf(func(seat int) bool { return p.Board.Side(seat) == side })
		return p.say("result.turning_point", "Title", p.title(p.Rounds[n].Painting), "Names", names, "Count", count,
			"Gap", gap, "Ahead", p.lead(side, p.Rounds[n].Money) > 0)
	}
	return ""
}

func (p *public) leavers() string {
	if p.Hinted {
		return ""
	}
	return p.sayOfNames("result.leavers", p.peopleWho(func(s table.Seat) bool { return s.Away == table.Left }))
}

func (p *public) newLeaders() string {
	risen := func(s table.Seat) bool { return slices.Contains(p.Recap.NewLeaders, s.ID) }
	return p.sayOfNames("result.new_leaders", p.peopleWho(risen))
}

// lastMonth names its champions, in a group's first result of the next.
func (p *public) lastMonth() string {
	champions := p.Recap.LastMonth
	var names []string
	for _, name := range champions.Names {
		names = append(names, escape(shorten(cmp.Or(name, p.say("nameless")))))
	}
	if names == nil {
		return ""
	}
	return monthsChampions(p.language, names, champions.Others, stats.Results{Games: champions.Games, Wins: champions.Wins})
}

// finalAhead tells the first of an evening's two tables to end what its winners are waiting for.
func (p *public) finalAhead() string {
	if p.Evening.Other == "" || p.Evening.OtherEnded || !p.Board.Over() {
		return ""
	}
	return p.say("result.final_ahead")
}

// newPaintings names the dearest painting that is new to the gallery of one of these seats.
func (p *public) newPaintings(among func(seat int) bool) string {
	for m := game.Masterpieces; m > 0; m-- { // the deck is in order of price
		for seat, s := range p.Seats {
			switch {
			case !among(seat) || !p.Recap.NewPaintings[seat].Has(m-1):
			case seat == p.reader:
				return p.say("result.own_painting", "Title", p.title(m-1), "More", p.Recap.NewPaintings[seat].Count()-1)
			default:
				return p.say("result.new_painting", "Title", p.title(m-1), "Name", p.nameOf(s.ID))
			}
		}
	}
	return ""
}

func (p *public) backers() string {
	if len(p.Backers) == 0 || !p.Board.Over() {
		return ""
	}
	wins := p.winsBySide(p.winsNow) // a side whose people have all left has none, whatever the computer did
	var right []string
	for _, backer := range p.Backers {
		if wins[backer.Side] > 0 {
			right = append(right, p.nameOf(backer.ID))
		}
	}
	if right == nil {
		return p.say("result.no_one_right")
	}
	return p.say("result.right", "Names", enumerate(p.language, right))
}
