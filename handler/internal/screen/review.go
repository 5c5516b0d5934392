package screen

import (
	"finaltouch/game"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// Review answers a seated reader's tap at once, and leaves the study of their game for later.
func Review(r Reader, t *table.Table) Reply {
	record, whole := t.Replay()
	if !whole {
		return note(r.Language.Say("review.no_record"))
	}
	p := r.see(t)
	p.reader = t.SeatOf(r.ID)
	reply := briefNote(p.say("review.begun"))
	reply.Later = func(draw Draw) ([]Message, error) {
		report, err := coach.Review(record.Start, record.Moves, p.reader, func(turn int) bool { return !record.ByStandIn[turn] })
		if err != nil {
			return nil, err
		}
		return p.review(report, draw), nil
	}
	return reply
}

// review has the accuracy and the best move in one message, and then one for each mistake.
func (p *public) review(report coach.Report, draw Draw) []Message {
	summary := p.summary(report)
	messages := []Message{{Content: telegram.Content{Text: summary}}}
	if best := report.Best; best != nil {
		then := p.at(best.View)
		verdict := lines(then.made(best.Move)+".", then.verdict("review.gained", best.Advice))
		messages[0] = then.moment(best.View.Hand, paragraphs(summary, p.say("review.best")), verdict, draw)
	}
	for n, mistake := range report.Mistakes {
		then := p.at(mistake.View)
		instead := p.say("review.instead", "Made", then.made(mistake.Other), "Better", p.sayOfMove("choice.", mistake.Move))
		heading := p.say("review.mistake", "Number", n+1, "Of", len(report.Mistakes))
		messages = append(messages, then.moment(mistake.View.Hand, heading, lines(instead, then.verdict("review.lost", mistake.Advice)), draw))
	}
	return messages
}

func (p *public) summary(report coach.Report) string {
	heading := dotted(p.say("review.heading"), p.label())
	if report.Choices == 0 {
		return lines(heading, p.say("review.no_choices"))
	}
	accuracy := p.say("review.accuracy", "Accuracy", report.Accuracy(), "Sound", report.Sound, "Choices", report.Choices)
	if len(report.Mistakes) == 0 {
		accuracy += " " + p.say("review.flawless")
	}
	return lines(heading, accuracy, p.say("review.method"))
}

// at returns the table with the board of an earlier turn.
func (p *public) at(view game.View) *public {
	then := *p
	then.Board = view.Board
	return &then
}

func (p *public) made(move game.Move) string {
	if move.Smear {
		return p.say("move.own.smeared", "Cards", marks(move.Cards))
	}
	return p.say("move.own.improved", "Cards", marks(move.Cards))
}

// verdict gives the reason and the chances, or the chances alone if they are the reason.
func (p *public) verdict(id string, a coach.Advice) string {
	chances := p.say(id, "So", a.Chance.Move, "Else", a.Chance.Other)
	if a.Reason == coach.Better {
		return chances
	}
	return lines(p.why(a), chances)
}

// moment shows the position and the reader's hand, between a heading and a verdict.
func (p *public) moment(hand game.Cards, heading, verdict string, draw Draw) Message {
	head := dotted(heading, p.say("review.turn", "Turn", p.Board.Turn+1, "Title", p.title(p.Board.Painting)))
	foot := lines(p.say("review.hand", "Cards", marks(hand)), verdict)
	return Message{
		Content: telegram.Content{Text: lines(head, p.needs(), foot), Plain: lines(head, p.position(), foot)},
		Picture: p.pictureOf(p.scene(p.Board), draw),
	}
}
