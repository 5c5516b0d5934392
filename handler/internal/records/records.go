// Package records is what the bot stores: the keys, the formats, and the
// transaction in which records are read and written. What follows from a change
// is in package books.
package records

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"finaltouch/handler/internal/attempt"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

const (
	day = 24 * time.Hour
	// endedGameLife is how long «Реванш» and «Разбор» still know the game.
	endedGameLife = 14 * day
	// personalLife is how long a person's data outlives its last use.
	personalLife = 2 * 365 * day
)

// Game is all that a move needs.
type Game struct {
	header
	Table table.Table `json:"table"`
	Messages
}

func gameKey(id string) persistence.Key {
	return persistence.Key{Partition: "game/" + id, Name: "game"}
}

// IsGame reports whether a key is a game's.
func IsGame(key persistence.Key) bool { return strings.HasPrefix(key.Partition, "game/") }

func (g *Game) check() error { return g.Table.Check() }

// An open game never expires: the sweep closes it first.
func (g *Game) expiry(time.Time) time.Time {
	if g.Table.Open() {
		return time.Time{}
	}
	return g.Table.EndedAt.Add(endedGameLife)
}

// Group is a group's settings, under its permanent id: the first chat id by
// which the bot knew it. Under a later chat id is a record that points to that ID.
type Group struct {
	header
	ID       int64          `json:"id"`
	Chat     int64          `json:"chat,omitempty"`
	Settings table.Settings `json:"settings,omitzero"`
	// LastPace and LastGoal are those of its latest game.
	LastPace table.Pace `json:"last_pace,omitempty"`
	LastGoal int        `json:"last_goal,omitempty"`
	// Opened counts its lobbies.
	Opened int `json:"opened,omitempty"`
	// MigratedAt is when it got its chat id, if it has had another.
	MigratedAt time.Time `json:"migrated_at,omitzero"`
	// Greeting is the bot's first message in a supergroup, which may turn out to be no new group.
	Greeting int `json:"greeting,omitempty"`
	// Jokes counts those that its games have told.
	Jokes table.Jokes `json:"jokes,omitempty"`
}

// InForce returns the settings for a new lobby. Until an admin has chosen a pace or a goal, it is that of the latest game.
func (g *Group) InForce() table.Settings {
	settings := g.Settings
	settings.Pace = cmp.Or(settings.Pace, g.LastPace)
	settings.Goal = cmp.Or(settings.Goal, g.LastGoal)
	return settings
}

func groupKey(chat int64) persistence.Key { return key("group", chat, "group") }

// Topic lists the open games of one of a group's topics, oldest first. A group
// that is no forum has only topic 0.
type Topic struct {
	header
	Games []string `json:"games"`
}

func topicKey(group int64, id int) persistence.Key { return key("topics", group, strconv.Itoa(id)) }

// Waiting lists who has asked to be called to a group's next lobby.
type Waiting struct {
	header
	Called []table.Guest `json:"called,omitempty"`
}

func waitingKey(group int64) persistence.Key { return key("waiting", group, "waiting") }

func (*Waiting) expiry(now time.Time) time.Time { return now.Add(60 * day) }

// Person is what is kept about a user.
type Person struct {
	header
	// Started is set while the bot may write to them, as far as it knows.
	Started  bool            `json:"started,omitempty"`
	Settings table.Settings  `json:"settings,omitzero"`
	Games    []string        `json:"games,omitempty"`  // their open ones, oldest first
	Groups   []int64         `json:"groups,omitempty"` // where they have played, latest last
	Career   stats.Career    `json:"career,omitzero"`
	Puzzles  attempt.History `json:"puzzles,omitzero"`
	// EraseStamp is on the button that erases this record, and so on none that erased an earlier one.
	EraseStamp int64 `json:"erase_stamp,omitempty"`
	// Jokes counts those that they have been told outside groups.
	Jokes table.Jokes `json:"jokes,omitempty"`
}

func personKey(id int64) persistence.Key { return key("person", id, "person") }

func (*Person) expiry(now time.Time) time.Time { return now.Add(personalLife) }

// Clear forgets all but what lets the person go on with their open games.
func (p *Person) Clear() { *p = Person{header: p.header, Started: p.Started, Games: p.Games} }

// Standing is one row of a group's leaderboard, so that no record grows with the group.
type Standing struct {
	header
	stats.Standing
}

func standingKey(group, person int64) persistence.Key {
	return key("standings", group, strconv.FormatInt(person, 10))
}

func (*Standing) expiry(now time.Time) time.Time { return now.Add(personalLife) }

// Busy lists the games that write often to a group, and so share its writes.
type Busy struct {
	header
	// Games says when each was listed.
	Games map[string]time.Time `json:"games"`
}

func busyKey(group int64) persistence.Key { return key("busy", group, "busy") }

func (*Busy) expiry(now time.Time) time.Time { return now.Add(day) }

// IsRetired reports whether a key is of a kind that an earlier release wrote and nothing reads now:
// the replies that waited for a group's writes.
func IsRetired(key persistence.Key) bool { return strings.HasPrefix(key.Partition, "replies/") }

// Photo is the id that Telegram gave to a picture that never changes.
type Photo struct {
	header
	ID string `json:"id"`
	// Sum is a digest of the picture, which a later release may draw differently.
	Sum string `json:"sum"`
}

func photoKey(picture string) persistence.Key {
	return persistence.Key{Partition: "photos", Name: picture}
}

// Aside says that a due record could not be read, and that this has been reported.
// It is written at each new try, and so expires once they have ended.
type Aside struct {
	header
	Record string `json:"record"` // that one's partition
}

const asidePartition = "aside"

func (*Aside) expiry(now time.Time) time.Time { return now.Add(day) }

func key(kind string, id int64, name string) persistence.Key {
	return persistence.Key{Partition: kind + "/" + strconv.FormatInt(id, 10), Name: name}
}
