package handler

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/version"
	"finaltouch/handler/internal/words"
)

// Backups is for a host that writes them itself.
type Backups interface {
	// Latest returns when the newest was written, or zero, and whether the last try failed. It must be quick.
	Latest() (written time.Time, failing bool)
}

// owner is what the handler knows on the owner's behalf. Its times come straight
// from the clock, so that a real one's jump does not pass for a long fault.
type owner struct {
	health.Watch
	backups Backups

	telling sync.Mutex
	told    map[string]time.Time // by topic, for when the store cannot say
}

func (h *Handler) health() health.Report {
	report := health.Report{Version: version.String(), Faults: h.owner.Standing(h.clock())}
	if h.owner.backups != nil {
		report.KeepsBackups = true
		report.Backup, _ = h.owner.backups.Latest()
	}
	return report
}

// noteFaults picks out those that no wait will mend.
func (h *Handler) noteFaults(faults error) {
	if errors.Is(faults, errPanic) {
		h.owner.Failed(health.Bug, h.clock())
	}
	if errors.Is(faults, records.ErrUnreadable) {
		h.owner.Failed(health.Unreadable, h.clock())
	}
}

// noteHost asks a host that polls how it is doing.
func (h *Handler) noteHost() {
	if h.inbox != nil {
		h.owner.Heard(!h.inbox.OpenSince().IsZero(), h.clock())
	}
	if h.owner.backups == nil {
		return
	}
	if _, failing := h.owner.backups.Latest(); failing {
		h.owner.Failed(health.Backup, h.clock())
	} else {
		h.owner.Worked(health.Backup)
	}
}

// tellOwner calls nothing unless there is news.
func (h *Handler) tellOwner(ctx context.Context) {
	if h.env.Owner == 0 || !h.owner.telling.TryLock() {
		return
	}
	defer h.owner.telling.Unlock()
	for _, trouble := range h.owner.Take(h.clock()) {
		began := time.Now()
		err := guarded(func() error { return h.tell(ctx, trouble) })
		if err == nil {
			continue
		}
		if telegram.KindOf(err) != telegram.Unreachable { // an owner who has never written to the bot cannot be told
			h.owner.PutBack(trouble, h.clock())
		}
		h.logLine(ctx, "tell the owner", began, err, slog.String("trouble", string(trouble.Kind)))
	}
}

// tell notes a message in the store before it is sent, so that of several processes only one sends it.
func (h *Handler) tell(ctx context.Context, trouble health.Trouble) error {
	topic := trouble.Kind.Topic()
	if !trouble.IsNews(h.owner.told[topic]) {
		return nil
	}
	// A store that hangs must leave time for the message about it.
	brief, cancel := context.WithTimeout(ctx, telegram.CallTimeout)
	defer cancel()
	var language words.Language
	if person, err := records.Begin(h.store, h.now()).Person(brief, h.env.Owner); err == nil {
		language = words.Language(person.Settings.Language)
	}
	var before time.Time
	mine := false
	_, _ = h.commit(brief, noUpdate, func(tx *records.Tx) error { // if it fails, the process's memory must do
		told, err := tx.Told(brief, topic)
		if err != nil || mine && told.At.Equal(trouble.Until) { // an earlier attempt has written it
			mine = true
			return err
		}
		if mine, before = trouble.IsNews(told.At), told.At; mine {
			told.At = trouble.Until
			tx.Put(told)
		}
		return nil
	})
	if !mine {
		return nil
	}
	to := telegram.Address{Chat: h.env.Owner, Silent: trouble.Kind == health.Outage}
	if _, _, err := h.api.Send(ctx, to, telegram.Content{Text: screen.Trouble(language, trouble)}, telegram.Photo{}); err != nil {
		h.takeBack(ctx, topic, before)
		return err
	}
	h.owner.told[topic] = trouble.Until
	return nil
}

func (h *Handler) takeBack(ctx context.Context, topic string, before time.Time) {
	_, _ = h.commit(ctx, noUpdate, func(tx *records.Tx) error { // a failure costs only this one message
		told, err := tx.Told(ctx, topic)
		if err == nil {
			told.At = before
			tx.Put(told)
		}
		return err
	})
}
