package handler_test

import (
	"fmt"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/table"
)

const reminderText = "Краски сохнут"

var moscow = time.FixedZone("MSK", 3*60*60)

// waitUntil waits for the next time that Moscow's clocks show an hour and a minute.
func (w *world) waitUntil(hour, minute int) {
	w.t.Helper()
	now := w.config.Now().In(moscow)
	next := time.Date(now.Year(), now.Month(), now.Day(), hour, minute, 0, 0, moscow)
	if next.Before(now) {
		next = next.Add(day)
	}
	w.wait(next.Sub(now))
}

// rings returns the messages that a step has sent to a chat with a sound.
func rings(chat *botsim.Chat, step func()) (rung []botsim.Message) {
	last := chat.Last().ID
	step()
	for _, message := range chat.BotMessages() {
		if message.ID > last && !message.Silent {
			rung = append(rung, message)
		}
	}
	return rung
}

func (w *world) wantRings(chat *botsim.Chat, want int, step func()) {
	w.t.Helper()
	if rung := rings(chat, step); len(rung) != want {
		w.t.Errorf("by %s, want %d rings, got %v", w.config.Now().In(moscow).Format("15:04"), want, rung)
	}
}

func TestNothingRingsAtNight(t *testing.T) {
	m := newWorld(t).paced(table.Untimed).set(opening)
	sasha, zhenya := m.players[0], m.players[1]
	for _, c := range []struct {
		hour, minute int
		next         *botsim.User
		rings        int
	}{{22, 30, zhenya, 1}, {23, 30, sasha, 0}, {23, 33, zhenya, 1}, {23, 50, sasha, 0}, {8, 58, zhenya, 0}, {9, 33, sasha, 1}} {
		m.waitUntil(c.hour, c.minute)
		m.wantRings(c.next.Private, c.rings, m.move)
	}
}

func TestATurnThatCameSilentlyRingsAtNine(t *testing.T) {
	for _, pace := range []table.Pace{table.Relaxed, table.Hourly, table.Untimed} {
		t.Run(string(pace), func(t *testing.T) {
			w := newWorld(t)
			w.waitUntil(22, 40)
			m := w.paced(pace).set(opening)
			zhenya := m.players[1]
			m.wantRings(zhenya.Private, 0, func() {
				m.waitUntil(3, 0)
				m.Deliver(m.smear())
				m.waitUntil(8, 59)
			})
			m.wantRings(m.chat, 0, func() { m.wantRings(zhenya.Private, 1, func() { m.waitUntil(9, 0) }) })
			m.Only(zhenya.Private, "Ваш ход")
			m.wantRings(zhenya.Private, 0, func() { m.waitUntil(9, 29) })
		})
	}
}

func TestATurnThatHasRungDoesNotRingAgainAtNine(t *testing.T) {
	m := newWorld(t).paced(table.Untimed).set(opening)
	m.waitUntil(22, 59)
	m.Deliver(m.smear())
	m.wantRings(m.players[1].Private, 0, func() { m.waitUntil(12, 0) })
}

func TestOneReminderLeavesHalfOfTheWakingTime(t *testing.T) {
	for _, c := range []struct {
		pace                  table.Pace
		began, reminder, left time.Duration // the first two since midnight
	}{
		{table.Relaxed, 12 * time.Hour, 19 * time.Hour, 17 * time.Hour},
		{table.Relaxed, 11 * time.Hour, 18 * time.Hour, 17 * time.Hour},
		{table.Relaxed, 20 * time.Hour, 13 * time.Hour, 7 * time.Hour},
		{table.Relaxed, 3 * time.Hour, 16 * time.Hour, 11 * time.Hour},
		{table.Hourly, 12 * time.Hour, 12*time.Hour + 30*time.Minute, 30 * time.Minute},
		{table.Hourly, 22*time.Hour + 45*time.Minute, 9*time.Hour + 15*time.Minute, 30 * time.Minute},
	} {
		t.Run(fmt.Sprint(c.pace, " from ", c.began), func(t *testing.T) {
			w := newWorld(t)
			w.waitUntil(0, int(c.began.Minutes()))
			m := w.paced(c.pace).set(opening)
			sasha := m.players[0]
			m.waitUntil(0, int(c.reminder.Minutes())-1)
			m.WantNone(sasha.Private, reminderText)
			m.wantRings(sasha.Private, 1, func() { m.wait(time.Minute) })
			m.Only(sasha.Private, reminderText)
			m.wantRings(sasha.Private, 0, func() { m.wait(c.left - time.Minute) })
			m.wantTimeLeft(10, time.Minute)
			m.WantNone(sasha.Private, reminderText)
		})
	}
}

func TestAMoveTakesTheReminderAway(t *testing.T) {
	m := newWorld(t).game(2).set(opening)
	m.waitUntil(19, 0)
	m.Only(m.players[0].Private, reminderText)
	m.wantNoWrite("a sweep after the reminder", func() { m.wait(2 * time.Hour) })
	m.move()
	m.WantNone(m.players[0].Private, reminderText)
}

func TestASeatLostAtNightIsToldSilentlyAndRingsAtNine(t *testing.T) {
	w := newWorld(t)
	w.waitUntil(22, 51)
	m := w.blitz().set("hands=rybbn/rrggn painting=merchants-wife next=bogatyrs")
	sasha := m.players[0]
	m.waitUntil(22, 59) // the third turn begins
	m.wantRings(sasha.Private, 0, func() {
		m.sweepAfter(3 * time.Minute)
		m.waitUntil(8, 59)
	})
	m.Only(sasha.Private, "три раза подряд")
	m.wantRings(sasha.Private, 1, func() { m.waitUntil(9, 0) })
	m.Only(sasha.Private, "три раза подряд")
}

func TestALobbyThatCouldStartSaysSoOnce(t *testing.T) {
	const warning = "Можно начинать"
	for _, c := range []struct{ opened, warned int }{{12, 22}, {15, 11}, {2, 19}} {
		t.Run(fmt.Sprint("opened at ", c.opened), func(t *testing.T) {
			w := newWorld(t)
			w.waitUntil(c.opened, 0)
			users := w.Users(3)
			m := w.lobby(w.Group(botsim.Supergroup, "Настолки", users...), users[:2]...)
			w.wantRings(m.chat, 0, func() { w.waitUntil(c.warned, -1) })
			w.wantRings(m.chat, 1, func() { w.wait(time.Minute) })
			w.WantText(w.Only(m.chat, "[Присоединиться]"), warning)
			w.wantRings(m.chat, 0, func() {
				w.Press(users[2], m.chat, "Присоединиться")
				w.wait(day - time.Second)
				w.Only(m.chat, "[Присоединиться]")
				w.wait(time.Second)
			})
			w.Only(m.chat, "Набор закрыт")
			w.WantNone(m.chat, warning)
		})
	}
}

func TestALobbyOfOneClosesWithoutAWord(t *testing.T) {
	w := newWorld(t)
	sasha := w.User("Саша")
	m := w.lobby(w.Group(botsim.Supergroup, "Настолки", sasha), sasha)
	last := m.chat.Last().ID
	w.wait(day)
	if closed := w.Only(m.chat, "Набор закрыт"); closed.ID != last {
		t.Errorf("it came as a new message: %v", closed)
	}
}
