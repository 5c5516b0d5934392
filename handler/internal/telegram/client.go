// Package telegram makes the bot's calls to the Bot API, and sorts their
// failures into the few kinds that call for different responses.
package telegram

import (
	"cmp"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// CallTimeout bounds every call. Telegram sits out short flood waits inside a
// call, so one that timed out may still take effect.
const CallTimeout = 4 * time.Second

// DiagnosticTimeout is for a call that is being timed. It is long enough to tell a slow line from a dead one.
const DiagnosticTimeout = 20 * time.Second

// DefaultURL is the address of Telegram's own Bot API.
const DefaultURL = "https://api.telegram.org"

// Client calls the Bot API. Every error that it returns is an [*Error].
type Client struct {
	api     *bot.Bot // nil without a token
	token   string
	url     string
	http    *http.Client
	timeout time.Duration
}

// New makes no call. An empty address means Telegram's own. With a nil HTTP
// client, it uses [NewTransport].
func New(token, apiURL string, httpClient *http.Client) *Client {
	if httpClient == nil {
		httpClient = &http.Client{Transport: NewTransport()}
	}
	c := &Client{
		token:   strings.TrimSpace(token),
		url:     strings.TrimRight(cmp.Or(apiURL, DefaultURL), "/"),
		http:    httpClient,
		timeout: CallTimeout,
	}
	// The only error is an empty token, which each call reports.
	c.api, _ = bot.New(c.token, bot.WithSkipGetMe(), bot.WithServerURL(c.url), bot.WithHTTPClient(CallTimeout, httpClient))
	return c
}

// WithTimeout returns a client whose calls wait this long, in place of [CallTimeout].
func (c *Client) WithTimeout(timeout time.Duration) *Client {
	copied := *c
	copied.timeout = timeout
	return &copied
}

// call runs one of the library's methods under the time-out.
func call[P, R any](ctx context.Context, c *Client, method func(*bot.Bot, context.Context, P) (R, error), params P) (R, error) {
	if c.api == nil {
		var none R
		return none, &Error{Kind: BadToken, text: "the bot has no token"}
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	result, err := method(c.api, ctx, params)
	return result, c.classify(err)
}

func getMe(api *bot.Bot, ctx context.Context, _ struct{}) (*models.User, error) { //nolint:revive // the shape of a method expression
	return api.GetMe(ctx)
}

// Username asks for the bot's name, without the @.
func (c *Client) Username(ctx context.Context) (string, error) {
	me, err := c.Identity(ctx)
	return me.Username, err
}

// Answer is what a tap gets. An empty one only stops the button's spinner.
type Answer struct {
	Note  string // plain text, in a pop-up that must be closed
	Brief bool   // the note goes away by itself instead
	Link  string // to the bot, to be opened
}

// Answer answers a tap.
func (c *Client) Answer(ctx context.Context, tap string, a Answer) error {
	_, err := call(ctx, c, (*bot.Bot).AnswerCallbackQuery, &bot.AnswerCallbackQueryParams{
		CallbackQueryID: tap,
		Text:            a.Note,
		ShowAlert:       a.Note != "" && !a.Brief,
		URL:             a.Link,
	})
	return err
}
