package e2e

// The pace benchmark plays in real time, and knows the bot only by its chats. A position's
// picture is the same in the hand of the player on turn and in the group, so a group has
// caught up with a move when it shows the picture that followed that move, or a later one.

import (
	"fmt"
	"hash/crc32"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
)

const (
	moveEvery     = 4 * time.Second
	lobbyTapEvery = 13 * time.Second // out of step with the moves
	// playTime is a whole number of Lambda's sweeps, so the last moves just miss one: the worst case.
	playTime    = 2 * time.Minute
	lobbyTarget = 10 * time.Second
	// longestLag ends a run whose group is stuck. It allows for several of Lambda's sweeps.
	longestLag = 5 * time.Minute
)

// paceCase is what goes on in one group.
type paceCase struct {
	name   string
	tables int
	lobby  bool
	target time.Duration // for the tables
	// rushed begins the moves seconds after everything was opened and dealt, which has used half
	// of that minute's writes. Telegram then refuses some, so the case has figures but no target.
	rushed bool
}

var paceCases = []paceCase{
	{name: "a lone table", tables: 1, target: 8 * time.Second},
	{name: "three tables", tables: 3, target: 20 * time.Second},
	{name: "three tables and a lobby", tables: 3, lobby: true, target: 20 * time.Second},
	{name: "the same, all opened within five seconds", tables: 3, lobby: true, rushed: true},
}

// BenchmarkPace runs every case on both hosts at once, each with a bot of its own.
func BenchmarkPace(b *testing.B) {
	var runs []*paceRun
	for _, c := range paceCases {
		runs = append(runs, paceOnServe(b, c))
	}
	for _, c := range paceCases {
		runs = append(runs, paceOnLambda(b, c))
	}
	var running sync.WaitGroup
	for _, run := range runs {
		running.Go(run.play)
	}
	running.Wait()
	if b.Failed() {
		return
	}
	for _, run := range runs {
		run.report()
	}
}

// paceRun is one case on one host.
type paceRun struct {
	paceCase
	b       *testing.B
	host    string
	sim     *botsim.Sim
	deliver func(updates ...[]byte)
	sweep   func() // nil for serve, which sweeps by itself

	// background holds the updates and sweeps that no one waits for.
	background sync.WaitGroup
	stopped    time.Time // when the moves did
	moves      []change
	lobbyTaps  []change
}

// change is something that a person did, and when the group showed it.
type change struct {
	made, shown time.Time
}

func newPaceRun(b *testing.B, c paceCase, host string) (run *paceRun, env []string) {
	sim := botsim.New(botsim.Config{KeepCalls: true, LimitGroups: true})
	sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Delay: callTime} })
	return &paceRun{paceCase: c, b: b, host: host, sim: sim}, serveTelegram(b, sim, botsim.Token)
}

func paceOnServe(b *testing.B, c paceCase) *paceRun {
	run, env := newPaceRun(b, c, "serve")
	m := newSoleMachine(b)
	m.env = append(m.env, env...)
	mail := newMailbox(b, run.sim)
	go mail.follow(m.serve())
	run.deliver = mail.deliver
	return run
}

func paceOnLambda(b *testing.B, c paceCase) *paceRun {
	run, env := newPaceRun(b, c, "Lambda")
	_, stack := newStack(b)
	env = slices.Concat(stack, env)
	run.deliver = newFleet(b, env, telegram.WebhookConnections).deliver
	run.sweep = startFunction(b, env).sweep
	return run
}

