package simulation

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/daily"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

// puzzleLog is the referee's account of the puzzles.
type puzzleLog struct {
	solvers map[int64]attempt.History // as last committed
	boards  map[int64]*board          // by group
}

func newPuzzleLog() puzzleLog {
	return puzzleLog{solvers: map[int64]attempt.History{}, boards: map[int64]*board{}}
}

// board is what the referee knows of one group's posts.
type board struct {
	records.Puzzles
	item      persistence.Item
	changed   time.Time
	inspected bool
}

// solvePuzzle takes up a puzzle in a group or in private, and taps its way on for a while.
func (p *player) solvePuzzle() {
	w := p.w
	switch {
	case w.chance(0.3):
		p.sayPrivately("/puzzle")
	case w.chance(0.4):
		p.tapNewest(p.anyChat(), "puzzle-solve")
	default:
		if chat := p.sayInClub("/puzzle"); chat != nil {
			p.follow(chat, []string{oneOf(w, "puzzle-mornings", "none"), "puzzle-solve"})
		}
	}
	w.sleep(10 * time.Second)
	for range 6 {
		w.sleep(time.Second + w.upTo(3*time.Second))
		p.stepInPuzzle()
	}
}

// takeLesson opens the lesson from the rules, and goes on while it lasts and the player's patience does.
func (p *player) takeLesson() {
	w := p.w
	p.sayPrivately("/rules")
	w.sleep(10 * time.Second)
	p.tapNewest(p.Private, "puzzle-open")
	w.sleep(10 * time.Second)
	lesson, opened := newest(p.Private, "puzzle-pick")
	if !opened {
		return
	}
	for range 16 {
		w.sleep(time.Second + w.upTo(3*time.Second))
		if last, _ := newest(p.Private, "solo"); last.ID == lesson.ID { // its last screen offers a first game
			w.lessons++
			return
		}
		p.stepInPuzzle()
	}
}

func (p *player) stepInPuzzle() {
	m, _ := newest(p.Private, "puzzle-pick", "puzzle-here", "puzzle-extra")
	picks := buttonsFor(m, "puzzle-pick")
	switch {
	case len(picks) == 0 && p.w.chance(0.8):
		p.tapAny(m, "puzzle-here", "puzzle-extra")
	case len(picks) == 0:
		p.tapAny(m, "puzzle-solution")
	case buttonsFor(m, "puzzle-move") != nil:
		p.tapAny(m, "puzzle-move")
	case p.w.chance(0.3):
		p.tapAny(m, "puzzle-pick")
	default:
		// Picks are spared, as in games. The main line's next move may be wrong once they have left it.
		intent, _ := input.ParseData(picks[0])
		a, _, _ := intent.Attempt()
		line := a.Puzzle().MainLine()
		move := line[min(2*len(a.Moves), len(line)-1)]
		p.tap(m, input.AttemptIntent(input.PuzzleMove, a, move.Cards.String()).Data())
	}
}

// judgePuzzles follows a whole commit, since a solve and its posts must share one.
func (w *world) judgePuzzles(p *process, items []persistence.Item) {
	for _, item := range items {
		if strings.HasPrefix(item.Partition, "puzzles/") {
			w.noteBoard(item)
		}
	}
	for _, person := range w.people {
		for _, item := range items {
			if item.Partition == fmt.Sprint("person/", person.ID) {
				w.judgeHistory(p, person.ID, item)
			}
		}
	}
}

func (w *world) noteBoard(item persistence.Item) {
	next := &board{item: item, changed: time.Now()}
	if err := json.Unmarshal(item.Data, &next.Puzzles); err != nil {
		w.fail(&w.lost, "%s was overwritten with %q: %v", item.Partition, item.Data, err)
	}
	if last := w.boards[next.Board.Group]; last != nil && !last.inspected {
		next.changed = last.changed
	}
	w.boards[next.Board.Group] = next
}

// judgeHistory checks that a person's tries and solves change only by their own moves, each once.
func (w *world) judgeHistory(p *process, person int64, item persistence.Item) {
	var stored records.Person
	_ = json.Unmarshal(item.Data, &stored) // a deleted record has no data, and reads as a blank one
	before, after := w.solvers[person], stored.Puzzles
	w.solvers[person] = after
	if e := p.event; e != nil && e.button.verb == "erase" && e.by.ID == person {
		for _, post := range before.Posts {
			if w.listedTry(post, person) != 0 && len(after.Posts) == 0 {
				w.wrong("%d is erased, but is still in the post %+v", person, post)
			}
		}
		return
	}

	played, moved := moveOf(p, person)
	solves := 0
	for _, now := range after.Latest {
		was := before.Of(now.ID)
		failed := now.Mistakes != was.Mistakes
		solved := now.Status == attempt.Solved && was.Status != attempt.Solved
		itsTry := moved && played.ID == now.ID && played.Try == was.Try() && was.Status == attempt.Open
		if failed && (!itsTry || played.Verdict != puzzle.Failed || now.Mistakes != was.Mistakes+1) ||
			solved && (!itsTry || played.Verdict != puzzle.Solved) {
			w.wrong("%s took %d from %+v to %+v", p.name, person, was, now)
		}
		if solved {
			solves++
			w.judgeListing(person, after.Posts, now)
		}
	}
	w.puzzles += solves
	if after.Solved != before.Solved+solves {
		w.fail(&w.lost, "%s took the solves of %d from %d to %d", p.name, person, before.Solved, after.Solved)
	}
}

