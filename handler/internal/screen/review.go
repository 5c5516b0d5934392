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
	v := r.voiceAt(t)
	v.reader = t.Seats.Index(r.ID)
	var reply Reply
	if page == 0 {
		reply = briefNote(v.say("review.begun"))
	}
	reply.Later = func(draw Draw) (Reply, error) {
		report, err := coach.Review(record.Start, record.Moves, v.reader, record.Unaided)
		if err != nil {
			return Reply{}, err
		}
		if v.table.Hinted && !slices.Contains(record.ByHint, true) {
			report.Best = nil // an earlier release did not note which moves its hints gave
		}
		shown := reviewView{v}.page(report, page, draw)
		if page == 0 {
			return Reply{Messages: []Message{shown}}, nil
		}
		return Reply{Edit: shown}, nil
	}
	return reply
}

// reviewView makes the pages that go through a player's own moves after a game.
type reviewView struct{ *voice }

// page makes one page: the summary, then the mistakes from the costliest, then the best move.
// Every page has a picture, so that any can take the place of any other.
func (v reviewView) page(report coach.Report, page int, draw Draw) Message {
	lastMistake := 1 + len(report.Mistakes)
	last := lastMistake
	if report.Best != nil {
		last++
	}
	page = min(max(page, 1), last)
	rows := v.buttons(page, lastMistake, last)
	switch {
	case page == 1:
		return v.summaryPage(report, rows, draw)
	case page <= lastMistake:
		heading := v.say("review.mistake", "Number", page-1, "Of", len(report.Mistakes))
		mistake := report.Mistakes[page-2]
		return v.momentPage(mistake, heading, v.blame(mistake), rows, draw)
	default:
		return v.momentPage(*report.Best, v.say("review.best"), v.praise(*report.Best), rows, draw)
	}
}

// buttons turns the pages in the bottom row. The last page offers a rematch above that.
func (v reviewView) buttons(page, lastMistake, last int) keyboard {
	var rematch, turning row
	if page > 1 {
		turning = append(turning, v.pageButton("review.back", page-1))
	}
	switch page {
	case last:
		rematch = row{rematchButton(v.voice)}
	case lastMistake:
		turning = append(turning, v.pageButton("review.to_best", page+1))
	case 1:
		turning = append(turning, v.pageButton("review.to_mistakes", page+1))
	default:
		turning = append(turning, v.pageButton("review.to_next_mistake", page+1))
	}
	return slices.DeleteFunc(keyboard{rematch, turning}, func(r row) bool { return r == nil })
}

func (v reviewView) pageButton(id string, page int) telegram.Button {
	return v.button(v.say(id), input.Intent{Verb: input.Review, Number: int64(page)})
}

func (v reviewView) summaryPage(report coach.Report, rows keyboard, draw Draw) Message {
	text := lines(dotted(v.say("review.heading"), v.label()), v.summary(report))
	picture := newPictureCache(draw).position(v.voice)
	if picture == nil { // a game that was called off has no picture of its result
		picture = pictureOf(v.voice, sceneOf(v.voice, v.table.Board), draw)
	}
	return Message{Content: telegram.Content{Text: text, Keyboard: rows}, Picture: picture}
}

func (v reviewView) summary(report coach.Report) string {
	if report.Choices == 0 {
		return v.say("review.no_choices")
	}
	accuracy := v.say("review.accuracy", "Accuracy", report.Accuracy(),
		"Sound", report.Sound, "Choices", report.Choices)
	verdict := v.say("review.flawless")
	if len(report.Mistakes) > 0 {
		worst := report.Mistakes[0]
		verdict = v.say("review.costliest", "Move", ownMoveNumber(worst), "Title", v.title(worst.View.Painting))
	} else if report.Sound < report.Choices {
		verdict = sentences(verdict, v.say("review.slips"))
	}
	var hinted string
	if v.table.Hinted {
		hinted = v.say("review.hinted")
	}
	return lines(accuracy, verdict, hinted, v.say("review.method"))
}

// ownMoveNumber says which of its player's own moves a moment was, counting from 1.
func ownMoveNumber(m coach.Moment) int { return m.View.Turn/m.View.Players + 1 }

func (v reviewView) blame(m coach.Moment) string {
	return sentences(
		sayOfMove(v.voice, "review.made.", m.View, m.Other),
		v.say("review.lost", "Points", m.Chance.Move-m.Chance.Other),
		v.say("review.instead", "Better", sayOfMove(v.voice, "choice.", m.View, m.Move)),
		sayOfAdvice(v.voice, "merit.", m.View, m.Advice),
	)
}

func (v reviewView) praise(m coach.Moment) string {
	return sentences(
		sayOfMove(v.voice, "review.made.", m.View, m.Move),
		sayOfAdvice(v.voice, "merit.", m.View, m.Advice),
		v.say("review.gained", "Points", m.Chance.Move-m.Chance.Other),
	)
}

// momentPage shows an earlier position and the reader's hand, between a heading and a verdict.
func (v reviewView) momentPage(m coach.Moment, heading, verdict string, rows keyboard, draw Draw) Message {
	then := *v.voice
	then.table.Board = m.View.Board
	turn := v.say("review.turn", "Title", v.title(m.View.Painting), "Move", ownMoveNumber(m))
	hand := v.say("review.hand", "Cards", marks(m.View.Hand))
	content := positionView{&then}.live(privateBubble, rows, func(brevity) (head, foot string) {
		return lines(heading, turn), lines(hand, verdict)
	})
	return Message{Content: content, Picture: pictureOf(&then, sceneOf(&then, m.View.Board), draw)}
}

func sentences(parts ...string) string { return join(" ", parts) }
