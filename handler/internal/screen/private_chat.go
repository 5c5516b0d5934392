package screen

import (
	"fmt"
	"slices"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// privateChat chooses the messages that a table has in one person's private chat.
type privateChat struct{ *player }

// slots returns the person's hand, and any notices that follow it.
func (v privateChat) slots(now time.Time, pictures *pictureCache) []deliver.Slot {
	t := &v.table
	wasAwaited := t.RematchOf != "" || t.Evening.Final || t.Place.Kind == table.ByLink
	if !t.Open() && !t.Dealt() && !wasAwaited {
		return nil // an ordinary lobby's closing is told in its group
	}
	// What closes by itself is no news, except to a finalist who has come and is waiting.
	cameToFinal := t.Evening.Final && !t.Dealt() && v.me.Present()
	closedQuietly := t.Ending == table.Expired && !cameToFinal
	silent := t.Settings.Asleep(now, v.me) || closedQuietly || !v.me.Staying()
	to := telegram.Address{Chat: v.me.ID, Topic: v.me.Topic, Silent: silent}
	return append([]deliver.Slot{v.handSlot(to, pictures)}, v.notices(to)...)
}

func (v privateChat) handSlot(to telegram.Address, pictures *pictureCache) deliver.Slot {
	slot := deliver.Slot{Name: HandSlot(v.me.ID), To: to, Generation: v.me.Posts}
	switch {
	case v.table.InLobby():
		slot.Content = newSeatedView(v.player).content()
		slot.Permanent = v.me.Held // like any invitation, it stays if the game begins without them
	case !v.table.Dealt():
		slot.Content = newSeatedView(v.player).closedNotice()
	case !v.table.Open():
		slot.Content = ownResultView(v).content()
		slot.Picture = pictures.position(v.voice)
	case !v.me.Present():
		slot.Content = handView(v).away()
		slot.Picture = banner
	case v.onTurn():
		turn := turnView(v)
		slot.Content = turn.content(turn.advisedCards())
		slot.Picture = pictures.position(v.voice)
	default:
		slot.Content = handView(v).waiting()
		slot.Picture = banner
		// Between two people, nothing changes until the reader's own turn. Among more,
		// the position would go stale, or cost a call at every move.
		if v.table.Seats.CountPresent() == 2 {
			slot.Picture = pictures.position(v.voice)
		}
	}
	return slot
}

// notices are messages of their own, so that they ring. A new generation rings again.
func (v privateChat) notices(to telegram.Address) []deliver.Slot {
	t := &v.table
	hand := handView(v)
	var slots []deliver.Slot
	add := func(kind string, generation int, content telegram.Content) {
		name := fmt.Sprint(kind, "/", v.me.ID)
		slots = append(slots, deliver.Slot{Name: name, To: to, Generation: generation, Content: content})
	}
	if t.Turn.NudgedBy != 0 && v.onTurn() {
		add("nudge", t.Board.Turn, hand.call(v.say("hand.nudged", "Name", v.nameOf(t.Turn.NudgedBy))))
	}
	if t.Turn.Reminded && v.onTurn() {
		add("reminder", t.Board.Turn, hand.call(v.say("hand.reminder")))
	}
	if t.Playing() && t.Offer.Asks(t.Seats, v.me) {
		offer := offerView{v.voice}
		question := telegram.Content{Text: lines(v.label(), offer.text()), Keyboard: rowsOf(1, offer.buttons())}
		generation := slices.Index(table.Paces, t.Offer.Pace) + 1 // one for each pace, and 0 for calling off
		add("offer", generation, question)
	}
	if t.Declined.To == v.me.ID {
		add("declined", 0, hand.declined())
	}
	if t.Deserted(v.me.ID) && !t.PlaysOn {
		add("deserted", 0, hand.deserted())
	}
	if t.Place.Closed && t.Open() && v.me.Staying() {
		add("hidden", 0, telegram.Content{Text: v.say("hand.hidden", "Game", v.label())})
	}
	return slots
}
