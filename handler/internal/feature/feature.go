// Package feature decides what a request means. Each feature is a function from a
// [Visit] and the records that it reads to an [Outcome]. It changes no record and
// makes no call itself, and never sees a lease, a retry or a repeated update.
package feature

import (
	"context"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/stats"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
)

// Env is what features have besides the records.
type Env struct {
	API    *telegram.Client // for an [Inquiry]
	Name   *telegram.Name
	Signer input.Signer
	// Allowed, if not empty, are the chat ids of the only groups served.
	Allowed []int64
	Random  func() uint64
	// Owner is who may ask for the Health, or 0.
	Owner  int64
	Health func() health.Report
}

// Records is the reading side of a [records.Tx]. What it returns is for looking at only.
type Records interface {
	Now() time.Time
	Table(ctx context.Context, id string) (*table.Table, error)
	OpenTables(ctx context.Context, ids []string) ([]*table.Table, error)
	TopicTables(ctx context.Context, group int64, topic int) ([]*table.Table, error)
	GroupTables(ctx context.Context, group int64) ([]*table.Table, error)
	Group(ctx context.Context, chat int64) (*records.Group, error)
	GroupAt(ctx context.Context, chat int64) (*records.Group, error)
	Waiting(ctx context.Context, group int64) (*records.Waiting, error)
	Puzzles(ctx context.Context, group int64) (*records.Puzzles, error)
	Person(ctx context.Context, id int64) (*records.Person, error)
	Standings(ctx context.Context, group int64) ([]stats.Standing, error)
	Deals(ctx context.Context) ([]*records.Deal, error)
	CountOpenGames(ctx context.Context) (int, error)
	CountAside(ctx context.Context) (int, error)
}

// Visit is a request, with what [Admit] has found out about it.
type Visit struct {
	*Inquiry
	Reader screen.Reader

	env     *Env
	records Records
	verb    verb
	feature feature // nil if there is nothing to do

	// A game's button has its table. Anything else has its group or, in private, its person.
	table  *table.Table
	group  *records.Group
	person *records.Person
}

// Outcome is what a request comes to. Any part may be empty.
type Outcome struct {
	// Changed are tables as they are to be, and Opened are new ones.
	Changed, Opened []table.Table
	// ToAll is set if each changed table takes the same news on its own, so that they need not share a commit.
	ToAll bool
	// InOrder is set if the reply and then the changed tables must reach a chat one after another.
	InOrder bool
	// Entries are the changes to other records.
	Entries []books.Entry
	// Incidental is set if the reply holds even when those cannot be stored.
	Incidental bool

	Reply   screen.Reply
	Refusal table.Refusal
	// Picked is the tapped hand as it is to look, with no change to its game.
	Picked *telegram.Content
}

type feature func(context.Context, *Visit) (Outcome, error)

// action returns what the tapped button does to its table.
func (v *Visit) action() table.Action { return v.verb.action(v.Intent) }

// apply applies an action to a table. If that refuses, the reply says why.
func apply(v *Visit, t *table.Table, action table.Action) Outcome {
	next, refusal := t.Apply(cause(v, t), action)
	if refusal != table.Accepted {
		return refuseAt(v, t, refusal)
	}
	return Outcome{Changed: []table.Table{next}}
}

// tell applies news to whichever of some tables take it.
func tell(v *Visit, tables []*table.Table, news table.Action) Outcome {
	o := Outcome{ToAll: true}
	for _, t := range tables {
		o.Changed = append(o.Changed, apply(v, t, news).Changed...)
	}
	return o
}

func cause(v *Visit, t *table.Table) table.Cause {
	c := table.Cause{Now: v.records.Now(), By: v.From, Bot: v.Reader.Bot}
	if v.Chat == t.Place.Chat {
		c.Title = v.Title
	}
	// A command stays in its chat, and so does the greeting or result on which a game is asked for.
	inItsPlace := v.Chat == t.Place.Chat && v.Topic == t.Place.Topic && v.Thread == t.Place.Thread
	if inItsPlace && (v.Typed || v.verb.opens && v.Tap != "") {
		c.Anchor = v.Message
	}
	if !v.InGroup() && !v.verb.news {
		c.InPrivate = true
		c.Topic = v.Topic
	}
	return c
}

func reply(r screen.Reply) Outcome { return Outcome{Reply: r} }

func refuse(v *Visit, why table.Refusal) Outcome {
	return Outcome{Refusal: why, Reply: screen.Refuse(v.Reader, why)}
}

func refuseAt(v *Visit, t *table.Table, why table.Refusal) Outcome {
	return Outcome{Refusal: why, Reply: screen.RefuseAt(v.Reader, t, why)}
}

// saying adds a reply to an outcome that is no refusal.
func (o Outcome) saying(r screen.Reply) Outcome {
	if o.Refusal == table.Accepted {
		o.Reply = r
	}
	return o
}

// entering adds a change to other records.
func (o Outcome) entering(entry books.Entry) Outcome {
	o.Entries = append(o.Entries, entry)
	return o
}

// after returns a table as the outcome leaves it.
func (o Outcome) after(t *table.Table) *table.Table {
	if len(o.Changed) > 0 {
		return &o.Changed[0]
	}
	return t
}