// moveOf returns the puzzle's move that a process handles for a person, if it does.
func moveOf(p *process, person int64) (attempt.Played, bool) {
	e := p.event
	if e == nil || e.button.verb != "puzzle-move" || e.by.ID != person {
		return attempt.Played{}, false
	}
	a, err := attempt.Parse(strings.Replace(e.button.value, "/", "-", 1), e.button.number)
	if err != nil {
		return attempt.Played{}, false
	}
	played, err := a.Play()
	return played, err == nil
}

// judgeListing checks that a solve is in every live post that its person follows.
func (w *world) judgeListing(person int64, posts []attempt.Post, solved attempt.Progress) {
	for _, post := range posts {
		b := w.boards[post.Group]
		isLive := slices.ContainsFunc(b.Board.Posts, func(p daily.Post) bool { return p.Day == post.Day })
		if post.Day.ID() == solved.ID && isLive && w.listedTry(post, person) != solved.Try() {
			w.fail(&w.lost, "%d has solved %s at try %d, but its group has %s", person, solved.ID, solved.Try(), b.item.Data)
		}
	}
}

// listedTry returns at which try a post says that a person solved it, or 0.
func (w *world) listedTry(post attempt.Post, person int64) int {
	for _, stored := range w.boards[post.Group].Board.Posts {
		for _, solver := range stored.Solvers {
			if stored.Day == post.Day && solver.ID == person {
				return solver.Try
			}
		}
	}
	return 0
}

func (w *world) boardsDue() bool {
	for _, b := range w.boards {
		if !b.item.Due.IsZero() && !b.item.Due.After(time.Now()) {
			return true
		}
	}
	return false
}

func (w *world) boardsInspected() bool {
	for _, b := range w.boards {
		if !b.inspected {
			return false
		}
	}
	return true
}

// inspectBoards checks that a group's posts are right once nothing is owed, and that no alarm is missed.
func (w *world) inspectBoards() {
	for _, group := range slices.Sorted(maps.Keys(w.boards)) {
		b := w.boards[group]
		if alarm := b.Board.NextAlarm(); !alarm.IsZero() && w.overdue(alarm) && w.overdue(b.changed) {
			w.fail(&w.stuck, "the puzzles of %d have missed their alarm: %s", group, b.item.Data)
		}
		if b.inspected {
			continue
		}
		wanted := screen.DailyPosts(&b.Board)
		var scratch records.Puzzles               // a claim changes its ledger
		_ = json.Unmarshal(b.item.Data, &scratch) // noteBoard has checked it
		_, due := scratch.Delivery.Claim(wanted, 0, time.Now())
		if !due.IsZero() {
			if w.overdue(b.changed) && !w.everShut[b.Board.Chat] {
				w.fail(&w.stuck, "the puzzles of %d never catch up with their chat: %s", group, b.item.Data)
			}
			continue
		}
		b.inspected = true
		w.collectLateCalls()
		for _, slot := range wanted {
			w.inspectPost(b, slot)
		}
	}
}

// inspectPost checks that a day's post is in its chat once, is up to date, and came without a sound.
func (w *world) inspectPost(b *board, slot deliver.Slot) {
	if w.everShut[slot.To.Chat] {
		return // a post that could not be written stays as it was until it next changes
	}
	live := b.Delivery.Shown[slot.Name].Ref
	solve := slot.Keyboard[len(slot.Keyboard)-1][0].Data
	found := w.posting(live).deleted != nil
	for _, m := range w.telegram.Chat(slot.To.Chat).BotMessages() {
		message := telegram.Ref{Chat: m.Chat, ID: m.ID}
		posted := w.posting(message)
		switch {
		case message == live:
			found = true
			if !m.Silent || !shows(m, slot.Content) && m.HTML != posted.staleText {
				w.wrong("%s shows %q\nrecord: %s", slot.Name, m, b.item.Data)
			}
		case posted.idLost || posted.undeletable || posted.buttonsCameBack:
		case slices.Contains(buttonsFor(m, "puzzle-solve"), solve) && w.clockWasWrong.IsZero():
			w.wrong("%s has left message %v behind\nrecord: %s", slot.Name, message, b.item.Data)
		}
	}
	if !found {
		w.wrong("%s is not in its chat: %s", slot.Name, b.item.Data)
	}
}
