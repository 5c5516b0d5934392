package simulation

import (
	"fmt"
	"slices"
	"time"

	"finaltouch/handler/internal/botsim"
)

// mischiefs are all that people do besides playing, each with its weight.
var mischiefs = []struct {
	weight int
	do     func(*player)
}{
	{20, (*player).tapSomethingOld},
	{8, func(p *player) { p.tapNewest(p.anyChat(), "peek") }},
	{4, func(p *player) { p.tapNewest(p.anyChat(), "join", "agree", "decline", "agree-pace", "replace") }},
	{6, func(p *player) { p.tapNewest(p.anyChat(), "back", "call-me") }},
	{4, func(p *player) { p.tapNewest(p.Private, "nudge") }},
	{2, func(p *player) { p.follow(p.Private, []string{"ask-pace", "offer-pace"}) }},
	{3, (*player).goToHand},
	{8, func(p *player) { p.commandAnywhere(oneOf(p.w, "/table", "/table", "/table 2"), "show-table") }},
	{6, func(p *player) { p.commandAnywhere("/hand", "show-hand") }},
	{2, func(p *player) { p.commandAnywhere(oneOf(p.w, "/start", "/help")) }},
	{2, func(p *player) { p.sayInClub("/stats") }},
	{4, func(p *player) { p.commandAnywhere("/leave", "ask-leave", "leave dismiss") }},
	{6, func(p *player) { p.commandAnywhere("/stop", "ask-stop", "resign claim call-off dismiss") }},
	{3, func(p *player) {
		p.commandAnywhere("/settings", "set-language set-pace set-goal set-stories zones", "set-zone")
	}},
	{4, (*player).solvePuzzle},
	{1, (*player).takeLesson},
	{1, (*player).erase},
	{2, (*player).rename},
	{5, (*player).fallSilent},
	{4, (*player).block},
	{6, (*player).deleteMessage},
	{3, inClub((*player).leaveClub)},
	{2, inClub((*player).upgrade)},
	{3, inClub((*player).restrictBot)},
	{1, inClub((*player).removeBot)},
	{3, inClub((*player).shutTopic)},
	{2, (*player).breakSomething},
	{2, (*player).spoilChat},
	{1, (*player).jumpClock},
	{1, (*player).pester},
	{1, (*player).rollBack},
	{1, func(p *player) { p.w.telegram.ForgetPhotos() }},
	{1, (*player).renameBot},
	{1, inClub(func(p *player, c *club) { c.chat.HideMembers(p.w.chance(0.5)) })},
}

// A pest sends so many texts in half a minute, and may get so many answers: a burst, what the
// ration gains meanwhile or while some come late, and a notice.
const (
	pestsTexts   = 60
	pestsAnswers = 45
)

func (p *player) pester() {
	answers := 0
	for range pestsTexts {
		inOutage := !p.w.outage.until.Before(time.Now())
		if p.blocked || p.w.over || inOutage {
			return
		}
		p.w.postEvent(&event{body: p.Say(p.Private, "эй"), by: p, pest: &answers})
		p.w.sleep(500 * time.Millisecond)
	}
}

func (p *player) breakSomething() {
	w := p.w
	now := time.Now()
	if !now.After(w.outage.until) {
		return
	}
	part := oneOf(w, "Telegram", "the bot", "the store", "the disk")
	lasts := w.upTo(oneOf(w, time.Minute, 15*time.Minute, 2*time.Hour))
	w.outage = outage{of: part, from: now, until: now.Add(lasts)}
}

// spoilChat has a chat hang, or refuse in unknown words for seconds or for long enough to count as unreachable.
func (p *player) spoilChat() {
	w := p.w
	chat := p.anyChat().ID
	if w.chance(0.4) {
		hang := botsim.Fault{Refuse: botsim.BadGateway(), LoseReply: true}
		w.badChats[chat] = badChat{fault: hang, until: time.Now().Add(w.upTo(5 * time.Minute))}
		return
	}
	lasts := oneOf(w, 20*time.Second, 10*time.Minute)
	_, spoiltBefore := w.badChats[chat]
	if lasts > time.Minute || spoiltBefore {
		w.everShut[chat] = true
	}
	refusal := botsim.Fault{Refuse: botsim.BadRequest(strangeRefusal)}
	w.badChats[chat] = badChat{fault: refusal, until: time.Now().Add(lasts)}
}

// jumpClock puts a clock years ahead, or an hour, which to the others is as if theirs had stepped back.
func (p *player) jumpClock() {
	if p.w.chance(0.5) || p.blocked {
		p.w.jumpClock(3*365*wholeDay, nil)
	} else {
		p.w.jumpClock(time.Hour, p.Say(p.Private, "/hand"))
	}
}

// rollBack makes one game unreadable for some hours, once in a world.
func (p *player) rollBack() {
	w := p.w
	if w.tooNew.partition != "" || len(w.watched) == 0 || w.pending > 0 {
		return
	}
	game := oneOf(w, w.watched...)
	w.tooNew = tooNew{partition: game.item.Partition, until: time.Now().Add(w.upTo(4 * time.Hour))}
	w.faults++
}

func (p *player) renameBot() {
	p.w.renamed = time.Now()
	p.w.telegram.SetUsername(fmt.Sprint("renamed", p.w.dice.IntN(100), "_bot"))
}

// goToHand follows the link under a table.
func (p *player) goToHand() {
	if m, found := newest(p.anyChat(), "peek"); found {
		if link := m.Keyboard[len(m.Keyboard)-1][0].URL; link != "" {
			p.followLink(link)
		}
	}
}

