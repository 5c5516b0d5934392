package host

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"finaltouch/handler"
	"finaltouch/handler/internal/botsim"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

const address = "https://stack.invalid/"

// inBubble runs a test on a virtual clock, with a simulated Telegram.
func inBubble(t *testing.T, test func(*testing.T, *botsim.Sim, handler.Config)) {
	synctest.Test(t, func(t *testing.T) {
		sim := botsim.New(botsim.Config{KeepCalls: true})
		test(t, sim, configFor(sim))
	})
}

func configFor(sim *botsim.Sim) handler.Config {
	return handler.Config{Token: botsim.Token, APIURL: botsim.URL, HTTPClient: sim.Client()}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantText also holds that the text is free of the token.
func wantText(t *testing.T, got any, part string) {
	t.Helper()
	_, private, _ := strings.Cut(botsim.Token, ":")
	if text := fmt.Sprint(got); !strings.Contains(text, part) || strings.Contains(text, private) {
		t.Errorf("got %q, want %q in it and no token", text, part)
	}
}

// spoil gives a fault to every call of a method, or to every call.
func spoil(sim *botsim.Sim, method string, fault botsim.Fault) {
	sim.SetHook(func(call botsim.Call) botsim.Fault {
		if method == "" || call.Method == method {
			return fault
		}
		return botsim.Fault{}
	})
}

func TestSettings(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"TELEGRAM_BOT_TOKEN", " 1:a-B_c\r\n", `"1:a-B_c" []`},
		{"TELEGRAM_BOT_TOKEN", " ", "TELEGRAM_BOT_TOKEN is not set"},
		{"TELEGRAM_BOT_TOKEN", botsim.Token + botsim.Token, "not a bot token"},
		{"TELEGRAM_BOT_TOKEN", `"` + botsim.Token + `"`, "not a bot token"},
		{"FINALTOUCH_ALLOWED_GROUPS", " -1001234567890 ,-2,, -3 ", "[-1001234567890 -2 -3] <nil>"},
		{"FINALTOUCH_ALLOWED_GROUPS", "-1, 2", "entry 2 of FINALTOUCH_ALLOWED_GROUPS"},
		{"FINALTOUCH_ALLOWED_GROUPS", botsim.Token, "entry 1 of FINALTOUCH_ALLOWED_GROUPS"},
		{"FINALTOUCH_OWNER", " 5000000001 ", "[] <nil>"},
		{"FINALTOUCH_OWNER", "@sasha", "FINALTOUCH_OWNER must be"},
		{"FINALTOUCH_OWNER", "-1001234567890", "FINALTOUCH_OWNER must be"},
		{"TELEGRAM_API_URL", "http://127.0.0.1:8081/", "[] <nil>"},
		{"TELEGRAM_API_URL", "localhost:8081", "TELEGRAM_API_URL must be"},
		{"TELEGRAM_API_URL", "https://relay.invalid/?key=1", "TELEGRAM_API_URL must be"},
		{"TELEGRAM_API_URL", "https://relay.invalid/bot" + botsim.Token, "must end before /bot"},
	} {
		t.Setenv("TELEGRAM_BOT_TOKEN", "1:a")
		t.Setenv("FINALTOUCH_ALLOWED_GROUPS", "")
		t.Setenv("TELEGRAM_API_URL", "")
		t.Setenv("FINALTOUCH_OWNER", "")
		t.Setenv(c.name, c.value)
		config, err := Settings()
		wantText(t, fmt.Sprintf("%q %v %v", config.Token, config.AllowedGroups, err), c.want)
	}
}

