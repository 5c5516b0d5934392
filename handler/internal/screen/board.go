package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"finaltouch/game"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// tableMessage is the group's view of a game under way.
// It leaves the jokes to the stories.
func (p *public) tableMessage() telegram.Content {
	moves := max(p.Fresh, min(p.Board.Players-1, 2))
	rows, aboutRows := p.tableButtons()
	return p.live(groupBubble, rows, func() (head, foot string) {
		return lines(dotted(p.number(), p.justDealt(), p.moves(moves, inFull)), p.unless(noRemarks, p.lastRound(moves))),
			lines(p.stakes(), p.unless(noMoves, p.absences()), p.offer(), p.whoseTurn(), p.unless(noRemarks, aboutRows))
	})
}

func (p *public) justDealt() string {
	if p.Board.Turn > 0 {
		return ""
	}
	return p.say("hand.dealt")
}

// live puts the position between the two parts of a message: briefly under its
// picture, and in full where there is none.
func (p *public) live(in bubble, rows keyboard, parts func() (head, foot string)) telegram.Content {
	head, foot := parts()
	caption := p.fit(in, rows, func() string {
		head, foot := head, foot
		if p.brevity != inFull {
			head, foot = parts()
		}
		return lines(head, p.unless(noNeeds, p.needs()), foot)
	})
	return telegram.Content{Text: caption, Plain: lines(head, p.position(), foot), Keyboard: rows}
}

// tableButtons returns a line to go with them too, if they need one.
func (p *public) tableButtons() (rows keyboard, about string) {
	if slices.ContainsFunc(p.Seats, func(s table.Seat) bool { return !s.Computer() && !s.Present() }) {
		rows = append(rows, row{p.does("button.return", input.Join)})
	}
	if p.Offer.By != 0 {
		rows = append(rows, p.offerButtons())
	}
	if p.Turn.Stalled && len(rows) < 2 { // there is room for two of the three, and the waiting hands have this one
		rows = append(rows, row{p.replaceButton()})
	}
	// What is for watchers gives way to anything that is for the players.
	switch {
	case rows != nil:
	case p.BackingOpen(&p.Board):
		rows = p.backingButtons()
		if p.Board.Turn < p.Board.Players { // the first painting can last for days, and once round is enough to ask
			about = p.say("board.backing")
		}
	default:
		rows = keyboard{{callMeButton(p.language)}}
	}
	usual := row{p.does("button.peek", input.Peek)}
	if !p.Paused() {
		usual = slices.Insert(usual, 0, p.handButton("button.go"))
	}
	return append(rows, usual), about
}

// backingButtons has the rules too, if there is room, since the first painting is when people ask.
func (p *public) backingButtons() keyboard {
	if rows := fitted(append(p.sideButtons(), rulesButton(p.language))); len(rows) <= 2 {
		return rows
	}
	return fitted(p.sideButtons())
}

// sideButtons has one for each side that a watcher can back.
func (p *public) sideButtons() row {
	name := p.seatName
	if len(p.Seats) == game.MaxPlayers {
		name = p.shortName
	}
	var buttons row
	for side := range p.Seats.Sides() {
		label := p.say("button.back_side", "Names", strings.Join(p.side(side, name), " + "))
		buttons = append(buttons, p.button(label, input.Intent{Verb: input.Back, Number: int64(side)}))
	}
	return buttons
}

// needs is all that a player must know while the picture loads.
func (p *public) needs() string {
	return p.say("board.needs", "Cards", marks(p.Board.Lacks), "Smears", p.Board.Smeared, "Of", game.RuinousSmears)
}

// position says what the picture shows, for a message without one.
func (p *public) position() string {
	now, next := p.Board.Painting, p.Board.Next
	return lines(
		p.say("board.painting", "Title", p.title(now), "Price", now.Price(), "Ruined", now.RuinedPrice()),
		p.needs(),
		p.roundMoves(),
		p.say("board.next", "Title", p.title(next), "Price", next.Price(), "Cards", tally(next.Needs())),
		dotted(p.score(p.Board.Money), p.say("board.goal", "Goal", p.Board.Goal())),
	)
}

