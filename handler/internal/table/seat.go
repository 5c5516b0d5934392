package table

import (
	"time"

	"finaltouch/game/ai"
)

// Person is a Telegram user, with names that are already cleaned and cut.
type Person struct {
	ID      int64  `json:"id"`
	Name    string `json:"name,omitempty"`
	Surname string `json:"surname,omitempty"` // shown only to tell namesakes apart
}

// Computer reports whether this is no user but a computer, whose id is negative.
func (p Person) Computer() bool { return p.ID < 0 }

// Guest is a person who has no seat yet.
type Guest struct {
	Person
	Preferences
}

// Absence is why the computer holds a person's seat.
type Absence string

// The reasons for being away.
const (
	Idle       Absence = "idle"     // time ran out too many times running
	Replaced   Absence = "replaced" // the others tired of waiting, in a game with no clock
	Left       Absence = "left"     // by their own choice, which counts as a loss
	OutOfGroup Absence = "out_of_group"
)

// Seat is a person's or a computer's place at the table.
type Seat struct {
	Person
	Preferences
	// Held is set until the person has come to their rematch or final.
	Held bool `json:"held,omitempty"`
	// RunWins counts the seat's wins in the run of rematches that leads to this game.
	RunWins int `json:"run_wins,omitempty"`
	// Namesakes counts those on the group's leaderboard who have the same names, and come before this person there.
	Namesakes int      `json:"namesakes,omitempty"`
	Level     ai.Level `json:"level,omitempty"` // of a computer
	Away      Absence  `json:"away,omitempty"`
	// Took is what the person had earned when they left.
	Took Earnings `json:"took,omitzero"`
	// Blocked is set while the bot cannot write to the person.
	Blocked bool      `json:"blocked,omitempty"`
	Misses  int       `json:"misses,omitempty"` // turns running on which time ran out
	Acted   time.Time `json:"acted,omitzero"`   // when the person last did anything here
	// RingAt is when to repeat a call that came without a sound: to their turn, or back to their seat.
	RingAt time.Time `json:"ring_at,omitzero"`
	// NewPace is set from a change of pace until the person's next move.
	NewPace bool `json:"new_pace,omitempty"`
	// Posts counts the times that the hand was posted anew.
	Posts int `json:"posts,omitempty"`
	// Topic is where in their private chat the person last asked for this game, and so where its hands go.
	Topic int `json:"topic,omitempty"`
}

// Present reports whether a person is there to play the seat.
func (s Seat) Present() bool { return !s.Computer() && s.Away == "" && !s.Blocked && !s.Held }

// Staying reports whether the seat is a person's who has not chosen to leave.
func (s Seat) Staying() bool { return !s.Computer() && s.Away != Left }

// noteActed records that the seat's person has just done something, under their present name.
func (s *Seat) noteActed(c Cause) {
	if s.Person != c.By {
		s.Namesakes = 0
	}
	s.Person = c.By
	s.Acted = c.Now.Truncate(time.Second)
	s.RingAt = time.Time{} // they need no second call
}

// noteTopic remembers where in their private chat the person has asked for the game.
func (s *Seat) noteTopic(c Cause) {
	if c.InPrivate {
		s.Topic = c.Topic
	}
}

// ringLaterIfAsleep goes with each call to a person. One that comes without a sound is
// made again in the morning, unless they act before that.
func (s *Seat) ringLaterIfAsleep(settings Settings, c Cause) {
	if s.ID != c.By.ID && settings.Asleep(c.Now, *s) {
		s.RingAt = daytime(c.Now, settings.Location(s.Preferences))
	}
}

// giveToComputer takes the seat from its person, and calls them back with a new message.
func (s *Seat) giveToComputer(why Absence, settings Settings, c Cause) {
	s.Away = why
	s.Posts++
	s.ringLaterIfAsleep(settings, c)
}

// giveBack seats a person who was away, or whose seat was held.
func (s *Seat) giveBack(preferences Preferences) {
	if !s.Held { // an invitation is edited where it stands
		s.Posts++
	}
	s.Preferences = preferences
	s.Held = false
	s.Away = ""
	s.Took = Earnings{}
	s.Blocked = false
	s.Misses = 0
}
