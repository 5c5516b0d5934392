// Package daily is the day's puzzle in a group: its messages, who has solved it, and whether it
// comes each morning. It is pure. It never learns a move, or who has failed.
package daily

import (
	"cmp"
	"slices"
	"time"

	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/zone"
)

const (
	morning = 9 // o'clock
	// quietDays is after how many days with no try the mornings stop.
	quietDays = 3
	// liveDays keeps yesterday's post up to date, for those in other zones and those who are late.
	liveDays = 2
	// MaxSolvers is as many names as fit a caption.
	MaxSolvers = 20
)

// Board is all of one group's posts. The JSON names are a stored format.
type Board struct {
	Group int64 `json:"group"`
	Chat  int64 `json:"chat"`
	// Preferences are a copy of the group's.
	Preferences table.Preferences `json:"preferences,omitzero"`
	// Place is where the mornings' posts go: where they, or a post, were last asked for.
	Place    Place `json:"place,omitzero"`
	Mornings bool  `json:"mornings,omitempty"`
	// Tried is the last day on which someone tried a puzzle, or asked for the mornings.
	Tried attempt.Day `json:"tried,omitempty"`
	Posts []Post      `json:"posts,omitempty"` // oldest first
}

// Place is a topic of a forum, or the comments under a channel's post.
type Place struct {
	Topic  int `json:"topic,omitempty"`
	Thread int `json:"thread,omitempty"`
}

// Post is the message with one day's puzzle.
type Post struct {
	Day   attempt.Day `json:"day"`
	Place Place       `json:"place,omitzero"`
	// Generation counts the times that it was moved down.
	Generation int      `json:"gen,omitempty"`
	Solvers    []Solver `json:"solvers,omitempty"` // in the order of solving
}

// Solver is someone who has solved a puzzle, and at which try.
type Solver struct {
	table.Person
	Try int `json:"try"`
}

func (b *Board) location() *time.Location {
	settings := table.Settings{Preferences: b.Preferences}.OrDefaults()
	return zone.Location(settings.Zone)
}

func (b *Board) today(now time.Time) attempt.Day { return attempt.DayOf(now, b.location()) }

// post returns a day's post, or nil.
func (b *Board) post(day attempt.Day) *Post {
	for n := range b.Posts {
		if b.Posts[n].Day == day {
			return &b.Posts[n]
		}
	}
	return nil
}

// Ask posts today's puzzle in a place or, if it has been posted, moves it there.
func (b *Board) Ask(place Place, now time.Time) {
	b.dropOldPosts(now)
	b.Place = place
	today := b.today(now)
	post := b.post(today)
	if post != nil {
		post.Place = place
		post.Generation++
		return
	}
	b.Posts = append(b.Posts, Post{Day: today, Place: place})
	// A change of zone can take the date back.
	slices.SortFunc(b.Posts, func(x, y Post) int { return cmp.Compare(x.Day, y.Day) })
}

// SetMornings starts or stops the puzzle of each morning.
func (b *Board) SetMornings(on bool, place Place, now time.Time) {
	b.Mornings = on
	b.Place = place
	b.Try(now)
	b.Tick(now) // under an old post, today's may be due at once
}

// MoveTo sets the group's chat id. A new one means a new chat, to which only the latest post follows.
func (b *Board) MoveTo(chat int64) {
	if b.Chat == chat {
		return
	}
	b.Chat = chat
	if len(b.Posts) > 1 {
		b.Posts = b.Posts[len(b.Posts)-1:]
	}
}

// Try notes that someone has taken up a puzzle.
func (b *Board) Try(now time.Time) { b.Tried = b.today(now) }

// Solve lists someone under a day's post, once.
func (b *Board) Solve(day attempt.Day, solver Solver) {
	post := b.post(day)
	if post == nil || len(post.Solvers) == MaxSolvers {
		return
	}
	if !slices.ContainsFunc(post.Solvers, func(s Solver) bool { return s.ID == solver.ID }) {
		post.Solvers = append(post.Solvers, solver)
	}
}

// Erase takes a person off every post.
func (b *Board) Erase(person int64) {
	for n := range b.Posts {
		b.Posts[n].Solvers = slices.DeleteFunc(b.Posts[n].Solvers, func(s Solver) bool { return s.ID == person })
	}
}

// NextAlarm returns when [Board.Tick] next has something to do, or zero for never.
func (b *Board) NextAlarm() time.Time {
	var alarms []time.Time
	if b.Mornings {
		alarms = append(alarms, b.nextMorning())
	}
	if len(b.Posts) > 0 {
		alarms = append(alarms, b.closingTime(b.Posts[0]))
	}
	if len(alarms) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(alarms, time.Time.Compare).UTC()
}

// Tick does what has come due: the morning's post, and forgetting old ones.
func (b *Board) Tick(now time.Time) {
	today := b.today(now)
	if b.Mornings && !now.Before(b.nextMorning()) {
		if today-b.Tried > quietDays {
			b.Mornings = false
		} else {
			b.Ask(b.Place, now)
		}
	}
	b.dropOldPosts(now)
}

// nextMorning returns the morning of the first day that has had no post.
func (b *Board) nextMorning() time.Time {
	day := b.Tried
	if len(b.Posts) > 0 {
		latest := b.Posts[len(b.Posts)-1]
		day = max(day, latest.Day+1)
	}
	return day.At(morning, b.location())
}

func (b *Board) closingTime(post Post) time.Time { return (post.Day + liveDays).At(0, b.location()) }

// dropOldPosts forgets posts, whose messages stay in the chat as they are. A post for a day that
// has begun nowhere was made by a wrong clock.
func (b *Board) dropOldPosts(now time.Time) {
	b.Posts = slices.DeleteFunc(b.Posts, func(post Post) bool {
		return !now.Before(b.closingTime(post)) || !post.Day.ID().Published(now)
	})
}
