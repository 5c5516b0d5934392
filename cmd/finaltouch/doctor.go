package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime"

	"finaltouch/handler"
	"finaltouch/handler/host"
)

type doctorCommand struct {
	databaseFlag
	SetWebhook *string `placeholder:"ADDRESS" xor:"mode" help:"First point the bot's webhook at this address: the stack's WebhookUrl output."`
	Live       bool    `xor:"mode" help:"Instead, try what the bot assumes of Telegram, silently, in FINALTOUCH_OWNER's chat with it."`
}

func (doctorCommand) Help() string {
	return "The bot's token goes in TELEGRAM_BOT_TOKEN. The exit status is 1 if there is a problem."
}

func (c doctorCommand) Run(ctx context.Context) error {
	config, err := host.Settings()
	if err != nil {
		return err
	}
	if c.SetWebhook != nil {
		config.Log = slog.New(slog.NewTextHandler(os.Stderr, nil))
		if _, err := host.SetWebhook(ctx, config, *c.SetWebhook); err != nil {
			return err
		}
	}
	var out report
	if c.Live {
		// The usual findings name the bot and this machine's folders, and these lines are for a bug report.
		out.ok("finaltouch %s on %s/%s.", host.Version(), runtime.GOOS, runtime.GOARCH)
		host.TryLive(ctx, config, out.add)
	} else {
		c.diagnose(ctx, config, &out)
	}
	if out.hasProblem {
		return errors.New("the bot has a problem; see above")
	}
	return nil
}

func (c doctorCommand) diagnose(ctx context.Context, config handler.Config, out *report) {
	polling := c.examineDatabase(ctx, config, out)
	c.examineFolders(polling, out)
	c.examineDisk(out)
	c.examineBackup(polling, out)
	for _, finding := range host.DiagnoseWith(ctx, config, polling) {
		out.add(finding)
	}
}

// report prints findings as they come.
type report struct{ hasProblem bool }

func (r *report) add(finding host.Finding) {
	verdict := "ok"
	if finding.Problem {
		verdict = "PROBLEM"
		r.hasProblem = true
	}
	fmt.Printf("%-8s %s\n", verdict, finding.Text)
}

func (r *report) ok(format string, values ...any) {
	r.add(host.Finding{Text: fmt.Sprintf(format, values...)})
}

func (r *report) problem(format string, values ...any) {
	r.add(host.Finding{Problem: true, Text: fmt.Sprintf(format, values...)})
}
