package telegram

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// nameLife is how long the name is used before Telegram is asked again.
	nameLife = time.Minute
	// otherNameLife is how long to remember that a name is not the bot's, so that hearing it again costs no call.
	otherNameLife = 10 * time.Minute
	maxOtherNames = 100
)

// Name remembers the bot's username, which its owner can change at any time.
// It is safe for concurrent use.
type Name struct {
	Client *Client

	mu      sync.Mutex
	name    string
	checked time.Time
	others  map[string]time.Time // when each name that was heard was last checked, in lower case
}

// Current returns the name. It asks Telegram if it has not lately, or if it is
// given a name that may be the bot's new one. When Telegram does not answer, the
// last known name serves.
func (n *Name) Current(ctx context.Context, now time.Time, heard ...string) (string, error) {
	name, trusted := n.recall(now, heard)
	if trusted {
		return name, nil
	}
	fresh, err := n.Client.Username(ctx)
	switch {
	case err == nil:
		n.remember(fresh, now, heard)
		return fresh, nil
	case name != "" && KindOf(err) != BadToken:
		return name, nil
	}
	return "", err
}

// Confirm returns the name that a tapped message bears. It asks Telegram only if the
// message bears none, or another than the one last known.
func (n *Name) Confirm(ctx context.Context, now time.Time, heard string) string {
	known, _ := n.recall(now, nil)
	if heard != "" && (known == "" || known == heard) {
		return heard
	}
	name, err := n.Current(ctx, now, heard)
	if err != nil {
		return heard
	}
	return name
}

func (n *Name) recall(now time.Time, heard []string) (name string, trusted bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	mayBeNewName := func(other string) bool {
		askedLately := now.Sub(n.others[strings.ToLower(other)]).Abs() <= otherNameLife
		return other != "" && !strings.EqualFold(other, n.name) && !askedLately
	}
	fresh := n.name != "" && now.Sub(n.checked).Abs() < nameLife
	return n.name, fresh && !slices.ContainsFunc(heard, mayBeNewName)
}

func (n *Name) remember(name string, now time.Time, heard []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.others == nil || name != n.name || len(n.others) >= maxOtherNames {
		n.others = map[string]time.Time{}
	}
	n.name = name
	n.checked = now
	for _, other := range heard {
		n.others[strings.ToLower(other)] = now
	}
}
