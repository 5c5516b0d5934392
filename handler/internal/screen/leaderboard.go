package screen

import (
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// listedRows is how many people each of a leaderboard's lists has, besides the one who asks.
const listedRows = 10

// leaderboard words a group's rows for the person who asks.
type leaderboard struct {
	language words.Language
	asker    int64
	names    map[int64]string
}

// Leaderboard shows a group's best players and, if they are further down, the one who asks.
func Leaderboard(l words.Language, rows []stats.Standing, asker table.Person, month, lastMonth string) Reply {
	if len(rows) == 0 {
		return message(l.Say("stats.none"), row{newGameButton(l)})
	}
	rows = stats.Ranked(rows)
	var people []table.Person
	for _, r := range rows {
		if r.Person.ID == asker.ID {
			r.Person = asker
		}
		people = append(people, r.Person)
	}
	b := leaderboard{language: l, asker: asker.ID, names: tellApart(l, people, nil)}

	thisMonth := l.Say("stats.empty_month")
	played := stats.InMonth(rows, month)
	if len(played) > 0 {
		thisMonth = lines(l.Say("stats.month"), b.list(played, false))
	}
	return message(paragraphs(
		l.Say("stats.group"),
		b.champions(stats.Leaders(stats.InMonth(rows, lastMonth))),
		thisMonth,
		lines(l.Say("stats.all_time"), b.list(rows, true)),
		l.Say("stats.legend", "Count", len(rows)),
	))
}

func (b leaderboard) name(r stats.Standing) string { return escape(b.names[r.Person.ID]) }

func (b leaderboard) list(ranked []stats.Standing, withFigures bool) string {
	l := b.language
	var told []string
	for n, r := range ranked {
		if n >= listedRows && r.Person.ID != b.asker {
			continue
		}
		place := stats.Place(r, ranked)
		told = append(told, l.Say("stats.row", "Place", place, "Name", b.name(r), "Results", results(l, r.Results)))
		if withFigures {
			told = append(told, b.figures(r))
		}
	}
	return lines(told...)
}

func (b leaderboard) figures(r stats.Standing) string {
	figures := b.language.Say("stats.figures", "Money", r.Money, "Finished", r.Finished, "Ruined", r.Ruined)
	if r.Finals == 0 {
		return figures
	}
	return dotted(figures, b.language.Say("stats.finals", "Number", r.Finals))
}

func (b leaderboard) champions(leaders []stats.Standing) string {
	if len(leaders) == 0 {
		return ""
	}
	var names []string
	for _, r := range leaders[:min(len(leaders), listedRows)] {
		names = append(names, b.name(r))
	}
	return monthsChampions(b.language, names, len(leaders)-len(names), leaders[0].Results)
}

// monthsChampions names who led the last month, and counts any others who shared the lead.
func monthsChampions(l words.Language, names []string, others int, first stats.Results) string {
	if len(names) == 1 {
		return l.Say("stats.months_champion", "Name", names[0], "Results", results(l, first))
	}
	if others > 0 {
		names = append(names, l.Say("stats.others", "Number", others))
	}
	wins := l.Say("stats.wins", "Count", first.Wins)
	return l.Say("stats.months_champions", "Names", enumerate(l, names), "Wins", wins)
}
