package host

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/archive"
	"finaltouch/handler/internal/inbox"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/quietlog"
	"finaltouch/handler/internal/telegram"
)

const (
	sweepInterval = time.Second
	workTimeout   = 25 * time.Second // for one update, or one sweep
	stopGrace     = 5 * time.Second  // with the last confirmation, under the 10 that Docker allows
)

// ServeOptions says how [Serve] starts.
type ServeOptions struct {
	// TakeOver removes the bot's webhook. Without it, a webhook is an error.
	TakeOver bool
	// Ready, unless nil, is called once the token is accepted and polling can begin.
	Ready func(username string)
	// Backups, unless empty, is the folder for a daily export. The store must be a [WholeStore].
	Backups string
}

// Serve hosts the bot by long polling until the context ends, and then finishes
// the work in hand. It waits out outages, and fails only on what needs a person: a rejected
// token, an unfinished import, another bot's store, or another program that had the updates first.
func Serve(ctx context.Context, config handler.Config, options ServeOptions) error {
	s, err := newServer(config, options.Backups)
	if err != nil {
		return err
	}
	return s.run(ctx, options)
}

// server is a running [Serve]. Some of its methods take two contexts: ctx ends when the
// server is told to stop, and work ends stopGrace later, so that what has begun can finish.
type server struct {
	bot interface {
		Request(ctx context.Context, request input.Request) error
		Sweep(ctx context.Context) error
	}
	inbox   *inbox.Inbox
	line    *inbox.Line
	config  handler.Config
	backups *backups // nil for none
	client  *telegram.Client
	log     *slog.Logger
}

// updateSource is what the handler asks before it lets a player's time run out.
type updateSource struct {
	*inbox.Inbox
	*inbox.Line
}

func newServer(config handler.Config, backupFolder string) (server, error) {
	line := &inbox.Line{Now: config.Now}
	if line.Now == nil {
		line.Now = time.Now
	}
	s := server{
		inbox:  inbox.New(config.Store),
		line:   line,
		config: config,
		client: newClient(config),
		log:    QuietLog(logOf(config)),
	}
	if backupFolder != "" {
		whole, ok := config.Store.(WholeStore)
		if !ok {
			return s, errors.New("backups need a store that can list all its items")
		}
		s.backups = &backups{folder: archive.Backups(backupFolder), store: whole}
		s.backups.updateStatus(false)
		config.Backups = s.backups
	}
	config.Inbox = updateSource{s.inbox, s.line}
	config.Log = s.log
	s.bot = handler.New(config)
	return s, nil
}

// QuietLog returns a log that writes a repeated warning or error ever more
// rarely, down to once in 15 minutes. A different error is written at once.
func QuietLog(log *slog.Logger) *slog.Logger { return quietlog.New(log) }

func (s server) run(ctx context.Context, options ServeOptions) error {
	if err := CheckStore(ctx, s.config); err != nil {
		return unlessStopped(ctx, err)
	}
	if err := s.connect(ctx, options); err != nil {
		return unlessStopped(ctx, err)
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	work, cancel := withGrace(running)
	defer cancel()
	handle := func(request input.Request, until time.Time) bool { return s.handle(running, work, request, until) }
	if err := s.inbox.Open(work, handle); err != nil {
		return fmt.Errorf("read the inbox: %w", err)
	}
	var background sync.WaitGroup
	defer background.Wait()
	if s.backups != nil {
		background.Go(func() { s.backups.keepFresh(running, s.log) })
	}
	background.Go(func() { s.setProfile(running) })
	background.Go(func() { s.sweep(running, work) })
	err := s.poll(running, work)
	stop()
	if err := s.inbox.Close(context.WithoutCancel(ctx)); err != nil {
		s.log.Warn("some handled updates are still in the inbox, and will be repeated", "error", err)
	}
	return unlessStopped(ctx, explain(s.config, err))
}

// unlessStopped drops an error once the context has ended, since the stop is its likely cause.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// connect waits until Telegram accepts the token, and makes the updates and the store this bot's.
func (s server) connect(ctx context.Context, options ServeOptions) error {
	var username string
	var webhook telegram.Webhook
	err := s.keepTrying(ctx, func() (err error) {
		username, err = s.client.Username(ctx)
		if err != nil {
			return err
		}
		webhook, err = s.client.Webhook(ctx)
		return err
	})
	if err != nil {
		return explain(s.config, err)
	}
	if webhook.URL != "" {
		if !options.TakeOver {
			return fmt.Errorf("@%s has a webhook at %s, so it is hosted elsewhere; to host it here instead, add --take-over",
				username, webhook.URL)
		}
		deleteWebhook := func() error { return s.client.DeleteWebhook(ctx) }
		if err := s.keepTrying(ctx, deleteWebhook); err != nil {
			return explain(s.config, err)
		}
		s.log.Warn("removed the webhook", "address", webhook.URL, "undo", "finaltouch doctor --set-webhook "+webhook.URL)
	}
	// The store has been checked already, and a full disk must not keep the bot from starting.
	if err := ClaimStore(ctx, s.config); err != nil {
		s.log.Warn("the store has not noted whose it is", "error", err)
	}
	if options.Ready != nil {
		options.Ready(username)
	}
	return nil
}

// keepTrying repeats a call for as long as its failure is one that may pass.
func (s server) keepTrying(ctx context.Context, call func() error) error {
	return retry(ctx, call, func(err error) bool {
		if !isTemporary(err) {
			return false
		}
		s.log.Warn("waiting for Telegram", "error", s.whyWaiting(ctx, err))
		return true
	})
}

// whyWaiting tells a line that is too slow from one that is dead.
func (s server) whyWaiting(ctx context.Context, failure error) error {
	if telegram.KindOf(failure) == telegram.TimedOut {
		_, took, err := timeAnswer(ctx, s.client)
		tooSlow := checkSpeed(s.config, "an answer", took)
		if err == nil && tooSlow != nil {
			return tooSlow
		}
	}
	return explain(s.config, failure)
}

// setProfile runs beside the polling, since the bot can play without menus or a picture.
func (s server) setProfile(ctx context.Context) {
	err := setPicture(ctx, s.client)
	if unlessStopped(ctx, err) != nil {
		s.log.Warn("the bot's picture is not set", "error", err)
	}
	attempt := func() error {
		err := setMenus(ctx, s.client)
		if unlessStopped(ctx, err) != nil {
			s.log.Warn("the menus are not set", "error", err)
		}
		return err
	}
	_ = retry(ctx, attempt, isTemporary) // each failure is logged
}

// sweep starts one every second, whether or not the last has ended.
func (s server) sweep(ctx, work context.Context) {
	var sweeps sync.WaitGroup
	defer sweeps.Wait()
	ticks := time.Tick(sweepInterval)
	for ctx.Err() == nil {
		s.line.OpenSince() // the result is not needed, but the line counts a long gap between calls as a break
		sweeps.Go(func() {
			if err := withTimeout(work, s.bot.Sweep); err != nil {
				s.log.Error("sweep failed", "error", err)
			}
		})
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

// withGrace returns a context that ends a while after its parent, so that a stop cuts no move short.
func withGrace(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	context.AfterFunc(parent, func() { time.AfterFunc(stopGrace, cancel) })
	return ctx, cancel
}

func withTimeout(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, workTimeout)
	defer cancel()
	return work(ctx)
}
