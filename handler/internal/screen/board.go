package screen

import (
	"slices"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// spareRows is how many rows of buttons fit above the table's usual one.
const spareRows = 2

// boardView is the group's message about a game under way.
type boardView struct{ *voice }

func (v boardView) content() telegram.Content {
	const usualMoves = 2   // to tell, unless more came at once
	const withJoke = false // in a group, the stories have the jokes
	count := max(v.table.Fresh, min(v.table.Board.Players-1, usualMoves))
	position := positionView(v)
	rows, aboutRows := v.buttons()
	return position.live(groupBubble, rows, func(brief brevity) (head, foot string) {
		head = lines(
			dotted(v.number(), v.justDealt(), v.moves().last(count, brief, withJoke)),
			brief.dropAt(noRemarks, v.moves().lastRound(count)),
		)
		foot = lines(
			position.stakes(brief),
			brief.dropAt(noMoves, v.absences()),
			offerView(v).text(),
			v.whoseTurn(),
			brief.dropAt(noRemarks, aboutRows),
		)
		return head, foot
	})
}

func (v boardView) justDealt() string {
	if v.table.Board.Turn > 0 {
		return ""
	}
	return v.say("hand.dealt")
}

// buttons returns a line to go with them too, if they need one.
func (v boardView) buttons() (rows keyboard, about string) {
	if slices.ContainsFunc(v.table.Seats, func(s table.Seat) bool { return !s.Computer() && !s.Present() }) {
		rows = append(rows, row{v.verbButton("button.return", input.Join)})
	}
	if v.table.Offer.Open() {
		rows = append(rows, offerView(v).buttons())
	}
	// There is room for two of these three rows. This one can go, since the waiting players' hands have it too.
	if v.table.Turn.Stalled && len(rows) < spareRows {
		rows = append(rows, row{replaceButton(v.voice)})
	}
	// What is for watchers gives way to anything that is for the players.
	switch {
	case rows != nil:
	case v.table.BackingOpen(&v.table.Board):
		rows = v.backingButtons()
		// The first painting can last for days, so watchers are asked only until everyone has moved once.
		if v.table.Board.Turn < v.table.Board.Players {
			about = v.say("board.backing")
		}
	default:
		rows = keyboard{{callMeButton(v.language)}}
	}
	usual := row{v.verbButton("button.peek", input.Peek)}
	if !v.table.Paused() {
		usual = slices.Insert(usual, 0, handButton(v.voice, "button.go"))
	}
	return append(rows, usual), about
}

// backingButtons has the rules too, if there is room, since the first painting is when people ask.
func (v boardView) backingButtons() keyboard {
	rows := fitted(append(v.sides().backButtons(), rulesButton(v.language)))
	if len(rows) <= spareRows {
		return rows
	}
	return fitted(v.sides().backButtons())
}

func (v boardView) whoseTurn() string {
	if v.table.Paused() {
		return v.say("board.paused")
	}
	mover := mention(v.table.Seats[v.table.Board.Seat].ID, v.name(v.table.Board.Seat))
	if v.table.Turn.Stalled {
		return v.say("board.stalled", "Name", mover)
	}
	return dotted(v.say("board.turn", "Name", mover), deadline(v.voice, table.Preferences{}))
}

func (v boardView) absences() string {
	if v.table.Paused() {
		return ""
	}
	return v.sayOfNames("board.away", v.peopleWho(func(s table.Seat) bool { return !s.Present() }))
}
