package screen

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// Slots' names are stored.
const (
	tableSlot   = "table"
	storyPrefix = "story/"
)

// HandSlot names the slot of a person's live private message.
func HandSlot(person int64) string { return fmt.Sprint("hand/", person) }

// Wanted returns the messages that a table should have in its chats, those of the player
// on turn first. The time decides only whether they ring, and nothing is drawn until a
// chat needs it.
func Wanted(t *table.Table, now time.Time, draw Draw) []deliver.Slot {
	public := t.Public()
	pictures := newPictureCache(draw)
	var slots []deliver.Slot
	for n := range t.Seats {
		seat := (t.Game.Seat + n) % len(t.Seats)
		if !t.Seats[seat].Computer() && !t.Seats[seat].Blocked {
			chat := privateChat{newPlayer(t, public, seat)}
			slots = append(slots, chat.slots(now, pictures)...)
		}
	}
	if t.Place.Shown() {
		chat := groupChat{newVoice(public, table.Preferences{})}
		if t.StoryOwed() {
			slots = append(slots, chat.storySlot())
		}
		slots = append(slots, chat.tableSlot(now, pictures))
	}
	for _, guest := range t.Lobby.Invited {
		to := telegram.Address{Chat: guest.ID, Silent: t.Settings.Night(now, guest.Preferences)}
		invitation := lobbyView{newVoice(public, guest.Preferences)}.invitation()
		// If they come, this message becomes their hand.
		// If not, it stays, since it is the call that they were promised.
		slots = append(slots, deliver.Slot{Name: HandSlot(guest.ID), To: to, Content: invitation, Permanent: true})
	}
	return slots
}

// Receipts returns the actions that tell a table which of its wanted messages have arrived.
func Receipts(t *table.Table, wanted []deliver.Slot, l *deliver.Ledger) (news []table.Action) {
	inGroup, tableWanted := deliver.Find(wanted, tableSlot)
	tableShown := tableWanted && l.Shows(inGroup)
	for _, slot := range wanted {
		round, isStory := strings.CutPrefix(slot.Name, storyPrefix)
		isHandOnTurn := t.Awaits(slot.To.Chat) && slot.Name == HandSlot(slot.To.Chat)
		switch {
		case isStory && l.Shows(slot):
			number, _ := strconv.Atoi(round) // the slot was named after a number
			story := l.Shown[slot.Name].ID
			underTable := tableShown && story > l.Shown[tableSlot].ID
			news = append(news, table.StoryTold{Round: number, Message: story, Late: underTable})
		case isStory && l.Crowded() && l.Lease == (deliver.Lease{}): // under a lease it may be on its way
			news = append(news, table.NoRoomForStory{})
		case isHandOnTurn && t.Turn.Handed.IsZero() && l.Shows(slot):
			news = append(news, table.HandShown{})
		}
	}
	if tableShown && t.Place.Closed {
		news = append(news, table.BackInGroup{})
	}
	return news
}

// OutdatedNote is what is left of a message that is too old to delete.
func OutdatedNote(l words.Language) string { return l.Say("outdated") }