func (r *paceRun) play() {
	defer r.background.Wait()
	parties := r.gather()
	if !r.rushed {
		time.Sleep(time.Minute) // until Telegram has forgotten the writes of gathering
	}
	stop := make(chan struct{})
	defer close(stop)
	pictures := &pictureLog{group: parties[0].group, firstShown: map[uint32]time.Time{}}
	r.background.Go(func() { pictures.watch(stop) })
	if r.sweep != nil {
		r.background.Go(func() { r.sweepEachMinute(stop) })
	}

	began := time.Now()
	r.stopped = began.Add(playTime + moveEvery)
	moves := make([][]change, r.tables)
	var playing sync.WaitGroup
	for n := range r.tables {
		stagger := moveEvery * time.Duration(n) / time.Duration(r.tables)
		firstMove := began.Add(moveEvery/2 + stagger)
		playing.Go(func() { moves[n] = r.playTable(parties[n], firstMove, pictures) })
	}
	if r.lobby {
		playing.Go(func() { r.lobbyTaps = r.tapLobby(parties[r.tables]) })
	}
	playing.Wait()
	r.moves = slices.Concat(moves...)
}

// gather deals the tables and then opens the lobby, each in a topic of its own in one forum.
// This is not timed, so Lambda sweeps whenever someone waits.
func (r *paceRun) gather() []*party {
	count := r.tables
	if r.lobby {
		count++
	}
	var parties []*party
	var everyone []*botsim.User
	for range count {
		p := newPlayers(r.b, r.sim, 2, r.deliver)
		parties = append(parties, p)
		everyone = append(everyone, p.players...)
	}
	forum := r.sim.NewChat(botsim.Forum, "Настолки", everyone...)
	r.deliver(everyone[0].AddBot(forum)...)
	for n, p := range parties {
		p.group = forum
		p.topic = forum.NewTopic()
		p.sweep = r.sweep
		p.openLobby()
		if n < r.tables {
			p.start()
		}
	}
	for n, p := range parties {
		label := "Мои карты"
		if n == r.tables {
			label = "Начать"
		}
		p.waitUntil("the group has caught up", func() bool {
			_, _, found := p.findButton(label)
			return found
		})
	}
	return parties
}

func (r *paceRun) sweepEachMinute(stop <-chan struct{}) {
	minutes := time.Tick(time.Minute)
	for {
		select {
		case <-minutes:
			r.sweep()
		case <-stop:
			return
		}
	}
}

// tap does not wait for the handler to return, as a person would not.
func (r *paceRun) tap(player *botsim.User, message botsim.Message, button botsim.Button) {
	update := player.Tap(message, button.Data).Update
	r.background.Go(func() { r.deliver(update) })
}

// playTable lays one card every few seconds until the time is up or the game is over,
// and then waits for the group to catch up.
func (r *paceRun) playTable(p *party, firstMove time.Time, pictures *pictureLog) []change {
	var moves []change
	var positions []uint32 // the picture after each move
	player, hand := waitForTurn(p, 0)
	for at := firstMove; at.Before(r.stopped) && player != nil; at = at.Add(moveEvery) {
		cards := buttonsFor(hand, input.Pick)
		r.tap(player, hand, cards[p.random.IntN(len(cards))])
		time.Sleep(time.Until(at))
		waitUntil(r.b, "the card is picked", func() bool {
			hand, _ = player.Private.Message(hand.ID)
			return len(buttonsFor(hand, input.Move)) > 0
		})
		moves = append(moves, change{made: time.Now()})
		confirm := buttonsFor(hand, input.Move)
		r.tap(player, hand, confirm[len(confirm)-1])

		player, hand = waitForTurn(p, len(moves))
		if hand.PhotoID == "" {
			r.b.Fatalf("a hand has no picture to know its position by: %v", hand)
		}
		positions = append(positions, crc32.ChecksumIEEE(hand.Photo()))
	}

	waitAtMost(r.b, longestLag, "the group shows the last move", func() bool {
		return !pictures.firstOf(positions[len(positions)-1:]).IsZero()
	})
	for n := range moves {
		moves[n].shown = pictures.firstOf(positions[n:])
	}
	return moves
}

