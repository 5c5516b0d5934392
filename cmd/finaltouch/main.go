// Command finaltouch hosts the Final Touch bot, and has the tools that go with it.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/alecthomas/kong"

	"finaltouch/handler/host"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Demo     demoCommand     `cmd:"" help:"Play in a browser, with no token."`
	Serve    serveCommand    `cmd:"" help:"Host the bot on this machine, by long polling."`
	Doctor   doctorCommand   `cmd:"" help:"Say why the bot is silent."`
	Export   exportCommand   `cmd:"" help:"Write the bot's data to a file."`
	Import   importCommand   `cmd:"" help:"Fill an empty store from an export or a backup."`
	Simulate simulateCommand `cmd:"" help:"Play games among computers."`
	Puzzles  puzzlesCommand  `cmd:"" help:"Print the daily puzzles, with their solutions."`
	Gallery  galleryCommand  `cmd:"" help:"Write every painting as pictures."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := kong.Parse(&commands{},
		kong.Name("finaltouch"),
		kong.Description("Final Touch («Последний штрих»), a card game for Telegram groups."),
		kong.UsageOnError(),
		kong.Vars{"version": "finaltouch " + host.Version() + " " + runtime.Version()},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command.FatalIfErrorf(command.Run())
}
