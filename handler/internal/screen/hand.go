package screen

import (
	"cmp"
	"fmt"
	"slices"

	"finaltouch/game"
	"finaltouch/game/coach"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// private is a table as one person may see it.
type private struct {
	public
	me     table.Seat
	view   game.View
	advice coach.Advice
}

func newPrivate(t *table.Table, facts table.Public, seat int) *private {
	me := t.Seats[seat]
	p := &private{public: *newPublic(facts, me.Preferences), me: me, advice: t.Advice()}
	if t.Dealt() {
		p.view = t.Game.View(seat)
	}
	p.reader = seat
	return p
}

func (p *private) onTurn() bool {
	return p.Playing() && p.me.Present() && p.Board.Seat == p.reader
}

func (p *private) mine(e game.Event) bool { return e.Seat == p.reader }

func (p *private) cards() string { return p.say("hand.cards", "Cards", marks(p.view.Hand)) }

// waiting holds nothing that another player's move would make stale.
func (p *private) waiting() telegram.Content {
	previous := (p.reader + p.Board.Players - 1) % p.Board.Players
	wait := p.say("hand.wait", "Name", p.name(previous))
	var rows keyboard
	if p.Turn.Stalled {
		wait, rows = p.say("board.stalled", "Name", p.name(p.Board.Seat)), keyboard{{p.replaceButton()}}
	}
	bottom := p.groupButton()
	if p.Settings.Pace != table.Blitz { // whose turn is over before anyone may be hurried
		bottom = append(bottom, p.does("button.nudge", input.Nudge))
	}
	rows = append(rows, row{p.does("button.pace", input.AskPace)}, bottom)
	text := p.fit(privateBubble, rows, func() string { return lines(p.label(), p.newPace(), p.lastMove(), p.cards(), wait) })
	return telegram.Content{Text: text, Keyboard: rows}
}

func (p *private) newPace() string {
	if !p.me.NewPace {
		return ""
	}
	return p.say("offer.new_pace", "Pace", p.paceTerms(p.Settings.Pace))
}

// groupButton leads back to the game's place in its group. Telegram has such a link only for a supergroup.
func (p *public) groupButton() row {
	const supergroups = -1_000_000_000_000 // a link counts their ids from here
	target := cmp.Or(p.Place.Anchor, p.Place.Thread, p.Place.Topic)
	if !telegram.IsSupergroup(p.Place.Chat) || target == 0 {
		return nil
	}
	button := telegram.Button{
		Text:   p.say("button.to_group"),
		URL:    fmt.Sprintf("https://t.me/c/%d/", supergroups-p.Place.Chat),
		URLEnd: fmt.Sprint(target),
	}
	if p.Place.Thread != 0 {
		button.URLEnd += fmt.Sprint("?thread=", p.Place.Thread) // or a channel's reader would not be shown the comment
	}
	return row{button}
}

func (p *private) lastMove() string {
	history := p.Board.History()
	slices.Reverse(history)
	ago := slices.IndexFunc(history, p.mine)
	if ago < 0 {
		return p.say("hand.dealt")
	}
	return p.tellWithOutcome(history[ago], ago, noJoke)
}

func (p *private) away() telegram.Content {
	standIn := "hand.stand_in"
	if p.Paused() {
		standIn = "hand.paused"
	}
	return telegram.Content{
		Text:     lines(p.label(), p.say("hand.away."+string(p.me.Away)), p.say(standIn), p.newPace()),
		Keyboard: keyboard{{styled(telegram.Primary, p.does("button.return", input.Join))}},
	}
}

// call tells the player on turn that they are waited for.
func (p *private) call(why string) telegram.Content {
	return telegram.Content{
		Text:     lines(why, dotted(p.label(), p.deadline(p.me.Preferences))),
		Keyboard: keyboard{{p.handButton("button.go")}},
	}
}

func (p *private) declined() telegram.Content {
	if p.Declined.By == 0 {
		return telegram.Content{Text: lines(p.label(), p.say("offer.lapsed"))}
	}
	answer := "offer.declined"
	if p.Declined.Pace != "" {
		answer = "offer.pace_declined"
	}
	return telegram.Content{Text: lines(p.label(), p.say(answer, "Name", p.nameOf(p.Declined.By)))}
}

func (p *private) deserted() telegram.Content {
	return telegram.Content{
		Text:     lines(p.label(), p.say("hand.deserted")),
		Keyboard: keyboard{{styled(telegram.Success, p.does("button.take_win", input.TakeWin))}, {p.does("button.play_on", input.PlayOn)}},
	}
}
