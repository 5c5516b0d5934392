package screen

import (
	"cmp"
	"slices"

	"finaltouch/game"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
)

// recapView has the lines under a result: what the game has changed outside itself.
type recapView struct{ *voice }

func (v recapView) leavers() string {
	if v.table.Hinted {
		return ""
	}
	return v.sayOfNames("result.leavers", v.peopleWho(func(s table.Seat) bool { return s.Away == table.Left }))
}

func (v recapView) newLeaders() string {
	risen := func(s table.Seat) bool { return slices.Contains(v.table.Recap.NewLeaders, s.ID) }
	return v.sayOfNames("result.new_leaders", v.peopleWho(risen))
}

// lastMonth names last month's champions, in a group's first result of a new month.
func (v recapView) lastMonth() string {
	champions := v.table.Recap.LastMonth
	var names []string
	for _, name := range champions.Names {
		names = append(names, escape(shorten(cmp.Or(name, v.say("nameless")))))
	}
	if names == nil {
		return ""
	}
	record := stats.Results{Games: champions.Games, Wins: champions.Wins}
	return monthsChampions(v.language, names, champions.Others, record)
}

// finalAhead tells one of an evening's two tables what comes next for its winners.
func (v recapView) finalAhead() string {
	switch {
	case !winsView(v).hasFinalist():
		return ""
	case v.table.Evening.OtherEnded:
		return v.say("result.final_next")
	default:
		return v.say("result.final_ahead")
	}
}

// newPaintings names the dearest painting that is new to the gallery of one of these seats.
func (v recapView) newPaintings(among func(seat int) bool) string {
	for fromLast := range game.Masterpieces {
		painting := game.Masterpieces - 1 - fromLast // they are numbered in order of price
		for seat, person := range v.table.Seats {
			added := v.table.Recap.NewPaintings[seat]
			if !among(seat) || !added.Has(painting) {
				continue
			}
			if seat == v.reader {
				return v.say("result.own_painting", "Title", v.title(painting), "More", added.Count()-1)
			}
			return v.say("result.new_painting", "Title", v.title(painting), "Name", v.nameOf(person.ID))
		}
	}
	return ""
}

func (v recapView) backers() string {
	if len(v.table.Backers) == 0 || !v.table.Board.Over() {
		return ""
	}
	// A side whose people have all left has no win, whatever the computer did.
	won := winsView(v)
	wins := won.bySide(won.now)
	var right []string
	for _, backer := range v.table.Backers {
		if wins[backer.Side] > 0 {
			right = append(right, v.nameOf(backer.ID))
		}
	}
	if right == nil {
		return v.say("result.no_one_right")
	}
	return v.say("result.right", "Names", enumerate(v.language, right))
}
