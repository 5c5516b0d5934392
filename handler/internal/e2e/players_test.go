package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
)

const (
	marks  = "❤⭐🍀💧🟫" // on a move's buttons, and on no others
	trophy = "🏆"     // in the message that announces the winner, and in no other of a game
)

var playerNames = []string{"Саша", "Женя", "<Валя> & Co", "Слава"}

// party is people in a group. They know the bot only by what it sends them.
type party struct {
	t       testing.TB
	group   *botsim.Chat
	topic   int // where they play, if the group is a forum
	players []*botsim.User
	random  *rand.Rand
	// deliver returns once the bot has handled the updates.
	deliver func(updates ...[]byte)
	// sweep is called while they wait for the bot. It is nil for a host that sweeps by itself.
	sweep func()
}

// newParty makes people and a group, and adds the bot to it.
func newParty(t testing.TB, sim *botsim.Sim, size int, deliver func(...[]byte)) *party {
	p := newPlayers(t, sim, size, deliver)
	p.group = sim.NewChat(botsim.Supergroup, "Настолки", p.players...)
	deliver(p.players[0].AddBot(p.group)...)
	return p
}

// newPlayers makes a party that has no group yet.
func newPlayers(t testing.TB, sim *botsim.Sim, size int, deliver func(...[]byte)) *party {
	p := &party{t: t, deliver: deliver, random: rand.New(rand.NewPCG(1, uint64(size)))}
	for _, name := range playerNames[:size] {
		p.players = append(p.players, sim.NewUser(name))
	}
	return p
}

// waitUntil keeps the host sweeping meanwhile, since what they wait for may be left to a sweep.
func (p *party) waitUntil(what string, done func() bool) {
	p.t.Helper()
	waitUntil(p.t, what, func() bool {
		if done() {
			return true
		}
		if p.sweep != nil {
			time.Sleep(200 * time.Millisecond)
			p.sweep()
		}
		return false
	})
}

// begin takes people who have never written to the bot from /new to the first turn.
func (p *party) begin() {
	p.openLobby()
	p.start()
}

func (p *party) openLobby() {
	p.command("/new")
	for _, player := range p.players {
		p.press(player, "Присоединиться")
	}
}

// start deals. Like a person, it taps again if the bot has taken the tap for a slip of the finger.
func (p *party) start() {
	first := p.players[0]
	p.waitUntil("the cards are dealt", func() bool {
		message, button, found := p.findButton("Начать")
		if found {
			p.tap(first, message, button)
		}
		dealt := slices.ContainsFunc(p.players, func(player *botsim.User) bool {
			return showsTurn(player.Private.Last(), 0)
		})
		if !dealt {
			time.Sleep(time.Second)
		}
		return dealt
	})
}

// command has the first player type one in the group.
func (p *party) command(command string) {
	draft := botsim.Draft{Text: command + "@" + botsim.Username, Topic: p.topic}
	p.deliver(p.players[0].Send(p.group, draft))
}

// findButton looks for a label on the bot's messages in the group, newest first.
func (p *party) findButton(label string) (botsim.Message, botsim.Button, bool) {
	for _, message := range slices.Backward(p.group.BotMessages()) {
		button, found := message.Button(label)
		if found && message.Topic == p.topic {
			return message, button, true
		}
	}
	return botsim.Message{}, botsim.Button{}, false
}

// press waits for a button in the group, and taps it.
func (p *party) press(player *botsim.User, label string) {
	p.t.Helper()
	p.waitUntil("the group has «"+label+"»", func() bool {
		message, button, found := p.findButton(label)
		if found {
			p.tap(player, message, button)
		}
		return found
	})
}

// tap presses a button, and follows the link that it or its answer holds.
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

// buttonsFor returns a message's buttons whose data begins with a verb.
func buttonsFor(message botsim.Message, verb input.Verb) []botsim.Button {
	return slices.DeleteFunc(message.Buttons(), func(button botsim.Button) bool {
		return !strings.HasPrefix(button.Data, string(verb)+":")
	})
}

// showsTurn reports whether a message is the hand of the player whose turn has this number.
func showsTurn(message botsim.Message, turn int) bool {
	buttons := slices.Concat(buttonsFor(message, input.Pick), buttonsFor(message, input.Move))
	return slices.ContainsFunc(buttons, func(button botsim.Button) bool {
		fields := strings.Split(button.Data, ":") // verb, game, turn, cards
		return fields[2] == strconv.Itoa(turn)
	})
}

// step taps one of a move's buttons at random, and reports whether anyone had one.
func (p *party) step() bool {
	for _, player := range p.players {
		for _, message := range player.Private.BotMessages() {
			moves := slices.DeleteFunc(message.Buttons(), func(b botsim.Button) bool {
				return !strings.ContainsAny(b.Text, marks)
			})
			if len(moves) > 0 {
				p.tap(player, message, moves[p.random.IntN(len(moves))])
				return true
			}
		}
	}
	return false
}

func (p *party) steps(count int) {
	for range count {
		p.waitUntil("someone has a move", p.step)
	}
}

func announcesWinner(chat *botsim.Chat) bool {
	return slices.ContainsFunc(chat.BotMessages(), func(m botsim.Message) bool { return strings.Contains(m.Text, trophy) })
}

func (p *party) playersKnowWinner() bool {
	for _, player := range p.players {
		if !announcesWinner(player.Private) {
			return false
		}
	}
	return true
}

// over reports whether the winner is announced in every chat.
func (p *party) over() bool { return p.playersKnowWinner() && announcesWinner(p.group) }

// playToTheEnd taps until every player has been told the winner.
func (p *party) playToTheEnd() {
	for taps := 0; !p.playersKnowWinner(); taps++ {
		if taps > 5000 {
			p.t.Fatal("the game does not end")
		}
		p.waitUntil("someone has a move, or has won", func() bool { return p.step() || p.playersKnowWinner() })
	}
	if p.step() {
		p.t.Error("a move is on offer after the end")
	}
}

// finish plays to the end, and checks what the game leaves in the group.
func (p *party) finish() {
	p.playToTheEnd()
	p.waitUntil("the group is told the winner", p.over)
	left := slices.DeleteFunc(p.group.BotMessages(), isStory)
	if len(left) > 3 {
		p.t.Errorf("the game left %d messages in the group, besides its stories: %v", len(left), left)
	}
}

// isStory reports whether a message tells of a sold or ruined painting. Those are meant to stay.
func isStory(m botsim.Message) bool {
	return strings.HasPrefix(m.Text, "💰") || strings.HasPrefix(m.Text, "💥")
}

// wantStrangersRefused is for a party whose group is not among the allowed ones.
func wantStrangersRefused(p *party) {
	p.command("/new")
	last := p.group.Last()
	namesChat := strings.Contains(last.Text, strconv.FormatInt(p.group.ID, 10))
	if !last.FromBot || len(last.Buttons()) > 0 || !namesChat {
		p.t.Errorf("want a line with the chat's id, got %v", last)
	}
}
