package owner

import (
	"context"
	"errors"
	"fmt"
	"time"

	"finaltouch/handler/internal/health"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
	"finaltouch/persistence"
)

// SendAlerts writes to the owner about each new fault, and returns the errors of the messages that
// failed. With no new fault it calls neither Telegram nor the store, so it can follow every update.
func (m *Monitor) SendAlerts(ctx context.Context) error {
	if m.config.ID == 0 {
		return nil
	}
	if !m.sending.TryLock() {
		return nil // another update is sending, and this one should not wait for it
	}
	defer m.sending.Unlock()

	var failures []error
	for _, trouble := range m.watch.Take(m.config.Clock()) {
		err := m.sendAlert(ctx, trouble)
		if err == nil {
			continue
		}
		failures = append(failures, fmt.Errorf("alert %q: %w", trouble.Kind, err))
		// An owner who has blocked the bot, or has never written to it, would refuse every retry too.
		if telegram.KindOf(err) != telegram.Forbidden {
			m.watch.PutBack(trouble, m.config.Clock())
		}
	}
	return errors.Join(failures...)
}

// sendAlert sends one message, unless this process or another has lately sent one on its topic.
func (m *Monitor) sendAlert(ctx context.Context, trouble health.Trouble) error {
	topic := trouble.Kind.Topic()
	if !trouble.IsNews(m.lastAlert[topic]) {
		return nil
	}

	// A store that hangs must leave time for the message about it.
	storeCtx, cancel := context.WithTimeout(ctx, telegram.CallTimeout)
	defer cancel()
	language := m.language(storeCtx)
	previous, claimed := m.claim(storeCtx, trouble)
	if !claimed {
		return nil
	}

	to := telegram.Address{Chat: m.config.ID, Silent: trouble.Kind == health.Outage}
	content := telegram.Content{Text: screen.Trouble(language, trouble)}
	if _, _, err := m.config.API.Send(ctx, to, content, telegram.Photo{}); err != nil {
		m.releaseClaim(ctx, topic, previous)
		return err
	}
	m.lastAlert[topic] = trouble.Until
	return nil
}

// language returns the owner's, or the default if the store cannot say.
func (m *Monitor) language(ctx context.Context) words.Language {
	person, err := m.begin().Person(ctx, m.config.ID)
	if err != nil {
		return ""
	}
	return words.Language(person.Settings.Language)
}

// claim stores the time of an alert before it is sent, so that only one of several processes
// sends it. It returns the time that was stored before, and whether this process should send.
//
// If the store fails, the answer is yes: that failure may be the very thing to report, and a
// message from each process is better than none.
func (m *Monitor) claim(ctx context.Context, trouble health.Trouble) (previous time.Time, claimed bool) {
	tx := m.begin()
	told, err := tx.Told(ctx, trouble.Kind.Topic())
	if err != nil {
		return time.Time{}, true
	}
	previous = told.At
	if !trouble.IsNews(previous) {
		return previous, false
	}
	told.At = trouble.Until
	tx.Put(told)
	err = tx.Commit(ctx)
	anotherWasQuicker := errors.Is(err, persistence.ErrConflict)
	return previous, !anotherWasQuicker
}

// releaseClaim undoes the claim on a message that could not be sent, so that it can be tried
// again. Errors are ignored: the worst that follows is that the owner misses this one message.
func (m *Monitor) releaseClaim(ctx context.Context, topic string, previous time.Time) {
	tx := m.begin()
	told, err := tx.Told(ctx, topic)
	if err != nil {
		return
	}
	told.At = previous
	tx.Put(told)
	_ = tx.Commit(ctx)
}

func (m *Monitor) begin() *records.Tx { return records.Begin(m.store, m.config.Clock()) }
