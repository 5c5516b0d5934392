// Package handler is the bot. For each update it loads the state, applies one
// action, commits, and only then brings the chats up to date; its sweep does the
// same for whatever has come due. Any number of handlers may share one store.
package handler

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/owner"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/ration"
	"finaltouch/handler/internal/reply"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/standin"
	"finaltouch/handler/internal/telegram"
	"finaltouch/persistence"
)

// Config is what a [Handler] needs. Only Token and Store are required.
type Config struct {
	Token string
	Store persistence.Store
	// APIURL is the Bot API's address, if it is not Telegram's own.
	APIURL string
	// AllowedGroups, if not empty, are the chat ids of the only groups served.
	AllowedGroups []int64
	// Log gets a line for each update and each swept game. Nil logs nothing.
	Log *slog.Logger
	// Now is the clock. Nil means the real one.
	Now func() time.Time
	// HTTPClient calls the Bot API. Nil means one that honours HTTPS_PROXY.
	HTTPClient *http.Client
	// Inbox is for a host that polls. Nil means that updates come by webhook.
	Inbox Inbox
	// Owner is the Telegram id of whoever gets /status and the news of faults, or 0 for no one.
	Owner int64
	// Backups is what the owner is told of them. Nil means that the host writes none.
	Backups Backups
	// StandIns is for this module's own tests. Leave it nil.
	StandIns *standin.Parts
}

// Backups is for a host that writes them itself.
type Backups interface {
	// Latest returns when the newest was written, or zero, and whether the last try failed. It must be quick.
	Latest() (written time.Time, failing bool)
}

// Handler plays the games. All that matters is in the store: what it remembers only
// saves calls. It is safe for concurrent use.
type Handler struct {
	store   persistence.Store
	api     *telegram.Client
	courier *deliver.Courier
	env     *feature.Env
	inbox   Inbox
	owner   *owner.Monitor
	log     *slog.Logger
	clock   func() time.Time
	draw    screen.Draw
	// sweeping limits the records that all sweeps together work on.
	sweeping *semaphore.Weighted
	ration   ration.Ration
	replier  *reply.Sender
	// lastFault is the Unix time, in milliseconds, at which an update last had to be left for a repeat.
	lastFault atomic.Int64
}

// New calls neither Telegram nor the store.
func New(config Config) *Handler {
	api := telegram.New(config.Token, config.APIURL, config.HTTPClient)
	h := &Handler{
		api: api,
		env: &feature.Env{
			API: api, Name: &telegram.Name{Client: api}, Signer: input.Signer(strings.TrimSpace(config.Token)),
			Allowed: config.AllowedGroups, Owner: config.Owner, Random: secretSeed,
		},
		inbox: config.Inbox,
		log:   cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		clock: config.Now,
		draw:  picture.Table,
	}
	h.sweeping = semaphore.NewWeighted(maxSweeping)
	if h.clock == nil {
		h.clock = time.Now
	}
	h.courier = &deliver.Courier{API: api, Now: h.clock}
	if config.StandIns != nil {
		h.draw = config.StandIns.Draw
		h.env.Random = config.StandIns.Random
	}
	h.owner = owner.NewMonitor(owner.Config{
		ID: config.Owner, Store: config.Store, API: api, Clock: h.clock, Inbox: config.Inbox, Backups: config.Backups,
	})
	h.store = h.owner.Store()
	h.env.Health = h.owner.Report
	h.replier = &reply.Sender{Courier: h.courier, Draw: h.draw, Now: h.now, Transact: h.transact}
	return h
}

func secretSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // never fails
	return binary.LittleEndian.Uint64(seed[:])
}

// now is rounded as the stores round, so that a time equals itself after a reload.
func (h *Handler) now() time.Time { return h.clock().UTC().Truncate(time.Millisecond) }
