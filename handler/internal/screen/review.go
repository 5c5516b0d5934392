package screen

import (
	"slices"

	"finaltouch/game/coach"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// Review answers a seated reader's tap at once, and leaves the study of their game for later.
// Page 0 opens the review in a new message; any other, counted from 1, replaces the tapped one.
// Nothing is stored: each page studies the game again, with the same result.
func Review(r Reader, t *table.Table, page int) Reply {
	record, whole := t.Replay()
	if !whole {
		return note(r.Language.Say("review.no_record"))
	}
	p := r.see(t)
	p.reader = t.Seats.Index(r.ID)
	var reply Reply
	if page == 0 {
		reply = briefNote(p.say("review.begun"))
	}
	reply.Later = func(draw Draw) (Reply, error) {
		report, err := coach.Review(record.Start, record.Moves, p.reader, record.Unaided)
		if err != nil {
			return Reply{}, err
		}
		if p.Hinted && !slices.Contains(record.ByHint, true) {
			report.Best = nil // an earlier release did not note which moves its hints gave
		}
		shown := p.reviewPage(report, page, draw)
		if page == 0 {
			return Reply{Messages: []Message{shown}}, nil
		}
		return Reply{Edit: shown}, nil
	}
	return reply
}

// reviewPage makes one page: the summary, then the mistakes from the costliest, then the best move.
// Every page has a picture, so that any can take the place of any other.
func (p *public) reviewPage(report coach.Report, page int, draw Draw) Message {
	lastMistake := 1 + len(report.Mistakes)
	last := lastMistake
	if report.Best != nil {
		last++
	}
	page = min(max(page, 1), last)
	rows := p.reviewButtons(page, lastMistake, last)
	switch {
	case page == 1:
		return p.summaryPage(report, rows, draw)
	case page <= lastMistake:
		heading := p.say("review.mistake", "Number", page-1, "Of", len(report.Mistakes))
		mistake := report.Mistakes[page-2]
		return p.momentPage(mistake, heading, p.blame(mistake), rows, draw)
	default:
		return p.momentPage(*report.Best, p.say("review.best"), p.praise(*report.Best), rows, draw)
	}
}

// reviewButtons turns the pages in the bottom row. The last page offers a rematch above that.
func (p *public) reviewButtons(page, lastMistake, last int) keyboard {
	var rematch, turning row
	if page > 1 {
		turning = append(turning, p.pageButton("review.back", page-1))
	}
	switch page {
	case last:
		rematch = row{p.rematchButton()}
	case lastMistake:
		turning = append(turning, p.pageButton("review.to_best", page+1))
	case 1:
		turning = append(turning, p.pageButton("review.to_mistakes", page+1))
	default:
		turning = append(turning, p.pageButton("review.to_next_mistake", page+1))
	}
	return slices.DeleteFunc(keyboard{rematch, turning}, func(r row) bool { return r == nil })
}

func (p *public) pageButton(id string, page int) telegram.Button {
	return p.button(p.say(id), input.Intent{Verb: input.Review, Number: int64(page)})
}

func (p *public) summaryPage(report coach.Report, rows keyboard, draw Draw) Message {
	text := lines(dotted(p.say("review.heading"), p.label()), p.summary(report))
	picture := newStudio(draw).position(p)
	if picture == nil { // a game that was called off has no picture of its result
		picture = p.pictureOf(p.scene(p.Board), draw)
	}
	return Message{Content: telegram.Content{Text: text, Keyboard: rows}, Picture: picture}
}

func (p *public) summary(report coach.Report) string {
	if report.Choices == 0 {
		return p.say("review.no_choices")
	}
	accuracy := p.say("review.accuracy", "Accuracy", report.Accuracy(), "Sound", report.Sound, "Choices", report.Choices)
	verdict := p.say("review.flawless")
	if len(report.Mistakes) > 0 {
		worst := report.Mistakes[0]
		verdict = p.say("review.costliest", "Move", ownMoveNumber(worst), "Title", p.title(worst.View.Painting))
	}
	var hinted string
	if p.Hinted {
		hinted = p.say("review.hinted")
	}
	return lines(accuracy, verdict, hinted, p.say("review.method"))
}

// ownMoveNumber says which of its player's own moves a moment was, counting from 1.
func ownMoveNumber(m coach.Moment) int { return m.View.Turn/m.View.Players + 1 }

func (p *public) blame(m coach.Moment) string {
	return sentences(
		p.sayOfMove("review.made.", m.View, m.Other),
		p.say("review.instead", "Better", p.sayOfMove("choice.", m.View, m.Move)),
		p.sayOfAdvice("merit.", m.View, m.Advice),
		p.say("review.lost", "Points", m.Chance.Move-m.Chance.Other),
	)
}

func (p *public) praise(m coach.Moment) string {
	return sentences(
		p.sayOfMove("review.made.", m.View, m.Move),
		p.sayOfAdvice("merit.", m.View, m.Advice),
		p.say("review.gained", "Points", m.Chance.Move-m.Chance.Other),
	)
}

// momentPage shows an earlier position and the reader's hand, between a heading and a verdict.
func (p *public) momentPage(m coach.Moment, heading, verdict string, rows keyboard, draw Draw) Message {
	then := *p
	then.Board = m.View.Board
	turn := p.say("review.turn", "Title", p.title(m.View.Painting), "Move", ownMoveNumber(m))
	hand := p.say("review.hand", "Cards", marks(m.View.Hand))
	content := then.live(privateBubble, rows, func() (head, foot string) {
		return lines(heading, turn), lines(hand, verdict)
	})
	return Message{Content: content, Picture: then.pictureOf(then.scene(then.Board), draw)}
}

func sentences(parts ...string) string { return join(" ", parts) }