// waitForTurn returns the player whose turn has this number, and their hand.
// If the game has ended instead, it returns nil and the result.
func waitForTurn(p *party, turn int) (mover *botsim.User, message botsim.Message) {
	waitUntil(p.t, fmt.Sprint("turn ", turn, " is shown"), func() bool {
		for _, player := range p.players {
			message = player.Private.Last()
			if showsTurn(message, turn) {
				mover = player
				return true
			}
			if announcesWinner(player.Private) {
				message = player.Private.Last()
				return true
			}
		}
		return false
	})
	return mover, message
}

// tapLobby changes the pace now and then, each time after the last change has been shown.
func (r *paceRun) tapLobby(p *party) []change {
	var taps []change
	for at := time.Now().Add(lobbyTapEvery); at.Before(r.stopped); {
		time.Sleep(time.Until(at))
		before, button, found := p.findButton("темп")
		if !found {
			r.b.Fatal("the lobby is gone")
		}
		made := time.Now()
		r.tap(p.players[0], before, button)
		waitAtMost(r.b, longestLag, "the lobby shows its new pace", func() bool {
			after, _, found := p.findButton("темп")
			return found && after.Text != before.Text
		})
		taps = append(taps, change{made: made, shown: time.Now()})
		at = made.Add(max(lobbyTapEvery, time.Since(made)+2*time.Second))
	}
	return taps
}

// pictureLog notes when a group first showed each picture.
type pictureLog struct {
	group      *botsim.Chat
	mutex      sync.Mutex
	firstShown map[uint32]time.Time // by checksum
}

func (l *pictureLog) watch(stop <-chan struct{}) {
	seen := map[string]bool{} // by file id
	looks := time.Tick(20 * time.Millisecond)
	for {
		select {
		case <-stop:
			return
		case <-looks:
		}
		for _, message := range l.group.BotMessages() {
			if message.PhotoID != "" && !seen[message.PhotoID] {
				seen[message.PhotoID] = true
				l.note(crc32.ChecksumIEEE(message.Photo()))
			}
		}
	}
}

func (l *pictureLog) note(picture uint32) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.firstShown[picture].IsZero() {
		l.firstShown[picture] = time.Now()
	}
}

// firstOf returns when the group showed the first of these pictures that it has shown at all, or zero.
func (l *pictureLog) firstOf(pictures []uint32) time.Time {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, picture := range pictures {
		if shown, found := l.firstShown[picture]; found {
			return shown
		}
	}
	return time.Time{}
}

func (r *paceRun) report() {
	refusals := 0
	for _, call := range r.sim.Calls() {
		if call.Error != nil && call.Error.Code == http.StatusTooManyRequests {
			refusals++
		}
	}
	figure(r.host, "%s: %d moves, %d calls refused with 429", r.name, len(r.moves), refusals)
	r.reportLag("a table", r.moves, r.target)
	if r.lobby {
		r.reportLag("the lobby", r.lobbyTaps, lobbyTarget)
	}
}

// reportLag prints how far behind a message was. On Lambda nothing runs between the last tap and
// the next sweep, so that wait is printed by itself, and the target is for the time before it.
func (r *paceRun) reportLag(what string, changes []change, limit time.Duration) {
	var lags []time.Duration
	var afterTheStop time.Duration
	for _, c := range changes {
		lag := c.shown.Sub(c.made)
		if r.sweep != nil && c.shown.After(r.stopped) {
			afterTheStop = max(afterTheStop, c.shown.Sub(r.stopped))
			lag = r.stopped.Sub(c.made)
		}
		lags = append(lags, lag)
	}
	worst := slices.Max(lags)
	figure("", "%s is behind by a median of %.1f s, and at worst %.1f s", what, median(lags).Seconds(), worst.Seconds())
	if r.sweep != nil {
		figure("", "once the moves stop, waiting for the sweep adds %.1f s", afterTheStop.Seconds())
	}
	if !r.rushed {
		target(r.b, worst <= limit, fmt.Sprintf("%s is at most %.0f s behind", what, limit.Seconds()))
	}
}
