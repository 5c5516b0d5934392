package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
)

const (
	marks  = "❤⭐🍀💧🟫" // on a move's buttons, and on no others
	trophy = "🏆"
)

// party is people in a group. They know the bot only by what it sends them.
type party struct {
	t       testing.TB
	group   *botsim.Chat
	players []*botsim.User
	random  *rand.Rand
	// deliver returns once the bot has handled the updates.
	deliver func(updates ...[]byte)
	// idle, unless nil, is called while no one has a move: for a host that does not sweep by itself.
	idle func()
}

func newParty(t testing.TB, sim *botsim.Sim, size int, deliver func(...[]byte)) *party {
	p := &party{t: t, deliver: deliver, random: rand.New(rand.NewPCG(1, uint64(size)))}
	for _, name := range []string{"Саша", "Женя", "<Валя> & Co", "Слава"}[:size] {
		p.players = append(p.players, sim.NewUser(name))
	}
	p.group = sim.NewChat(botsim.Supergroup, "Настолки", p.players...)
	deliver(p.players[0].AddBot(p.group)...)
	return p
}

// begin takes people who have never written to the bot from /new to the first turn.
func (p *party) begin() {
	p.deliver(p.players[0].Say(p.group, "/new@"+botsim.Username))
	for _, player := range p.players {
		p.press(player, "Присоединиться")
	}
	p.press(p.players[0], "Начать")
}

// press taps a button on the group's newest message that has it.
func (p *party) press(player *botsim.User, label string) {
	for _, message := range slices.Backward(p.group.BotMessages()) {
		if button, found := message.Button(label); found {
			p.tap(player, message, button)
			return
		}
	}
	p.t.Fatalf("no «%s» in %v", label, p.group.BotMessages())
}

func (p *party) tap(player *botsim.User, message botsim.Message, button botsim.Button) {
	link := button.URL
	if link == "" {
		tap := player.Tap(message, button.Data)
		p.deliver(tap.Update)
		answer, answered := tap.Answer()
		if !answered {
			p.t.Fatalf("no answer to «%s» on %v", button.Text, message)
		}
		link = answer.URL
	}
	if link != "" {
		p.deliver(player.Follow(link, nil)...)
	}
}

// step taps one of a move's buttons at random, and reports whether anyone had one.
func (p *party) step() bool {
	for _, player := range p.players {
		for _, message := range player.Private.BotMessages() {
			moves := slices.DeleteFunc(message.Buttons(), func(b botsim.Button) bool { return !strings.ContainsAny(b.Text, marks) })
			if len(moves) > 0 {
				p.tap(player, message, moves[p.random.IntN(len(moves))])
				return true
			}
		}
	}
	return false
}

// over reports whether the winner is announced in every chat.
func (p *party) over() bool {
	announced := func(chat *botsim.Chat) bool {
		return slices.ContainsFunc(chat.BotMessages(), func(m botsim.Message) bool { return strings.Contains(m.Text, trophy) })
	}
	return announced(p.group) && !slices.ContainsFunc(p.players, func(u *botsim.User) bool { return !announced(u.Private) })
}

// finish plays to the winner. It waits between taps, since a turn may be left to a sweep that is delivering.
func (p *party) finish() {
	for taps := 0; !p.over(); taps++ {
		if taps > 5000 {
			p.t.Fatal("the game does not end")
		}
		waitUntil(p.t, "someone has a move, or has won", func() bool {
			goesOn := p.step() || p.over()
			if !goesOn && p.idle != nil {
				p.idle()
			}
			return goesOn
		})
	}
	if p.step() {
		p.t.Error("a move is on offer after the end")
	}
	isStory := func(m botsim.Message) bool {
		return strings.HasPrefix(m.Text, "💰") || strings.HasPrefix(m.Text, "💥")
	} // of a round, which is meant to stay
	if left := slices.DeleteFunc(p.group.BotMessages(), isStory); len(left) > 3 {
		p.t.Errorf("the game left %d messages in the group: %v", len(left), left)
	}
}

// wantStrangersRefused is for a party whose group is not among the allowed ones.
func wantStrangersRefused(p *party) {
	p.deliver(p.players[0].Say(p.group, "/new"))
	if last := p.group.Last(); !last.FromBot || len(last.Buttons()) > 0 || !strings.Contains(last.Text, strconv.FormatInt(p.group.ID, 10)) {
		p.t.Errorf("want a line with the chat's id, got %v", last)
	}
}
