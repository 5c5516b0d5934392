package botsim

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"
)

// The limits of setWebhook's max_connections.
const (
	defaultConnections = 40
	maxConnections     = 100
)

// Webhook is what the bot last gave to setWebhook.
type Webhook struct {
	URL            string // empty if there is none
	Secret         string
	MaxConnections int
	// AllowedUpdates is also set by getUpdates. It filters nothing, so that a
	// test can give the bot what it did not ask for.
	AllowedUpdates []string

	setAt     time.Time
	lastError string
	failedAt  time.Time
}

// Webhook returns the webhook's settings. The simulation never calls its address.
func (s *Sim) Webhook() Webhook {
	defer s.lock()()
	webhook := s.webhook
	webhook.AllowedUpdates = slices.Clone(webhook.AllowedUpdates)
	return webhook
}

// FailWebhook sets the last error that getWebhookInfo reports, dated now.
func (s *Sim) FailWebhook(message string) { s.FailWebhookAt(message, s.config.Now()) }

// FailWebhookAt is [Sim.FailWebhook] with a date of its own.
func (s *Sim) FailWebhookAt(message string, at time.Time) {
	defer s.lock()()
	s.webhook.lastError = message
	s.webhook.failedAt = at
}

// ReportCutOff has getWebhookInfo say that the Bot API server was out of touch with Telegram until now.
func (s *Sim) ReportCutOff() {
	defer s.lock()()
	s.cutOffAt = s.config.Now()
}

// SetBacklog says how many updates a test is holding back from a webhook.
// getWebhookInfo counts them as pending, with those in the queue.
func (s *Sim) SetBacklog(updates int) {
	defer s.lock()()
	s.backlog = updates
}

var validSecret = regexp.MustCompile(`^[\w-]{0,256}$`)

func (s *Sim) setWebhook(r *request) (any, *Error) {
	old := s.webhook
	next := Webhook{
		URL:            r.fields["url"],
		Secret:         r.fields["secret_token"],
		MaxConnections: r.numberUpTo("max_connections", maxConnections, defaultConnections),
		AllowedUpdates: slices.Clone(old.AllowedUpdates),
		setAt:          s.now,
	}
	if refusal := r.decode("allowed_updates", &next.AllowedUpdates); refusal != nil {
		return nil, refusal
	}
	same := next.URL == old.URL && next.Secret == old.Secret && next.MaxConnections == old.MaxConnections
	switch {
	case next.URL == "":
		return s.deleteWebhook(r)
	case !strings.HasPrefix(next.URL, "https://"):
		return nil, BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
	case !validSecret.MatchString(next.Secret):
		return nil, BadRequest("secret token contains unallowed characters")
	case !same && s.now.Sub(old.setAt) < time.Second:
		return nil, TooManyRequests(1)
	}
	s.endPoll(conflict("terminated by setWebhook request"))
	s.replaceWebhook(r, next)
	return true, nil
}

func (s *Sim) deleteWebhook(r *request) (any, *Error) {
	s.replaceWebhook(r, Webhook{AllowedUpdates: s.webhook.AllowedUpdates})
	return true, nil
}

func (s *Sim) replaceWebhook(r *request, webhook Webhook) {
	s.webhook = webhook
	if r.flag("drop_pending_updates") {
		s.queue = nil
		s.backlog = 0
	}
}

func (s *Sim) getWebhookInfo(*request) (any, *Error) {
	w := s.webhook
	info := models.WebhookInfo{
		URL:                w.URL,
		PendingUpdateCount: len(s.waiting()) + s.backlog,
		MaxConnections:     w.MaxConnections,
		AllowedUpdates:     slices.Clone(w.AllowedUpdates),
		LastErrorMessage:   w.lastError,
	}
	if w.lastError != "" {
		info.LastErrorDate = int(w.failedAt.Unix())
	}
	if !s.cutOffAt.IsZero() {
		info.LastSynchronizationErrorDate = int(s.cutOffAt.Unix())
	}
	return info, nil
}
