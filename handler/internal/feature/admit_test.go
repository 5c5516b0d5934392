package feature

import (
	"errors"
	"testing"
	"time"

	"finaltouch/handler/internal/books"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence/bolt"
)

const (
	allowedGroup, supergroup, otherGroup = -1, -1000000000001, -2
	// A member has sat down in the allowed group, and a holdover has a game from before the bot was private.
	member, holdover, stranger = 1, 2, 3
	holdoversGame              = "abcdefgh23"
)

var noon = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// privateBot returns a bot that serves one group, which has since become a supergroup.
func privateBot(t *testing.T) (*Env, *records.Tx) {
	store, err := bolt.OpenTemp()
	check(t, err)
	t.Cleanup(func() { _ = store.Close() })
	ctx, tx := t.Context(), records.Begin(store, noon)
	check(t, books.NoteGroup(ctx, tx, member, allowedGroup))
	check(t, books.Migrate(ctx, tx, allowedGroup, supergroup))

	lobby := table.New(holdoversGame, botsim.Username, table.Place{Group: otherGroup, Chat: otherGroup}, table.Settings{}, table.Seeds{}, tx.Now())
	lobby, _ = lobby.Apply(table.Cause{Now: tx.Now(), By: table.Person{ID: holdover}}, table.Join{})
	g, err := tx.Game(ctx, holdoversGame)
	check(t, err)
	check(t, books.Enter(ctx, tx, g, lobby))
	check(t, tx.Commit(ctx))

	api := telegram.New(botsim.Token, botsim.URL, botsim.New(botsim.Config{}).Client())
	env := &Env{API: api, Name: &telegram.Name{Client: api}, Allowed: []int64{allowedGroup}, Random: func() uint64 { return 1 }}
	return env, records.Begin(store, tx.Now())
}

func request(from, chat int64, intent input.Intent) input.Request {
	return input.Request{Intent: intent, From: table.Person{ID: from}, Chat: chat}
}

// decide runs a request's feature, with whatever answers it needs from Telegram.
func decide(t *testing.T, env *Env, tx *records.Tx, r input.Request) Outcome {
	t.Helper()
	inquiry, err := env.Inquire(t.Context(), r, tx.Now())
	check(t, err)
	for {
		v, err := Admit(t.Context(), env, tx, inquiry)
		check(t, err)
		o, err := v.Decide(t.Context())
		if !errors.Is(err, ErrMustAsk) {
			check(t, err)
			return o
		}
		inquiry.Ask(t.Context())
	}
}

func TestWhomAPrivateBotServes(t *testing.T) {
	help, newGame := input.Intent{Verb: input.HelpCommand}, input.Intent{Verb: input.NewCommand}
	for name, c := range map[string]struct {
		input.Request
		served bool
	}{
		"anyone in its group":           {request(stranger, supergroup, newGame), true},
		"a member in another group":     {request(member, otherGroup, help), false},
		"a member in private":           {request(member, member, newGame), true},
		"a stranger in private":         {request(stranger, stranger, help), false},
		"a stranger's old rematch":      {request(stranger, stranger, input.Intent{Verb: input.Rematch, GameID: "forgotten2"}), false},
		"a holdover's help":             {request(holdover, holdover, help), true},
		"a holdover's open game":        {request(holdover, otherGroup, input.Intent{Verb: input.ShowTable, GameID: holdoversGame}), true},
		"a holdover's new game":         {request(holdover, holdover, newGame), false},
		"a holdover's rematch":          {request(holdover, holdover, input.Intent{Verb: input.Rematch, GameID: holdoversGame}), false},
		"a stranger with a game's data": {request(stranger, stranger, input.Intent{Verb: input.Peek, GameID: holdoversGame}), false},
	} {
		env, tx := privateBot(t)
		o := decide(t, env, tx, c.Request)
		if changes := len(o.Changed) + len(o.Opened) + len(o.Entries); (o.Refusal != screen.Stranger) != c.served || !c.served && changes > 0 {
			t.Errorf("%s: the refusal is %q, with %d changes", name, o.Refusal, changes)
		}
	}
}