func TestProxyThatGoWouldMisreadIsRefusedWithoutItsPassword(t *testing.T) {
	t.Setenv("TELEGRAM_BOT_TOKEN", "1:a")
	t.Setenv("TELEGRAM_API_URL", "http://relay.invalid")
	good := []string{
		"proxy.invalid:3128", "anna:ochka@proxy.invalid:3128", "http://proxy.invalid/", "https://[::1]:8443",
		"socks5://anna:kist%25ochka@proxy.invalid:1080", "socks5h://anna:kist@ochka@proxy.invalid:1080",
	}
	bad := []string{
		"socks5://anna:kist%ochka@proxy.invalid:1080", "proxy.invalid:1080:anna:ochka", "proxy.invalid:1080:ochka:1234",
		"socks5://anna:12#ochka@proxy.invalid:1080", "socks5://anna:12/ochka@proxy.invalid:1080",
		"socks5://anna:12?ochka@proxy.invalid:1080", `"socks5://anna:ochka@proxy.invalid:1080"`, `'proxy.invalid'`,
		"socks5://proxy.invalid:1080 ", " proxy.invalid:1080", "socks5://proxy.invalid:1080\r", "socks4://proxy.invalid:1080",
		"socks5://proxy.invalid:108000", "socks5://", "tg://proxy?server=proxy.invalid&secret=ochka",
	}
	variables := []string{"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"}
	for _, variable := range variables {
		for _, other := range variables {
			t.Setenv(other, "")
		}
		for _, value := range good {
			t.Setenv(variable, value)
			if _, err := Settings(); err != nil {
				t.Errorf("%s=%s: %v", variable, value, err)
			}
		}
		for _, value := range bad {
			t.Setenv(variable, value)
			_, err := Settings()
			if err == nil || !strings.Contains(err.Error(), variable) || strings.Contains(err.Error(), "ochka") {
				t.Errorf("%s=%s: %v", variable, value, err)
			}
		}
	}
}

func TestOnlyWhatDiffersIsWrittenToTheProfile(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		wantWrites := func(want ...string) {
			t.Helper()
			sim.TakeCalls()
			serve(t, sim, atOnce).stop()
			var writes []string
			for _, call := range sim.Calls() {
				if strings.HasPrefix(call.Method, "set") {
					writes = append(writes, call.Method)
				}
			}
			if !slices.Equal(writes, want) {
				t.Errorf("wrote %v, want %v", writes, want)
			}
		}
		check(t, SetMenus(t.Context(), config))
		wantWrites("setMyProfilePhoto")
		wantWrites()

		older := menusIn(words.Default)
		older.Private = older.Private[1:]
		check(t, newClient(config).SetMenus(t.Context(), older))
		wantWrites("setMyCommands")
	})
}

func TestOwnersOwnPictureIsNeverReplaced(t *testing.T) {
	for _, fault := range []botsim.Fault{{}, {Refuse: botsim.BadRequest("user not found")}} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
			sim.SetBotPhoto([]byte("theirs"))
			spoil(sim, "getUserProfilePhotos", fault)
			_, err := SetWebhook(t.Context(), config, address)
			check(t, err)
			if string(sim.BotPhoto()) != "theirs" {
				t.Error("it was replaced")
			}
		})
	}
}

func TestFailedExtraIsOnlyAWarningAndStopsNoOther(t *testing.T) {
	for _, method := range []string{"setMyCommands", "getMyDescription", "setMyProfilePhoto"} {
		for _, fault := range []botsim.Fault{{Refuse: botsim.TooManyRequests(490)}, {Hang: true}} {
			inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
				var logged strings.Builder
				config.Log = slog.New(slog.NewTextHandler(&logged, nil))
				spoil(sim, method, fault)
				_, err := SetWebhook(t.Context(), config, address)
				check(t, err)
				if sim.Webhook().URL != address || strings.Count(logged.String(), "level=WARN") != 1 {
					t.Errorf("%s: the webhook is %q, and the log has %q", method, sim.Webhook().URL, logged.String())
				}
				if method != "setMyProfilePhoto" && len(sim.BotPhoto()) == 0 {
					t.Error("the bot has no picture")
				}
			})
		}
	}
}

func TestNoTokenHasNoSecret(t *testing.T) {
	if IsSecret("", secret("")) {
		t.Error("the secret of an empty token, which anyone can work out, was accepted")
	}
}

