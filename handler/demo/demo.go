// Package demo is the playground: a web page that looks like a messenger. What
// is typed and tapped there goes to the real handler as Telegram's updates, and
// the page shows what the simulated Bot API holds.
package demo

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"finaltouch/persistence/bolt"
)

// Run serves the playground at addr, a host and a port, until ctx is done. It
// calls ready with the page's URL once that can be opened. The games last as
// long as the call does.
func Run(ctx context.Context, addr string, ready func(url string)) (err error) {
	listener, err := listen(ctx, addr)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // for a failure before the server takes it over
	store, err := bolt.OpenTemp()
	if err != nil {
		return fmt.Errorf("cannot make the playground's database: %w", err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	world, err := newWorld(ctx, store, log, openingTime(time.Now()))
	if err != nil {
		return fmt.Errorf("cannot set the playground up: %w", err)
	}
	host, _, _ := net.SplitHostPort(addr) // listen has checked it
	ready(pageURL(host, listener.Addr()))
	return serve(ctx, listener, world, host)
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("%s is already in use: stop the program that has it, or choose another port with --addr", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q (--addr takes host:port, such as 127.0.0.1:8000): %w", addr, err)
	}
	return listener, nil
}

func pageURL(host string, listening net.Addr) string {
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	_, port, _ := net.SplitHostPort(listening.String())
	return "http://" + net.JoinHostPort(host, port) + "/"
}

func serve(ctx context.Context, listener net.Listener, world *world, host string) error {
	tasks, ctx := errgroup.WithContext(ctx)
	server := &http.Server{Handler: guard(host, routes(world)), ReadHeaderTimeout: 10 * time.Second}
	tasks.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	tasks.Go(func() error {
		world.sweepEverySecond(ctx)
		// Nothing is kept, so there is no request worth waiting for.
		return server.Close()
	})
	return tasks.Wait()
}
