package table

import "time"

// storyGap keeps a fast game from filling its group with pictures.
const storyGap = 2 * time.Minute

// Stories says which paintings the group has been told of. Every one is told: in a story
// of its own, or else as a line of the next story or of the result. Rounds count from 1.
type Stories struct {
	// Told is the last round that the group has heard of.
	Told int `json:"told,omitempty"`
	// Latest is the latest round to get a story of its own. It is owed while it is after Told.
	Latest   int       `json:"story,omitempty"`
	LatestAt time.Time `json:"story_at,omitzero"`
	// Jokes says which joke this game tells of each painting that has left the easel.
	Jokes Jokes `json:"jokes,omitempty"`
}

// StoryOwed reports whether the group should get a story now.
func (f *Facts) StoryOwed() bool {
	return f.Stories.Latest > f.Stories.Told && !f.Settings.NoStories && !f.Place.Closed
}

// add gives a round that has just ended a story, unless the last one is too recent.
func (s *Stories) add(round int, now time.Time) bool {
	if now.Sub(s.LatestAt).Abs() < storyGap {
		return false
	}
	s.Latest = round
	s.LatestAt = now
	return true
}

// StoryTold is the news that the group has the story of a round.
type StoryTold struct {
	Round   int
	Message int
	Late    bool // it has come under the table, which must follow it
}

func (a StoryTold) apply(t *Table, c Cause) Refusal {
	if a.Round <= t.Stories.Told {
		return Unchanged
	}
	t.Stories.Told = a.Round
	t.Place.Anchor = a.Message
	if a.Late && t.Open() {
		t.repost(c)
	}
	return Accepted
}

// NoRoomForStory is the news that the group has no write to spare for the story that it is owed.
type NoRoomForStory struct{}

func (NoRoomForStory) apply(t *Table, _ Cause) Refusal {
	if !t.StoryOwed() {
		return Unchanged
	}
	t.Stories.Latest = 0
	return Accepted
}