func (p *player) makeMischief() {
	var lots []func(*player)
	for _, mischief := range mischiefs {
		for range mischief.weight {
			lots = append(lots, mischief.do)
		}
	}
	oneOf(p.w, lots...)(p)
}

func inClub(do func(*player, *club)) func(*player) {
	return func(p *player) {
		if clubs := p.clubs(); len(clubs) > 0 {
			do(p, oneOf(p.w, clubs...))
		}
	}
}

// later undoes a mischief: within seconds, minutes or days.
func (w *world) later(undo func()) {
	w.within(oneOf(w, 5*time.Second, 10*time.Minute, 2*wholeDay), undo)
}

// mayPost is for the news that Telegram does not always pass on.
func (w *world) mayPost(updates ...[]byte) {
	if w.chance(0.7) {
		w.post(updates...)
	}
}

func (p *player) commandAnywhere(text string, steps ...string) {
	if p.w.chance(0.5) {
		p.command(text, steps...)
		return
	}
	chat := p.sayInClub(text)
	if chat != nil {
		p.follow(chat, steps)
	}
}

// tapSomethingOld taps any button that a chat shows, or showed a moment ago.
func (p *player) tapSomethingOld() {
	messages := p.seen
	if p.w.chance(0.5) {
		messages = p.anyChat().BotMessages()
	}
	if len(messages) == 0 {
		return
	}
	m := oneOf(p.w, messages...)
	if len(m.Buttons()) == 0 {
		return
	}
	data := oneOf(p.w, m.Buttons()...).Data
	// In private these come with real pictures, which are slow to draw.
	draws := m.Chat == p.ID && slices.Contains([]string{"rules", "gallery", "review"}, readButton(data).verb)
	if data != "" && !draws {
		p.tap(m, data)
	}
}

func (p *player) erase() {
	if p.w.chance(0.4) { // one's own statistics come with a real picture too
		p.command("/settings", "ask-erase", "erase")
	}
}

func (p *player) rename() {
	p.SetProfile(botsim.Profile{FirstName: oneOf(p.w, playerNames...), LastName: oneOf(p.w, playerNames...)})
}

func (p *player) fallSilent() {
	p.silentUntil = time.Now().Add(p.w.upTo(oneOf(p.w, 15*time.Minute, 15*time.Minute, 4*wholeDay)))
}

func (p *player) block() {
	p.blocked = true
	p.w.everShut[p.ID] = true
	p.w.mayPost(p.Block()...)
	p.w.later(func() {
		p.blocked = false
		p.w.post(p.Unblock()...)
	})
}

func (p *player) deleteMessage() {
	chat := p.anyChat()
	if messages := chat.BotMessages(); len(messages) > 0 {
		m := oneOf(p.w, lastOf(3, messages)...)
		p.w.noteDeleted(m)
		chat.DeleteMessage(m.ID)
	}
}

func (p *player) leaveClub(c *club) {
	c.members = slices.DeleteFunc(c.members, func(member *player) bool { return member == p })
	c.left[p] = time.Now()
	c.banned[p] = !p.w.chance(0.5)
	if c.banned[p] {
		p.w.mayPost(c.admin.Ban(c.chat, p.User))
	} else {
		p.w.mayPost(p.Leave(c.chat))
	}
	p.w.later(func() {
		c.members = append(c.members, p)
		p.w.post(p.Join(c.chat))
	})
}

func (p *player) upgrade(c *club) {
	if c.kind != botsim.Group {
		return
	}
	supergroup, updates := p.Upgrade(c.chat)
	p.w.everShut[supergroup.ID] = p.w.everShut[c.chat.ID]
	c.chat = supergroup
	c.kind = botsim.Supergroup
	c.upgrading = true
	p.w.post(append(updates, p.UpgradeCompanion(supergroup))...)
	p.w.within(time.Second, func() {
		for p.w.pending > 0 && !p.w.over {
			p.w.sleep(time.Second)
		}
		c.upgrading = false
	})
}

func (p *player) restrictBot(c *club) {
	p.w.everShut[c.chat.ID] = true
	p.w.mayPost(p.RestrictBot(c.chat, oneOf(p.w, botsim.Muted, botsim.NoPhotos))...)
	p.w.later(func() { p.w.mayPost(p.RestrictBot(c.chat, botsim.Unrestricted)...) })
}

func (p *player) removeBot(c *club) {
	c.botOut = true
	p.w.everShut[c.chat.ID] = true
	p.w.post(p.RemoveBot(c.chat)...)
	p.w.later(func() {
		c.botOut = false
		p.w.post(p.AddBot(c.chat)...)
	})
}

// shutTopic closes a topic for a while, or deletes it and opens another.
func (p *player) shutTopic(c *club) {
	n := p.w.dice.IntN(len(c.topics))
	topic := c.topics[n]
	if topic == 0 {
		return
	}
	p.w.everShut[c.chat.ID] = true
	if p.w.chance(0.8) {
		p.w.post(p.CloseTopic(c.chat, topic))
		p.w.later(func() {
			if c.topics[n] == topic {
				p.w.post(p.ReopenTopic(c.chat, topic))
			}
		})
		return
	}
	for _, m := range c.chat.BotMessages() {
		if m.Topic == topic {
			p.w.noteDeleted(m)
		}
	}
	c.chat.DeleteTopic(topic)
	c.topics[n] = c.chat.NewTopic()
}
