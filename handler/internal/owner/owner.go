// Package owner watches a running bot for faults that need a person, and writes to the bot's
// owner about them. Package health decides which faults are worth a message.
package owner

import (
	"sync"
	"time"

	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/version"
	"finaltouch/persistence"
)

// Config is what a [Monitor] needs.
type Config struct {
	// ID is the owner's Telegram id. With 0, faults are still noted, but no one is written to.
	ID    int64
	Store persistence.Store
	API   *telegram.Client
	// Clock's times must not be rounded. Rounding drops the monotonic reading, and
	// then a jump of the wall clock would pass for a long fault.
	Clock func() time.Time
	// Inbox is nil if updates come by webhook.
	Inbox Inbox
	// Backups is nil if the host writes none.
	Backups Backups
}

// Inbox is the queue of a host that fetches updates itself.
type Inbox interface {
	// OpenSince returns zero while updates are not coming in.
	OpenSince() time.Time
}

// Backups is a host that writes its own backups.
type Backups interface {
	Latest() (written time.Time, failing bool)
}

// Monitor collects the faults that one process meets. It is safe for concurrent use.
type Monitor struct {
	config Config
	store  watchedStore
	watch  health.Watch

	// sending is held while alerts are sent, and guards lastAlert.
	sending sync.Mutex
	// lastAlert holds, by topic, when this process last wrote to the owner. The store holds
	// that for all processes, but the store may be what is failing.
	lastAlert map[string]time.Time
}

// NewMonitor calls neither Telegram nor the store.
func NewMonitor(config Config) *Monitor {
	m := &Monitor{config: config, lastAlert: map[string]time.Time{}}
	m.store = watchedStore{Store: config.Store, watch: &m.watch, clock: config.Clock}
	return m
}

// Store returns the store, wrapped so that the monitor sees its failures. The bot must use this one.
func (m *Monitor) Store() persistence.Store { return m.store }

// NoteBug notes that the bot has recovered from a panic.
func (m *Monitor) NoteBug() { m.watch.Failed(health.Bug, m.config.Clock()) }

// NoteUnreadable notes that a stored record could not be read.
func (m *Monitor) NoteUnreadable() { m.watch.Failed(health.Unreadable, m.config.Clock()) }

// Late notes that work which came due earlier is only being done now. A long delay means an outage.
func (m *Monitor) Late(due, now time.Time) { m.watch.Late(due, now) }

// CheckHost asks the host whether updates are coming in, and whether its backups work.
func (m *Monitor) CheckHost() {
	now := m.config.Clock()
	if m.config.Inbox != nil {
		receiving := !m.config.Inbox.OpenSince().IsZero()
		m.watch.Receiving(receiving, now)
	}
	if m.config.Backups != nil {
		_, failing := m.config.Backups.Latest()
		if failing {
			m.watch.Failed(health.Backup, now)
		} else {
			m.watch.Worked(health.Backup)
		}
	}
}

// Report returns what /status says of this process.
func (m *Monitor) Report() health.Report {
	report := health.Report{Version: version.String(), Faults: m.watch.Standing(m.config.Clock())}
	if m.config.Backups != nil {
		report.KeepsBackups = true
		report.Backup, _ = m.config.Backups.Latest()
	}
	return report
}
