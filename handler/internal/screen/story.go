package screen

import (
	"slices"
	"strconv"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/telegram"
)

// story is the message that the n-th of the table's rounds leaves in the group.
func (p *public) story(n int) telegram.Content {
	round := p.Rounds[n]
	title := p.title(round.Painting)
	name := p.moverOf(round.Event, slices.Index(p.Board.History(), round.Event))
	news := lines(p.say("story.sold", "Title", title, "Price", round.Painting.Price()), p.lastStroke(round.Event, name))
	if round.Ruined() {
		news = lines(p.say("story.ruined", "Title", title, "Name", name), p.payout(round.Event))
	}
	earlier := p.briefly("story.earlier", p.Rounds[min(p.roundIndex(p.Stories.Told+1), n):n])
	footer := dotted(p.number(), p.score(round.Money))
	return telegram.Content{Text: lines(news, p.joke(round.Event), earlier, p.comeback(n), footer)}
}

// joke returns the table's joke about the painting that a move sold or ruined.
func (p *public) joke(last game.Event) string {
	fate := ".sold."
	if last.Ruined() {
		fate = ".ruined."
	}
	number := strconv.Itoa(p.Stories.Jokes.Heard(last) + 1)
	return "<i>" + escape(p.say("joke."+last.Painting.String()+fate+number)) + "</i>"
}

// roundIndex returns where in Rounds a round is, counted from 1. A game with no full record
// has only its last round there, which then stands for the earlier ones.
func (p *public) roundIndex(number int) int {
	forgotten := p.Board.Played().Count() - len(p.Rounds)
	return min(max(number-1-forgotten, 0), len(p.Rounds))
}

// untold gives a result a line for each painting that no story tells.
func (p *public) untold() string {
	if p.Settings.NoStories {
		return ""
	}
	told := p.Stories.Told
	if p.StoryOwed() {
		told = p.Stories.Latest
	}
	rounds := p.Rounds[p.roundIndex(told+1):]
	if len(rounds) > 0 && p.winningMove() != "" {
		rounds = rounds[:len(rounds)-1] // the result tells that one in full
	}
	return p.briefly("story.untold", rounds)
}

// briefly tells some rounds in a line each, under a heading.
func (p *public) briefly(heading string, rounds []game.Round) string {
	const mostInFull = 6 // any before those get only their titles, so that a caption holds them all
	if len(rounds) == 0 {
		return ""
	}
	var titles, told []string
	for n, round := range rounds {
		painting := round.Painting
		title := p.title(painting)
		switch {
		case n < len(rounds)-mostInFull:
			titles = append(titles, title)
		case round.Ruined():
			told = append(told, p.say("story.ruined_line", "Title", title, "Name", p.name(round.Seat)))
		default:
			told = append(told, p.say("story.sold_line", "Title", title, "Name", p.name(round.Seat), "Price", painting.Price()))
		}
	}
	return lines(p.say(heading), strings.Join(titles, ", "), lines(told...))
}

// lastStroke says how a painting came to be finished.
func (p *public) lastStroke(e game.Event, name string) string {
	history := p.Board.History()
	var before game.Event
	var giver string
	if n := slices.Index(history, e); n > 0 {
		before, giver = history[n-1], p.moverOf(history[n-1], n-1)
	}
	switch laid := e.Cards.Count(); {
	case e.Cards == e.Painting.Needs():
		return p.say("story.at_once", "Name", name)
	case before.Cards.Count() > 0 && !before.Smear && laid == 1:
		return p.say("story.left_one", "Giver", giver, "Name", name)
	case before.Cards.Count() > 0 && !before.Smear && laid == 2:
		return p.say("story.left_two", "Giver", giver, "Name", name)
	default:
		return p.say("story.finished", "Name", name, "Cards", marks(e.Cards))
	}
}

// lead returns how far a side is ahead of the best of the others, or behind it.
func (p *public) lead(side int, money [game.MaxPlayers]int) int {
	return money[side] - p.bestOther(side, money)
}

func (p *public) bestOther(side int, money [game.MaxPlayers]int) int {
	return slices.Max(slices.Delete(money[:p.Board.Sides()], side, side+1))
}

// comeback notices a side that the n-th round has put ahead, from far behind.
func (p *public) comeback(n int) string {
	far := p.Board.Goal() / 4
	for side := range p.Board.Sides() {
		worst := 0
		for earlier := n - 1; earlier >= 0 && p.lead(side, p.Rounds[earlier].Money) <= 0; earlier-- {
			worst = max(worst, -p.lead(side, p.Rounds[earlier].Money))
		}
		if worst > far && p.lead(side, p.Rounds[n].Money) > 0 {
			names, members := p.namesOf(func(seat int) bool { return p.Board.Side(seat) == side })
			return p.say("story.comeback", "Names", names, "Count", members)
		}
	}
	return ""
}
