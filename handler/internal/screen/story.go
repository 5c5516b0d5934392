package screen

import (
	"slices"
	"strconv"
	"strings"

	"finaltouch/game"
	"finaltouch/handler/internal/telegram"
)

// storyView tells a group of the paintings that have been sold or ruined.
type storyView struct{ *voice }

// content is the message that the n-th of the table's rounds leaves in the group.
func (v storyView) content(n int) telegram.Content {
	round := v.table.Rounds[n]
	title := v.title(round.Painting)
	name := v.moves().moverOf(round.Event, slices.Index(v.table.Board.History(), round.Event))
	news := lines(v.say("story.sold", "Title", title, "Price", round.Painting.Price()), v.lastStroke(round.Event, name))
	if round.Ruined() {
		news = lines(v.say("story.ruined", "Title", title, "Name", name), v.moves().payout(round.Event))
	}
	firstUntold := min(v.roundIndex(v.table.Stories.Told+1), n)
	earlier := v.briefly("story.earlier", v.table.Rounds[firstUntold:n])
	footer := dotted(v.number(), v.sides().score(round.Money))
	return telegram.Content{Text: lines(news, joke(v.voice, round.Event), earlier, v.comeback(n), footer)}
}

// joke returns the table's joke about the painting that a move sold or ruined.
func joke(v *voice, last game.Event) string {
	fate := ".sold."
	if last.Ruined() {
		fate = ".ruined."
	}
	number := strconv.Itoa(v.table.Stories.Jokes.Number(last) + 1)
	return "<i>" + escape(v.say("joke."+last.Painting.String()+fate+number)) + "</i>"
}

// roundIndex returns where in Rounds a round is, counted from 1. A game with no full record
// has only its last round there, which then stands for the earlier ones.
func (v storyView) roundIndex(number int) int {
	forgotten := v.table.Board.Played().Count() - len(v.table.Rounds)
	return min(max(number-1-forgotten, 0), len(v.table.Rounds))
}

// untold gives a result a line for each painting that no story tells. It leaves out
// the last one if the result tells that in full.
func (v storyView) untold(lastIsTold bool) string {
	if v.table.Settings.NoStories {
		return ""
	}
	told := v.table.Stories.Told
	if v.table.StoryOwed() {
		told = v.table.Stories.Latest
	}
	rounds := v.table.Rounds[v.roundIndex(told+1):]
	if len(rounds) > 0 && lastIsTold {
		rounds = rounds[:len(rounds)-1]
	}
	return v.briefly("story.untold", rounds)
}

// briefly tells some rounds in a line each, under a heading.
func (v storyView) briefly(heading string, rounds []game.Round) string {
	const mostInFull = 6 // any before those get only their titles, so that a caption holds them all
	if len(rounds) == 0 {
		return ""
	}
	var titles, told []string
	for n, round := range rounds {
		painting := round.Painting
		title := v.title(painting)
		name := v.name(round.Seat)
		switch {
		case n < len(rounds)-mostInFull:
			titles = append(titles, title)
		case round.Ruined():
			told = append(told, v.say("story.ruined_line", "Title", title, "Name", name))
		default:
			told = append(told, v.say("story.sold_line", "Title", title, "Name", name, "Price", painting.Price()))
		}
	}
	return lines(v.say(heading), strings.Join(titles, ", "), lines(told...))
}

// lastStroke says how a painting came to be finished.
func (v storyView) lastStroke(e game.Event, name string) string {
	history := v.table.Board.History()
	var before game.Event
	var giver string
	n := slices.Index(history, e)
	if n > 0 {
		before = history[n-1]
		giver = v.moves().moverOf(history[n-1], n-1)
	}
	laid := e.Cards.Count()
	improved := before.Cards.Count() > 0 && !before.Smear
	switch {
	case e.Cards == e.Painting.Needs():
		return v.say("story.at_once", "Name", name)
	case improved && laid == 1:
		return v.say("story.left_one", "Giver", giver, "Name", name)
	case improved && laid == 2:
		return v.say("story.left_two", "Giver", giver, "Name", name)
	default:
		return v.say("story.finished", "Name", name, "Cards", marks(e.Cards))
	}
}

// comeback notices a side that the n-th round has put ahead, from far behind.
func (v storyView) comeback(n int) string {
	board := &v.table.Board
	far := board.Goal() / 4
	for side := range board.Sides() {
		worstGap := 0 // since the side was last ahead
		for _, earlier := range slices.Backward(v.table.Rounds[:n]) {
			lead := v.sides().lead(side, earlier.Money)
			if lead > 0 {
				break
			}
			worstGap = max(worstGap, -lead)
		}
		if worstGap > far && v.sides().lead(side, v.table.Rounds[n].Money) > 0 {
			names, members := v.namesOf(func(seat int) bool { return board.Side(seat) == side })
			return v.say("story.comeback", "Names", names, "Count", members)
		}
	}
	return ""
}
