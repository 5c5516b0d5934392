package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"finaltouch/handler/host"
	"finaltouch/persistence/bolt"
)

const (
	megabyte = 1 << 20
	// overdue gives a daily backup time to be written, and to be tried again.
	overdue = 26 * time.Hour
)

type doctorCommand struct {
	databaseFlag
	SetWebhook *string `placeholder:"ADDRESS" help:"First point the bot's webhook at this address: the stack's WebhookUrl output."`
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
		if _, err := host.SetWebhook(ctx, config, *c.SetWebhook); err != nil {
			return err
		}
	}
	findings, polling := c.examine()
	for _, finding := range append(findings, host.DiagnoseWith(ctx, config, polling)...) {
		verdict := "ok"
		if finding.Problem {
			verdict, err = "PROBLEM", errors.New("the bot has a problem; see above")
		}
		fmt.Printf("%-8s %s\n", verdict, finding.Text)
	}
	return err
}

func finding(problem bool, format string, values ...any) host.Finding {
	return host.Finding{Problem: problem, Text: fmt.Sprintf(format, values...)}
}

// examine looks at this machine. A running serve shows by its lock on the database file.
func (c doctorCommand) examine() (findings []host.Finding, polling host.Polling) {
	switch err := cmp.Or(c.checkNotEmptied(), c.withCure(bolt.Check(c.path()))); {
	case err == nil:
		polling, findings = host.PollingStopped, append(findings, finding(false, "The database %s is sound.", c.path()))
	case errors.Is(err, bolt.ErrLocked):
		polling, findings = host.PollingRuns, append(findings, finding(false, "The database %s is in use, and was checked when it was opened.", c.path()))
	case errors.Is(err, bolt.ErrDamaged):
		polling, findings = host.PollingStopped, append(findings, finding(true, "The %s", err))
	case errors.Is(err, fs.ErrNotExist):
		findings = append(findings, finding(false, `There is no database at %s. To check a "finaltouch serve", give its FINALTOUCH_DB.`, c.path()))
	default:
		findings = append(findings, finding(true, "Cannot check the %s.", err))
	}
	findings = append(findings, c.aboutDisk()...)
	if backup, written := host.NewestBackup(c.backups()); backup != "" {
		late := polling == host.PollingRuns && time.Since(written) > overdue
		text := fmt.Sprintf("The newest backup is %s, of %s.", backup, written.Format("2006-01-02 15:04 MST"))
		if late {
			text += " A newer one is overdue: read the log."
		}
		findings = append(findings, finding(late, "%s", text))
	}
	return findings, polling
}

func (c doctorCommand) aboutDisk() []host.Finding {
	folder := filepath.Dir(c.path())
	free, err := freeSpace(folder)
	if err != nil {
		return nil // no such folder, and so no database
	}
	var size uint64
	if info, err := os.Stat(c.path()); err == nil {
		size = uint64(info.Size())
	}
	switch {
	case free < megabyte/4:
		return []host.Finding{finding(true, "The disk of %s is full, so moves cannot be saved. Free some space; the bot needs no restart.", folder)}
	case free < size:
		return []host.Finding{finding(true, "The disk of %s is nearly full: %.1f MB are free, which may be too little for a backup.", folder, float64(free)/megabyte)}
	default:
		return []host.Finding{finding(false, "The disk of %s has %.1f MB free.", folder, float64(free)/megabyte)}
	}
}
