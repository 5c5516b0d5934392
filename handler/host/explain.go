package host

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/telegram"
)

// explain turns a failed call into something that the bot's owner can act on.
func explain(config handler.Config, err error) error {
	switch telegram.KindOf(err) {
	case telegram.BadToken:
		advice := "the token was rejected by Telegram; copy it again from @BotFather: /mybots, the bot, API Token"
		if config.APIURL != "" {
			advice += "; if it is right, check TELEGRAM_API_URL, since a wrong address gives the same answer"
		}
		return fmt.Errorf("%s (%w)", advice, err)
	case telegram.Conflict:
		return fmt.Errorf("another program has taken this bot's updates; stop it, or use a second bot (%w)", err)
	case telegram.Flooded:
		return fmt.Errorf("too many calls to Telegram; try again in %s (%w)", telegram.RetryAfter(err), err)
	case telegram.Unknown, telegram.TimedOut:
		advice := adviceOnLine(config)
		if strings.Contains(err.Error(), "x509:") {
			advice += "; a certificate was refused, so also check this machine's clock and its CA certificates"
		}
		return fmt.Errorf("cannot reach Telegram; %s (%w)", advice, err)
	default:
		return err
	}
}

// adviceOnLine names every setting that has a say in how Telegram is reached.
func adviceOnLine(config handler.Config) string {
	advice := []string{"check the network"}
	if config.APIURL != "" {
		advice = append(advice, "check TELEGRAM_API_URL and the server there")
	}
	httpsName, httpsProxy := proxySetting("HTTPS_PROXY")
	allName, allProxy := proxySetting("ALL_PROXY")
	inUse := proxyInUse(config)
	switch {
	case inUse != "":
		advice = append(advice, "check "+inUse+" and the proxy there")
	case httpsProxy != "":
		advice = append(advice, httpsName+" is set but not used, because of NO_PROXY or a local or http:// TELEGRAM_API_URL")
	case allProxy != "":
		advice = append(advice, allName+" is not read, so put the proxy in HTTPS_PROXY")
	case config.APIURL == "":
		advice = append(advice, "if Telegram is blocked here, set HTTPS_PROXY or TELEGRAM_API_URL")
	}
	return strings.Join(advice, "; ")
}

// proxyInUse names the variable whose proxy the calls go through, if they do.
func proxyInUse(config handler.Config) string {
	request, err := http.NewRequest(http.MethodPost, cmp.Or(config.APIURL, telegram.DefaultURL), nil)
	if err != nil {
		return ""
	}
	if proxy, _ := http.ProxyFromEnvironment(request); proxy == nil {
		return ""
	}
	name, _ := proxySetting(strings.ToUpper(request.URL.Scheme) + "_PROXY")
	return name
}

// timeAnswer asks who the bot is, and waits far longer than the bot would.
func timeAnswer(ctx context.Context, client *telegram.Client) (telegram.Identity, time.Duration, error) {
	began := time.Now()
	me, err := client.WithTimeout(telegram.DiagnosticTimeout).Identity(ctx)
	return me, time.Since(began), err
}

// checkSpeed fails if the bot would give up on a call that takes so long.
func checkSpeed(config handler.Config, what string, took time.Duration) error {
	if took < telegram.CallTimeout {
		return nil
	}
	return fmt.Errorf("the line to Telegram is too slow: %s took %.1f s, and the bot waits %.0f s; %s",
		what, took.Seconds(), telegram.CallTimeout.Seconds(), adviceOnLine(config))
}
