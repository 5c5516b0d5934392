package screen

import (
	"finaltouch/game"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// Career shows a person their own record and gallery.
func Career(l words.Language, c stats.Career, puzzles int, month string) Reply {
	var against []string
	for _, level := range table.Levels {
		if r, played := c.Against[level]; played {
			against = append(against, l.Say("stats.against", "Level", levelName(l, level), "Results", results(l, r)))
		}
	}
	var whyEmpty string
	if c.Games == 0 {
		whyEmpty = l.Say("stats.hints_uncounted")
	}
	text := paragraphs(
		l.Say("stats.own", "Results", results(l, c.Results), "Month", results(l, c.Months.Of(month)),
			"Money", c.Money, "Finished", c.Finished, "Ruined", c.Ruined),
		whyEmpty,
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