func (p *public) score(money [game.MaxPlayers]int) string {
	var sides []string
	for side := range p.Board.Sides() {
		sides = append(sides, fmt.Sprintf("%s\u00a0$%d", p.sideName(side), money[side]))
	}
	return dotted(sides...)
}

// sideName names the players of a side, beginning with the reader.
func (p *public) sideName(side int) string {
	var names []string
	for seat := side; seat < p.Board.Players; seat += p.Board.Sides() {
		if p.isReader(seat) {
			names = slices.Insert(names, 0, p.say("you"))
		} else {
			names = append(names, p.name(seat))
		}
	}
	return enumerate(p.language, slices.Compact(names)) // the computer may play for both
}

// stakes notices a painting whose sale could end the game.
func (p *public) stakes() string {
	if slices.Max(p.Board.Money[:])+p.Board.Painting.Price() < p.Board.Goal() {
		return ""
	}
	return p.unless(noRemarks, p.say("board.decisive"))
}

func (p *public) whoseTurn() string {
	if p.Paused() {
		return p.say("board.paused")
	}
	mover := mention(p.Seats[p.Board.Seat].ID, p.name(p.Board.Seat))
	if p.Turn.Stalled {
		return p.say("board.stalled", "Name", mover)
	}
	return dotted(p.say("board.turn", "Name", mover), p.deadline(table.Preferences{}))
}

func (p *public) deadline(own table.Preferences) string {
	if p.Deadline.IsZero() {
		return ""
	}
	format, layout := "wt", "02.01 15:04"
	switch {
	case p.Deadline.Sub(p.Turn.Began) > 12*time.Hour:
		// It needs its day. At a quick pace, this is a turn that has kept its deadline from a slower one.
	case p.Settings.Pace == table.Blitz:
		format, layout = "T", "15:04:05"
	case p.Settings.Pace == table.Hourly:
		format, layout = "t", "15:04"
	}
	return p.say("board.deadline", "Time", timeTag(p.Deadline.In(p.Settings.Location(own)), format, layout))
}

// timeTag is shown in each reader's own time by Telegram; the text inside it is for
// apps too old for that.
func timeTag(at time.Time, format, layout string) string {
	return fmt.Sprintf(`<tg-time unix="%d" format="%s">%s</tg-time>`, at.Unix(), format, at.Format(layout+" MST"))
}

func mention(user int64, name string) string {
	return fmt.Sprintf(`<a href="tg://user?id=%d">%s</a>`, user, name)
}

func (p *public) absences() string {
	if p.Paused() {
		return ""
	}
	return p.sayOfNames("board.away", p.peopleWho(func(s table.Seat) bool { return !s.Present() }))
}

func (p *public) offer() string {
	switch {
	case p.Offer.By == 0:
		return ""
	case p.Offer.Pace != "":
		return p.say("offer.pace", "Name", p.nameOf(p.Offer.By), "Pace", p.paceTerms(p.Offer.Pace))
	default:
		return p.say("offer.call_off", "Name", p.nameOf(p.Offer.By))
	}
}

func (p *public) paceTerms(pace table.Pace) string { return p.say("terms." + string(pace)) }

func (p *public) offerButtons() row {
	if pace := string(p.Offer.Pace); pace != "" {
		return row{
			p.button(p.say("button.agree_pace"), input.Intent{Verb: input.AgreePace, Value: pace}),
			p.button(p.say("button.keep_pace"), input.Intent{Verb: input.DeclinePace, Value: pace}),
		}
	}
	return row{p.does("button.agree", input.Agree), p.does("button.play_on", input.Decline)}
}

func (p *public) replaceButton() telegram.Button {
	return p.button(p.say("button.replace"), input.Intent{Verb: input.Replace, Number: int64(p.Board.Turn)})
}
