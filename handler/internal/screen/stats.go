package screen

import (
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// How many are listed of all time, and of this month.
const leaders, leadersOfMonth = 10, 5

// Leaderboard shows a group's best players and, if they are further down, the one who asks.
func Leaderboard(l words.Language, rows []stats.Standing, asker table.Person, month string) Reply {
	if len(rows) == 0 {
		return message(l.Say("stats.none"), row{newGameButton(l)})
	}
	rows = slices.Clone(rows)
	stats.Rank(rows)
	var people []table.Person
	for _, r := range rows {
		if r.Person.ID == asker.ID {
			r.Person = asker
		}
		people = append(people, r.Person)
	}
	names := tellApart(l, people, nil)

	allTime := []string{l.Say("stats.all_time")}
	for place, r := range rows {
		if place < leaders || r.Person.ID == asker.ID {
			allTime = append(allTime, l.Say("stats.row", "Place", place+1, "Name", escape(names[r.Person.ID]), "Results", results(l, r.Results)),
				l.Say("stats.figures", "Money", r.Money, "Finished", r.Finished, "Ruined", r.Ruined))
		}
	}
	return message(paragraphs(l.Say("stats.group"), ofMonth(l, rows, names, month), lines(allTime...), l.Say("stats.legend", "Count", len(rows))))
}

// ofMonth lists those who have won most this month, and those with equal wins in the order of the rows.
func ofMonth(l words.Language, rows []stats.Standing, names map[int64]string, month string) string {
	var played []stats.Standing
	for _, r := range rows {
		if of := r.Months.Of(month); of.Games > 0 {
			played = append(played, stats.Standing{Person: r.Person, Score: stats.Score{Results: of}})
		}
	}
	if played == nil {
		return l.Say("stats.empty_month")
	}
	slices.SortStableFunc(played, func(a, b stats.Standing) int { return b.Wins - a.Wins })
	told := []string{l.Say("stats.month")}
	for place, r := range played[:min(len(played), leadersOfMonth)] {
		told = append(told, l.Say("stats.row", "Place", place+1, "Name", escape(names[r.Person.ID]), "Results", results(l, r.Results)))
	}
	return lines(told...)
}

// Career shows a person their own record and gallery.
func Career(l words.Language, c stats.Career, puzzles int, month string) Reply {
	var against []string
	for _, level := range table.Levels {
		if r, played := c.Against[level]; played {
			against = append(against, l.Say("stats.against", "Level", levelName(l, level), "Results", results(l, r)))
		}
	}
	text := paragraphs(
		l.Say("stats.own", "Results", results(l, c.Results), "Month", results(l, c.Months.Of(month)),
			"Money", c.Money, "Finished", c.Finished, "Ruined", c.Ruined),
		lines(against...),
		l.Say("stats.puzzles", "Solved", puzzles),
		l.Say("stats.gallery", "Have", c.Gallery.Count(), "Of", int(game.Masterpieces)),
	)
	reply := message(text)
	reply.Messages[0].Picture = galleryPicture(l, c.Gallery)
	return reply
}

func results(l words.Language, r stats.Results) string {
	if r.Games == 0 {
		return l.Say("stats.no_games")
	}
	if r.Wins == 0 {
		return l.Say("stats.no_wins", "Count", r.Games)
	}
	return l.Say("stats.wins", "Count", r.Wins) + " " + l.Say("stats.games", "Count", r.Games)
}
