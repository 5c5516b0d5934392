package screen

import (
	"fmt"
	"slices"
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
	facts, studio := t.Public(), newStudio(draw)
	var slots []deliver.Slot
	for n := range t.Seats {
		seat := (t.Game.Seat + n) % len(t.Seats)
		if !t.Seats[seat].Computer() && !t.Seats[seat].Blocked {
			slots = append(slots, newPrivate(t, facts, seat).slots(now, studio)...)
		}
	}
	if t.Shown() {
		p := newPublic(facts, table.Preferences{})
		if t.StoryOwed() {
			slots = append(slots, p.storySlot())
		}
		slots = append(slots, p.groupSlot(now, studio))
	}
	for _, guest := range t.Lobby.Invited {
		to := telegram.Address{Chat: guest.ID, Silent: t.Settings.Night(now, guest.Preferences)}
		invitation := newPublic(facts, guest.Preferences).invitation()
		// If they come, this message becomes their hand. If not, it stays, since it is the call that they were promised.
		slots = append(slots, deliver.Slot{Name: HandSlot(guest.ID), To: to, Content: invitation, Permanent: true})
	}
	return slots
}

// Receipts returns the news that a table waits for, of those of its slots that are shown.
func Receipts(t *table.Table, wanted []deliver.Slot, l *deliver.Ledger) (news []table.Action) {
	inGroup, tableWanted := deliver.Find(wanted, tableSlot)
	tableShown := tableWanted && l.Shows(inGroup)
	for _, slot := range wanted {
		round, isStory := strings.CutPrefix(slot.Name, storyPrefix)
		isMovers := t.Awaits(slot.To.Chat) && slot.Name == HandSlot(slot.To.Chat)
		switch {
		case isStory && l.Shows(slot):
			number, _ := strconv.Atoi(round) // it was written from one
			story := l.Shown[slot.Name].ID
			news = append(news, table.StoryTold{Round: number, Message: story, Late: tableShown && story > l.Shown[tableSlot].ID})
		case isStory && l.Crowded() && l.Lease == (deliver.Lease{}): // under a lease it may be on its way
			news = append(news, table.NoRoomForStory{})
		case isMovers && t.Turn.Handed.IsZero() && l.Shows(slot):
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

func (p *public) inGroup(silent bool) telegram.Address {
	return telegram.Address{Chat: p.Place.Chat, Topic: p.Place.Topic, Thread: p.Place.Thread, Silent: silent}
}

func (p *public) groupSlot(now time.Time, studio *studio) deliver.Slot {
	slot := deliver.Slot{Name: tableSlot, Generation: p.Posts, Rank: p.rank()}
	switch {
	case p.InLobby():
		slot.Content = p.lobby()
	case p.Playing():
		slot.Content = p.tableMessage()
	default:
		slot.Content = p.groupResult()
	}
	if !p.Place.TextOnly {
		slot.Picture = studio.position(p)
	}
	// The bot is a quiet guest: only a lobby's opening, its one warning, and a winner ring.
	news := p.InLobby() && (p.Posts == 0 || p.Posts == p.Lobby.WarnedIn) || p.Board.Over()
	slot.To = p.inGroup(!news || p.Settings.Night(now, table.Preferences{}))
	return slot
}

// rank says how often the table, and a story with it, may be written to the group.
func (p *public) rank() deliver.Rank {
	switch {
	case p.InLobby():
		return deliver.Lobby
	case p.Playing() && p.Board.Turn > 0:
		return deliver.Live
	default:
		return deliver.Urgent // the deal, or the result
	}
}

// storySlot is the story that the group is owed. It stays there once it has been told.
func (p *public) storySlot() deliver.Slot {
	n := p.roundIndex(p.Stories.Latest)
	slot := deliver.Slot{
		Name:      fmt.Sprint(storyPrefix, p.Stories.Latest),
		To:        p.inGroup(true),
		Content:   p.story(n),
		Rank:      p.rank(),
		Permanent: true,
	}
	if !p.Place.TextOnly {
		slot.Picture = storyPicture(p.language, p.Rounds[n].Event)
	}
	return slot
}

// slots returns what one person's private chat should show.
func (p *private) slots(now time.Time, studio *studio) []deliver.Slot {
	wasAwaited := p.RematchOf != "" || p.Evening.Final || p.Place.Kind == table.ByLink
	if !p.Open() && !p.Dealt() && !wasAwaited {
		return nil // an ordinary lobby's closing is told in its group
	}
	to := telegram.Address{Chat: p.me.ID, Topic: p.me.Topic, Silent: p.Settings.Asleep(now, p.me) || p.Ending == table.Expired || !p.me.Staying()}
	slots := []deliver.Slot{p.handSlot(to, studio)}
	add := func(kind string, generation int, content telegram.Content) {
		slots = append(slots, deliver.Slot{Name: fmt.Sprint(kind, "/", p.me.ID), To: to, Generation: generation, Content: content})
	}
	if p.Turn.NudgedBy != 0 && p.onTurn() {
		add("nudge", p.Board.Turn, p.call(p.say("hand.nudged", "Name", p.nameOf(p.Turn.NudgedBy))))
	}
	if p.Turn.Reminded && p.onTurn() {
		add("reminder", p.Board.Turn, p.call(p.say("hand.reminder")))
	}
	if p.Playing() && p.Asked(p.me) {
		add("offer", slices.Index(table.Paces, p.Offer.Pace)+1, telegram.Content{Text: lines(p.label(), p.offer()), Keyboard: rowsOf(1, p.offerButtons())})
	}
	if p.Declined.To == p.me.ID {
		add("declined", 0, p.declined())
	}
	if p.Deserted(p.me.ID) && !p.PlaysOn {
		add("deserted", 0, p.deserted())
	}
	if p.Place.Closed && p.Open() && p.me.Staying() {
		add("hidden", 0, telegram.Content{Text: p.say("hand.hidden", "Game", p.label())})
	}
	return slots
}

func (p *private) handSlot(to telegram.Address, studio *studio) deliver.Slot {
	hand := deliver.Slot{Name: HandSlot(p.me.ID), To: to, Generation: p.me.Posts}
	switch {
	case p.InLobby():
		hand.Content = p.inLobby()
		hand.Permanent = p.me.Held // like any invitation, it stays if the game begins without them
	case !p.Dealt():
		hand.Content = p.closedNotice()
	case !p.Open():
		hand.Content, hand.Picture = p.result(), studio.position(&p.public)
	case !p.me.Present():
		hand.Content, hand.Picture = p.away(), banner
	case p.onTurn():
		hand.Content, hand.Picture = p.turn(p.advisedCards()), studio.position(&p.public)
	default:
		// Between two people, nothing changes until the reader's own turn. Among more,
		// the position would go stale, or cost a call at every move.
		hand.Content, hand.Picture = p.waiting(), banner
		if p.peoplePresent() == 2 {
			hand.Picture = studio.position(&p.public)
		}
	}
	return hand
}

func (p *public) peoplePresent() (people int) {
	for _, seat := range p.Seats {
		people += oneIf(seat.Present())
	}
	return people
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