func TestMenusFitTheChatAndTheLanguage(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		check(t, SetMenus(t.Context(), config))
		user := sim.NewUser("Саша")
		group := sim.NewChat(botsim.Supergroup, "Настолки", user)
		for _, c := range []struct{ language, first, about string }{
			{"ru", "Новая партия", "Последний штрих"}, {"en", "New game", "Final Touch is"}, {"uk", "Новая партия", "Последний штрих"},
		} {
			user.SetProfile(botsim.Profile{FirstName: "Саша", Language: c.language})
			for chat, want := range map[*botsim.Chat]string{
				group:        "new table hand leave stop puzzle rules help stats settings",
				user.Private: "new hand leave stop puzzle rules help stats settings",
			} {
				var names []string
				for _, command := range user.Menu(chat) {
					names = append(names, command.Name)
				}
				if strings.Join(names, " ") != want || user.Menu(chat)[0].Description != c.first {
					t.Errorf("%s: got %v, want %q, beginning with %q", c.language, user.Menu(chat), want, c.first)
				}
			}
			if long, short := sim.Descriptions(c.language); !strings.Contains(long, c.about) || short == "" {
				t.Errorf("%s: %q, %q", c.language, long, short)
			}
		}
	})
}

// CloudFormation runs the custom resource again only when a property changes.
func TestTemplateHasTheHashOfWhatIsSetUp(t *testing.T) {
	setUp := []any{telegram.UpdateKinds, telegram.WebhookConnections}
	for _, language := range words.Languages() {
		setUp = append(setUp, menusIn(language))
	}
	encoded, err := json.Marshal(setUp)
	check(t, err)
	template, err := os.ReadFile("../../template.yaml")
	check(t, err)
	if line := fmt.Sprintf(`MenusHash: "sha256:%.8x"`, sha256.Sum256(encoded)); !strings.Contains(string(template), line) {
		t.Errorf("the menus have changed; in template.yaml, put\n%s", line)
	}
}

func TestSetWebhookWaitsOutAShortFlood(t *testing.T) {
	inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
		for _, next := range []string{address + "old", address} { // a second one within a second gets a 429
			username, err := SetWebhook(t.Context(), config, next)
			check(t, err)
			wantText(t, username, botsim.Username)
		}
		got := sim.Webhook()
		if got.URL != address || !IsSecret(config.Token, got.Secret) || got.MaxConnections != 5 ||
			!slices.Equal(got.AllowedUpdates, []string{"message", "callback_query", "my_chat_member", "chat_member"}) {
			t.Errorf("webhook: %+v", got)
		}
	})
}

func TestFailedSetUpSaysWhyAndKeepsTheWebhook(t *testing.T) {
	for _, c := range []struct {
		method        string
		fault         botsim.Fault
		address, want string
	}{
		{"getMe", botsim.Fault{Refuse: &botsim.Error{Code: 401, Description: "Unauthorized"}}, address + "new", "@BotFather"},
		{"getMe", botsim.Fault{Hang: true}, address + "new", "cannot reach Telegram"},
		{"setWebhook", botsim.Fault{Refuse: botsim.TooManyRequests(600)}, address + "new", "try again in 10m"},
		{"setWebhook", botsim.Fault{Refuse: botsim.BadRequest("bad webhook: Failed to resolve host")}, address + "new", "resolve host"},
		{"", botsim.Fault{}, "", "https://"},
	} {
		inBubble(t, func(t *testing.T, sim *botsim.Sim, config handler.Config) {
			_, err := SetWebhook(t.Context(), config, address)
			check(t, err)
			spoil(sim, c.method, c.fault)
			began := time.Now() // on the virtual clock
			_, err = SetWebhook(t.Context(), config, c.address)
			wantText(t, err, c.want)
			if sim.Webhook().URL != address || time.Since(began) > 20*time.Second {
				t.Errorf("%s: the webhook is %q after %v", c.want, sim.Webhook().URL, time.Since(began))
			}
		})
	}
}
