package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// newProgressBar returns a bar on the standard error, which is drawn only if that is a terminal.
func newProgressBar(total int, more ...progressbar.Option) *progressbar.ProgressBar {
	options := []progressbar.Option{
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100 * time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
	}
	return progressbar.NewOptions(total, append(options, more...)...)
}

// progress shows a bar for each stage of an export or an import.
type progress struct {
	stage string
	bar   *progressbar.ProgressBar
}

func (p *progress) step(stage string, total int) {
	if stage != p.stage {
		p.clear()
		p.stage = stage
		p.bar = newProgressBar(total, progressbar.OptionSetDescription(stage), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	_ = p.bar.Add(1) // a bar that cannot be drawn spoils no result
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
