package handler_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/chattest"
	"finaltouch/handler/internal/records"
)

// oldJob is what a button of the first release must still do. Саша taps it.
type oldJob struct {
	setUp   func(*world) *match
	private bool     // it is tapped in Саша's chat, and its work is seen there
	want    []string // in the pop-up and the chat, and not so before the tap
}

func oldJobs() map[string]oldJob {
	lobby := func(people, computers int) func(*world) *match {
		return func(w *world) *match {
			m := w.gathering(people)
			for range computers {
				w.Press(m.players[0], m.chat, "Компьютер")
			}
			return m
		}
	}
	after := func(setUp func(*world) *match, step func(*match)) func(*world) *match {
		return func(w *world) *match { m := setUp(w); step(m); return m }
	}
	const position = "hands=rybbn/rrggn painting=ninth-wave next=scream turn=12"
	game := func(w *world) *match { return w.game(2).set(position) }
	offered := after(game, func(m *match) { m.stopBy(m.players[1], "Отменить игру") })
	won := after(game, (*match).win)
	typed := func(command string) func(*world) *match {
		return after(game, func(m *match) { m.ask(m.players[0], m.chat, command) })
	}
	return map[string]oldJob{
		"join:@:0:":         {setUp: after(lobby(2, 0), func(m *match) { m.Press(m.players[0], m.chat, "Выйти") }), want: []string{"Женя и Саша"}},
		"quit:@:0:":         {setUp: lobby(2, 0), want: []string{"!Саша"}},
		"start:@:0:":        {setUp: lobby(2, 0), want: []string{"Ход: "}},
		"hire:@:2:":         {setUp: lobby(1, 1), want: []string{"3 из 8"}},
		"level:@:-2:master": {setUp: lobby(1, 2), want: []string{"🤖 Мастер"}},
		"fire:@:-2:":        {setUp: lobby(1, 2), want: []string{"2 из 8"}},
		"pace:@:0:blitz":    {setUp: lobby(1, 0), want: []string{"2 минуты"}},
		"pair:@:#:": {
			setUp: after(lobby(4, 0), func(m *match) {
				m.Press(m.players[0], m.chat, "Выйти")
				m.Press(m.players[0], m.chat, "Присоединиться")
			}),
			want: []string{"Женя + Саша"},
		},
		"pick:@:12:ybb": {setUp: game, private: true, want: []string{"[Улучшить: ⭐💧💧]"}},
		"pick:@:12:":    {setUp: after(game, func(m *match) { m.layTap(m.players[0], "y") }), private: true, want: []string{"!✓"}},
		"move:@:12:ryggb": {
			setUp:   func(w *world) *match { return w.game(2).set("hands=ryggb/rrggn painting=venus next=scream turn=12") },
			private: true, want: []string{"Вы кладёте ❤️⭐🍀🍀💧"},
		},
		"hint:@:12:":          {setUp: func(w *world) *match { return w.solo().set(position) }, private: true, want: []string{"💡"}},
		"peek:@:0:":           {setUp: game, want: []string{"❤️⭐💧💧🟫"}},
		"leave:@:#:":          {setUp: typed("/leave"), want: []string{"играет компьютер"}},
		"resign:@:#:":         {setUp: typed("/stop"), want: []string{"Побеждает Женя"}},
		"call-off:@:0:":       {setUp: typed("/stop"), want: []string{"Саша предлагает отменить"}},
		"call-off:@:0:lobby":  {setUp: after(lobby(2, 0), func(m *match) { m.ask(m.players[0], m.chat, "/stop") }), want: []string{"Набор закрыт"}},
		"agree:@:0:":          {setUp: offered, want: []string{"Партия отменена"}},
		"decline:@:0:":        {setUp: offered, want: []string{"!предлагает"}},
		"rematch:@:0:":        {setUp: won, want: []string{"Ждём: Женя"}},
		"new::0:":             {setUp: game, want: []string{"[Присоединиться]"}},
		"solo::0:painter":     {setUp: won, private: true, want: []string{"Ваш ход"}},
		"rules::0:":           {setUp: game, private: true, want: []string{"Улучшить", "$25"}},
		"dismiss::#:":         {setUp: typed("/stop"), want: []string{"![Сдаться]"}},
		"ask-erase::0:":       {setUp: won, private: true, want: []string{"[Да, стереть]"}},
		"erase::0:":           {setUp: after(won, (*match).askEraseAsOfOld), private: true, want: []string{"Досье уничтожено", "!стёрто"}},
		"settings::0:":        {setUp: typed("/help"), want: []string{"[✓ Сутки]"}},
		"zones::0:":           {setUp: typed("/settings"), want: []string{"[Камчатка]"}},
		"set-language::0:en":  {setUp: typed("/settings"), want: []string{"[✓ English]"}},
		"set-pace::0:untimed": {setUp: typed("/settings"), want: []string{"[✓ Без часов]"}},

		"set-zone::0:America/Los_Angeles": {setUp: typed("/settings"), want: []string{"Калифорния"}},
	}
}

// askEraseAsOfOld leaves Саша's record as the upgrade from format 1 does, with a question to answer.
func (m *match) askEraseAsOfOld() {
	sasha := m.players[0]
	p, tx := m.person(sasha), records.Begin(m.store.Store, m.config.Now())
	p.EraseStamp = 1
	tx.Put(p)
	m.must(tx.Commit(m.t.Context()))
	m.ask(sasha, sasha.Private, "/help")
}

func TestTheFirstReleasesButtonsStillDoTheirJobs(t *testing.T) {
	skipIfShort(t)
	sent, err := os.ReadFile("internal/feature/testdata/buttons-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	// The file's game and person become ours, and its five cards some that a painting can need.
	jobs, general := oldJobs(), strings.NewReplacer("abcdefgh23", "@", "7123456789", "#", "rygbn", "ryggb")
	for line := range strings.Lines(string(sent)) {
		data, _, _ := strings.Cut(general.Replace(line), " =>")
		if strings.HasPrefix(line, "#") {
			continue
		}
		t.Run(data, func(t *testing.T) {
			job, known := jobs[data]
			if !known {
				t.Fatal("this button has no job here")
			}
			m := job.setUp(newWorld(t))
			sasha, chat := m.players[0], m.chat
			if job.private {
				chat = sasha.Private
			}
			before := seen(chat, "")
			answer := m.Deliver(sasha.Tap(chat.Last(), strings.NewReplacer("@", m.id, "#", fmt.Sprint(sasha.ID)).Replace(data)))
			m.WantText(seen(chat, answer.Text), job.want...)
			if part, gone := strings.CutPrefix(job.want[0], "!"); strings.Contains(chattest.AsRead(before.String()), part) != gone {
				t.Errorf("%q was so before the tap:\n%v", job.want[0], before)
			}
		})
	}
}

// seen is all that the bot shows in a chat, with a pop-up over it.
func seen(chat *botsim.Chat, note string) chattest.PopUp {
	return chattest.PopUp{Text: fmt.Sprintln(chat.BotMessages(), note)}
}
