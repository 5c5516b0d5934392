// Package host connects the handler to Telegram: it reads the settings, sets the
// webhook and the menus, polls for a bot with no webhook, and says why a bot is silent.
// It also moves the bot's data between hosts.
package host

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"slices"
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
// are sound. No error quotes a value, which might be the token or a password.
func Settings() (handler.Config, error) {
	token, tokenErr := readToken(os.Getenv("TELEGRAM_BOT_TOKEN"))
	groups, groupsErr := readGroups(os.Getenv("FINALTOUCH_ALLOWED_GROUPS"))
	owner, ownerErr := readOwner(os.Getenv("FINALTOUCH_OWNER"))
	apiURL := strings.TrimSpace(os.Getenv("TELEGRAM_API_URL"))
	config := handler.Config{Token: token, APIURL: apiURL, AllowedGroups: groups, Owner: owner}

	proxyErr := checkProxy("HTTPS_PROXY")
	if proxyErr == nil && strings.HasPrefix(apiURL, "http://") {
		proxyErr = checkProxy("HTTP_PROXY")
	}
	return config, errors.Join(tokenErr, checkAPIURL(apiURL), proxyErr, groupsErr, ownerErr)
}

func readOwner(text string) (int64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	owner, err := strconv.ParseInt(text, 10, 64)
	if err != nil || owner <= 0 {
		return 0, errors.New("FINALTOUCH_OWNER must be empty, or a person's Telegram id in digits; " +
			"the bot tells you yours if you send it /status")
	}
	return owner, nil
}

var tokenShape = regexp.MustCompile(`^\d+:[\w-]+$`)

func readToken(text string) (string, error) {
	token := strings.TrimSpace(text)
	switch {
	case token == "":
		return "", errors.New("TELEGRAM_BOT_TOKEN is not set; get a token from @BotFather in Telegram, with /newbot")
	case !tokenShape.MatchString(token):
		return "", errors.New("TELEGRAM_BOT_TOKEN is not a bot token; " +
			"copy the one from @BotFather whole: digits, a colon, then about 35 characters")
	}
	return token, nil
}

var tokenInPath = regexp.MustCompile(`/bot\d+:`)

func checkAPIURL(text string) error {
	if text == "" {
		return nil
	}
	address, ok := parseAddress(text, "http", "https")
	if !ok {
		return errors.New("TELEGRAM_API_URL must be empty, or an address that starts with https:// or http:// and has no ? or #")
	}
	if tokenInPath.MatchString(address.Path) {
		return errors.New("TELEGRAM_API_URL must end before /bot: the program adds that and the token itself")
	}
	return nil
}

// checkProxy refuses a value that Go would misread, or would drop in silence and go direct.
func checkProxy(variable string) error {
	name, text := proxySetting(variable)
	if text == "" {
		return nil
	}
	if !strings.Contains(text, "://") {
		text = "http://" + text // as Go reads it
	}
	address, ok := parseAddress(text, "http", "https", "socks5", "socks5h")
	if ok && strings.Trim(address.Path, "/") == "" {
		return nil
	}
	return fmt.Errorf("%s is not a proxy's address; write it as socks5://user:password@host:1080, "+
		"or with http:// or https://, and with no quotes or spaces; "+
		"in the password, write %% as %%25, # as %%23, / as %%2F and ? as %%3F", name)
}

// proxySetting reads a variable as Go does: in upper case, or else in lower.
func proxySetting(variable string) (name, value string) {
	if os.Getenv(variable) == "" {
		variable = strings.ToLower(variable)
	}
	return variable, os.Getenv(variable)
}

// parseAddress accepts a server's address with one of these schemes, and perhaps a path.
func parseAddress(text string, schemes ...string) (*url.URL, bool) {
	address, err := url.Parse(text)
	if err != nil || strings.ContainsAny(text, "?# ") || !slices.Contains(schemes, address.Scheme) {
		return nil, false
	}
	if port := address.Port(); port != "" {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return nil, false
		}
	}
	host := address.Hostname()
	return address, host != "" && !strings.ContainsAny(host, `"'`)
}

func readGroups(text string) ([]int64, error) {
	var groups []int64
	entries := strings.Fields(strings.ReplaceAll(text, ",", " "))
	for i, entry := range entries {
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

func logOf(config handler.Config) *slog.Logger {
	return cmp.Or(config.Log, slog.New(slog.DiscardHandler))
}
