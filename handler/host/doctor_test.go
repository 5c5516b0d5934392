package host

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-telegram/bot"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
)

type symptoms struct {
	webhook, lastError string
	kinds              []string
	waiting            bool
	fault              botsim.Fault
}

func (s symptoms) give(t *testing.T, sim *botsim.Sim) {
	api, err := bot.New(botsim.Token, bot.WithSkipGetMe(), bot.WithServerURL(botsim.URL), bot.WithHTTPClient(0, sim.Client()))
	check(t, err)
	_, err = api.SetWebhook(t.Context(), &bot.SetWebhookParams{URL: s.webhook, AllowedUpdates: s.kinds})
	check(t, err)
	sim.FailWebhook(s.lastError)
	if s.waiting {
		sim.Queue(message(1, 1))
	}
	spoil(sim, "", s.fault)
	sim.TakeCalls()
}

func TestDiagnose(t *testing.T) {
	const wrongResponse = "Wrong response from the webhook: "
	for _, c := range []struct {
		symptoms
		problem bool
		want    string
	}{
		{symptoms{webhook: address}, false, "The webhook is " + address},
		{symptoms{}, false, "There is no webhook"},
		{symptoms{waiting: true}, true, "nothing is fetching the updates: 1 waiting"},
		{symptoms{fault: botsim.Fault{Hang: true}}, true, "Cannot reach Telegram"},
		{symptoms{fault: botsim.Fault{Refuse: &botsim.Error{Code: 401}}}, true, "The token was rejected"},
		{symptoms{webhook: address, waiting: true}, true, "Updates waiting: 1"},
		{symptoms{webhook: address, kinds: []string{"message"}}, true, "no callback_query updates"},
		{symptoms{webhook: address, lastError: "Read timeout expired"}, false, "Read timeout expired"},
		{symptoms{webhook: address, lastError: wrongResponse + "401 Unauthorized", waiting: true}, true, "another token"},
		{symptoms{webhook: address, lastError: wrongResponse + "403 Forbidden", waiting: true}, true, "No bot is at that address"},
		{symptoms{webhook: address, lastError: wrongResponse + "429 Too Many Requests", waiting: true}, true, "quota"},
		{symptoms{webhook: address, lastError: wrongResponse + "502 Bad Gateway", waiting: true}, true, "The function failed"},
		{symptoms{webhook: address + botsim.Token}, false, address + "***"},
		{symptoms{webhook: address + strings.Replace(botsim.Token, ":", "%3a", 1)}, false, "***"},
	} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
			c.give(t, sim)
			findings := Diagnose(t.Context(), config)
			wantText(t, findings, c.want)
			if slices.ContainsFunc(findings, func(f Finding) bool { return f.Problem }) != c.problem {
				t.Errorf("%v: want a problem: %v", findings, c.problem)
			}
			for _, call := range sim.Calls() {
				if call.Method != "getMe" && call.Method != "getWebhookInfo" {
					t.Errorf("the doctor called %s", call.Method)
				}
			}
		})
	}
}

func TestDiagnoseTellsARunningServeFromAStoppedOne(t *testing.T) {
	for _, c := range []struct {
		symptoms
		polling Polling
		want    string
	}{
		{symptoms{}, PollingRuns, `{false "finaltouch serve" is running`},
		{symptoms{waiting: true}, PollingRuns, `{true "finaltouch serve" is running, but is not taking the updates`},
		{symptoms{}, PollingStopped, `{true There is no webhook, and "finaltouch serve" is not running`},
		{symptoms{webhook: address}, PollingStopped, `{false The webhook is`},
	} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
			c.give(t, sim)
			wantText(t, DiagnoseWith(t.Context(), config, c.polling), c.want)
		})
	}
}

func TestDiagnoseABotThatMayNotJoinGroups(t *testing.T) {
	findings := Diagnose(t.Context(), configFor(botsim.New(botsim.Config{NoGroups: true})))
	wantText(t, findings, "{true The bot may not join groups. Send /setjoingroups")
}

func TestDiagnoseSuspectsWhatCouldCauseWhatItSees(t *testing.T) {
	always := func(fault botsim.Fault) func(botsim.Call) botsim.Fault {
		return func(botsim.Call) botsim.Fault { return fault }
	}
	slowUploads := func(call botsim.Call) botsim.Fault {
		if call.Uploaded {
			return botsim.Fault{Delay: 6 * time.Second}
		}
		return botsim.Fault{}
	}
	for want, hook := range map[string]func(botsim.Call) botsim.Fault{
		"{true Small calls pass, but an upload":                        botsim.StallUploads,
		"{true The line to Telegram is too slow: a picture took 6.0 s": slowUploads,
		"if it is right, check TELEGRAM_API_URL":                       always(botsim.Fault{Refuse: &botsim.Error{Code: 404}}),
		"check TELEGRAM_API_URL and the server there":                  always(botsim.Fault{Hang: true}),
		"(telegram: the reply is not the Bot API's)":                   always(badGateway),
		"{true The bot cannot write to FINALTOUCH_OWNER":               nil,
		"{false FINALTOUCH_ALLOWED_GROUPS lets only these groups":      nil,
	} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
			config.Owner = sim.NewUser("Хозяйка").ID // who has not started the bot
			config.AllowedGroups = []int64{-1}
			sim.SetHook(hook)
			wantText(t, Diagnose(t.Context(), config), want)
		})
	}
}
