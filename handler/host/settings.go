// Package host connects the handler to Telegram: it reads the settings, sets the
// webhook and the menus, polls for a bot with no webhook, and says why a bot is silent.
// It also moves the bot's data between hosts.
package host

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"finaltouch/handler"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/version"
)

// Version names the running build.
func Version() string { return version.String() }

// Settings reads the environment that every way of hosting shares. The caller
// adds the store and the log. With an error, it still returns the settings that
// are sound. No error quotes a value, which might be the token in the wrong place.
func Settings() (handler.Config, error) {
	token, tokenErr := readToken(os.Getenv("TELEGRAM_BOT_TOKEN"))
	groups, groupsErr := readGroups(os.Getenv("FINALTOUCH_ALLOWED_GROUPS"))
	apiURL := strings.TrimSpace(os.Getenv("TELEGRAM_API_URL"))
	owner, ownerErr := readOwner(os.Getenv("FINALTOUCH_OWNER"))
	config := handler.Config{Token: token, APIURL: apiURL, AllowedGroups: groups, Owner: owner}
	return config, cmp.Or(tokenErr, checkAPIURL(apiURL), groupsErr, ownerErr)
}

func readOwner(text string) (int64, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	if owner, err := strconv.ParseInt(text, 10, 64); err == nil && owner > 0 {
		return owner, nil
	}
	return 0, errors.New("FINALTOUCH_OWNER must be empty, or a person's Telegram id in digits; the bot tells you yours if you send it /status")
}

var tokenShape = regexp.MustCompile(`^\d+:[\w-]+$`)

func readToken(text string) (string, error) {
	token := strings.TrimSpace(text)
	switch {
	case token == "":
		return "", errors.New("TELEGRAM_BOT_TOKEN is not set; get a token from @BotFather in Telegram, with /newbot")
	case !tokenShape.MatchString(token):
		return "", errors.New("TELEGRAM_BOT_TOKEN is not a bot token; copy the one from @BotFather whole: digits, a colon, then about 35 characters")
	}
	return token, nil
}

func checkAPIURL(text string) error {
	if address, err := url.Parse(text); text == "" || err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https") {
		return nil
	}
	return errors.New("TELEGRAM_API_URL must be empty, or an address that starts with https:// or http://")
}

func readGroups(text string) ([]int64, error) {
	var groups []int64
	for i, entry := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		chat, err := strconv.ParseInt(entry, 10, 64)
		if err != nil || !telegram.IsGroup(chat) {
			return nil, fmt.Errorf("entry %d of FINALTOUCH_ALLOWED_GROUPS is not a group's chat id, such as -1001234567890", i+1)
		}
		groups = append(groups, chat)
	}
	return groups, nil
}

func newClient(config handler.Config) *telegram.Client {
	return telegram.New(config.Token, config.APIURL, config.HTTPClient)
}
