package attempt

import (
	"cmp"
	"slices"

	"finaltouch/game/puzzle"
)

const (
	// remembered is how many puzzles of each kind a history keeps: those with the highest numbers.
	remembered = 8
	// MaxPosts is how many group posts a history keeps. It is small because erasing
	// a person must change every one of them.
	MaxPosts = 8
)

// History is what is stored of a person's puzzles. Its methods return a new one, and leave the
// old as it was. The JSON names are a stored format.
type History struct {
	Solved int        `json:"solved,omitempty"`
	Latest []Progress `json:"latest,omitempty"` // by kind, and then by number
	// Posts are those under which the person has tapped «Решать», latest last.
	Posts []Post `json:"posts,omitempty"`
}

// Progress is how far a person has got with one puzzle.
type Progress struct {
	ID       ID  `json:"id"`
	Mistakes int `json:"mistakes,omitempty"`
	// LastMistake is the line of the latest try that failed.
	LastMistake string `json:"last_mistake,omitempty"`
	Status      Status `json:"status,omitempty"`
}

// Status says whether tries at a puzzle still count, and if not, why.
type Status string

// The statuses.
const (
	Open    Status = ""
	Solved  Status = "solved"
	GivenUp Status = "given_up"
	// Untracked is the lesson, or a puzzle so old that its tries may have been forgotten. It is never stored.
	Untracked Status = "untracked"
)

// Post is one group's message with one day's puzzle.
type Post struct {
	Group int64 `json:"group"`
	Day   Day   `json:"day"`
}

// Try returns the number of the try that is under way, or of the one that solved the puzzle.
func (p Progress) Try() int { return p.Mistakes + 1 }

// Start returns that try, before its first move.
func (p Progress) Start() Played { return Played{Attempt: Attempt{ID: p.ID, Try: p.Try()}} }

// Of returns the progress with a puzzle.
func (h History) Of(id ID) Progress {
	later := 0
	for _, p := range h.Latest {
		if p.ID == id {
			return p
		}
		if p.ID.Kind == id.Kind && p.ID.Number > id.Number {
			later++
		}
	}
	if id.Kind == Lesson || later >= remembered {
		return Progress{ID: id, Status: Untracked}
	}
	return Progress{ID: id}
}

// NextExtra returns the extra puzzle after the last one that was solved or given up.
func (h History) NextExtra() ID {
	next := ID{Kind: Extra}
	for _, p := range h.Latest {
		if p.ID.Kind == Extra && p.Status != Open {
			next.Number = p.ID.Number + 1
		}
	}
	return next
}

// Stale reports whether a move belongs to a try that has already failed in another way. Such a
// move must not be judged, or a second message with the same puzzle would give a free guess.
func (h History) Stale(a Attempt) bool {
	p := h.Of(a.ID)
	repeatsLastMistake := a.Try == p.Mistakes && a.Line() == p.LastMistake
	return p.Status == Open && a.Try != p.Try() && !repeatsLastMistake
}

// Count enters the end of the try that is under way, and reports whether this was one. So the
// same move counts once, however often it is tapped.
func (h History) Count(played Played) (History, bool) {
	p := h.Of(played.ID)
	if p.Status != Open || played.Try != p.Try() || played.Verdict == puzzle.Open {
		return h, false
	}
	if played.Verdict == puzzle.Solved {
		h.Solved++
		p.Status = Solved
		p.LastMistake = ""
	} else {
		p.Mistakes++
		p.LastMistake = played.Line()
	}
	return h.with(p), true
}

// GiveUp enters that the person has seen a solution, and reports whether that changes anything.
func (h History) GiveUp(id ID) (History, bool) {
	p := h.Of(id)
	if p.Status != Open {
		return h, false
	}
	p.Status = GivenUp
	p.LastMistake = ""
	return h.with(p), true
}

// with returns the history with one puzzle's progress replaced or added, and the oldest of its kind dropped.
func (h History) with(changed Progress) History {
	list := []Progress{changed}
	for _, p := range h.Latest {
		if p.ID != changed.ID {
			list = append(list, p)
		}
	}
	slices.SortFunc(list, func(a, b Progress) int {
		return cmp.Or(cmp.Compare(a.ID.Kind, b.ID.Kind), cmp.Compare(a.ID.Number, b.ID.Number))
	})
	h.Latest = nil
	for n, p := range list {
		// The list is sorted, so this means that enough later puzzles of its kind follow.
		tooOld := n+remembered < len(list) && list[n+remembered].ID.Kind == p.ID.Kind
		if !tooOld {
			h.Latest = append(h.Latest, p)
		}
	}
	return h
}

// Follow enters a post that is to show the person's result, and reports whether it is a new one.
func (h History) Follow(post Post) (History, bool) {
	if slices.Contains(h.Posts, post) {
		return h, false
	}
	posts := append(slices.Clone(h.Posts), post)
	excess := max(0, len(posts)-MaxPosts)
	h.Posts = posts[excess:]
	return h, true
}
