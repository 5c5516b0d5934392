package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

func TestLambdaPlaysWholeGames(t *testing.T) {
	for size := 2; size <= 4; size++ {
		t.Run(fmt.Sprint(size, " people"), func(t *testing.T) {
			sim, env := newStack(t)
			// Two instances take turns, so nothing can be kept in memory.
			instances := []*function{startFunction(t, env), startFunction(t, env)}
			delivered := 0
			party := newParty(t, sim, size, func(updates ...[]byte) {
				for _, update := range updates {
					instances[delivered%2].deliver(update)
					delivered++
				}
			})
			party.sweep = instances[0].sweep
			party.begin()
			party.finish()

			logged := 0
			for _, f := range instances {
				for _, line := range slices.Concat(f.logs("INFO"), f.logs("WARN"), f.logs("ERROR")) {
					if strings.Contains(line, `"update":`) {
						logged++
					}
				}
				if errors := f.logs("ERROR"); len(errors) > 0 || strings.ContainsAny(f.output(), marks) {
					t.Errorf("the log has cards or errors: %v", errors)
				}
			}
			if logged != delivered {
				t.Errorf("%d log lines for %d updates", logged, delivered)
			}
		})
	}
}

func TestScheduledEventDeliversWhatIsOwed(t *testing.T) {
	sim, env := newStack(t)
	f := startFunction(t, env)
	f.sweep()
	if calls := sim.Calls(); len(calls) > 0 {
		t.Errorf("a cold start and an idle sweep called Telegram: %v", calls)
	}

	party := newParty(t, sim, 2, f.deliver)
	sim.SetHook(func(call botsim.Call) botsim.Fault {
		if call.Chat != party.group.ID {
			return botsim.Fault{}
		}
		return botsim.Fault{Refuse: botsim.TooManyRequests(1)}
	})
	f.deliver(party.players[0].Say(party.group, "/new"))
	sim.SetHook(nil)
	waitUntil(t, "a sweep posts the lobby", func() bool {
		time.Sleep(100 * time.Millisecond)
		f.sweep()
		_, posted := party.group.Last().Button("Присоединиться")
		return posted
	})
}

func TestBadRequestsAreRefusedBeforeAnyWork(t *testing.T) {
	sim, env := newStack(t)
	f := startFunction(t, env)
	user := sim.NewUser("Саша")
	update := user.Say(user.Private, "/help")
	padded := func(size int) []byte { return fmt.Appendf(nil, "%s%s", update, strings.Repeat(" ", size-len(update))) }
	notBase64 := fromTelegram(update)
	notBase64["isBase64Encoded"] = true
	for status, events := range map[int][]object{
		http.StatusUnauthorized: {
			request("", update), request("wrong", update), request(botsim.Token, update), request("", []byte("{")),
			request(secretOf(botsim.Token)[:63], update), request("", padded(2<<20)),
		},
		http.StatusBadRequest: {
			fromTelegram(nil), fromTelegram(update[:20]), fromTelegram([]byte("<html>")), notBase64,
		},
		http.StatusRequestEntityTooLarge: {
			fromTelegram(padded(1<<20 + 1)), inBase64(fromTelegram(padded(1<<20 + 1))),
		},
		http.StatusOK: {
			fromTelegram([]byte(`{"update_id":1,"poll":{}}`)), fromTelegram([]byte(`{"message":7}`)),
		},
	} {
		for _, event := range events {
			f.wantStatus(event, status)
		}
	}
	if calls := sim.Calls(); len(calls) > 0 {
		t.Errorf("Telegram was called: %v", calls)
	}
	f.wantStatus(inBase64(fromTelegram(padded(1<<20))), http.StatusOK)
	if !user.Private.Last().FromBot {
		t.Error("no answer to a sound request")
	}
	if errors := f.logs("ERROR"); len(errors) > 0 {
		t.Errorf("bad requests could raise the alarm: %v", errors)
	}
}

func TestBrokenFunctionAsksTelegramToTryAgainAndRaisesTheAlarm(t *testing.T) {
	for setting, status := range map[string]int{
		"FINALTOUCH_ALLOWED_GROUPS=friends": http.StatusServiceUnavailable, // and not a bot that is open to all
		"FINALTOUCH_TABLE=":                 http.StatusServiceUnavailable,
		"FINALTOUCH_TABLE=missing":          http.StatusInternalServerError,
	} {
		t.Run(setting, func(t *testing.T) {
			sim, env := newStack(t)
			f := startFunction(t, env, setting)
			user := sim.NewUser("Саша")
			group := sim.NewChat(botsim.Supergroup, "Настолки", user)
			user.AddBot(group)
			f.wantStatus(request("wrong", nil), http.StatusUnauthorized)
			f.wantStatus(fromTelegram(user.Say(group, "/new")), status)
			if _, failure := f.invoke(scheduled); failure == "" {
				t.Error("the sweep reports no error")
			}
			if errors := f.logs("ERROR"); len(errors) != 2 {
				t.Errorf("want an error for the update and one for the sweep, got %v", errors)
			}
		})
	}
}

func TestLambdaKeepsToTheAllowedGroups(t *testing.T) {
	sim, env := newStack(t)
	wantStrangersRefused(newParty(t, sim, 2, startFunction(t, env, "FINALTOUCH_ALLOWED_GROUPS=-1, -2").deliver))
}

func TestUnknownEventIsAnError(t *testing.T) {
	_, env := newStack(t)
	_, failure := startFunction(t, env).invoke(object{"key1": "value1"})
	if !strings.Contains(failure, "not a Function URL request") {
		t.Errorf("error: %q", failure)
	}
}

func TestLambdaShowsItsOwnerTheStatus(t *testing.T) {
	sim, env := newStack(t)
	owner := sim.NewUser("Хозяйка")
	f := startFunction(t, env, fmt.Sprint("FINALTOUCH_OWNER= ", owner.ID))
	newParty(t, sim, 3, f.deliver).begin()
	f.deliver(owner.Say(owner.Private, "/status"))
	if got := owner.Private.Last().Text; !strings.Contains(got, "Открытых партий: 1\nЗа 30 дней: 1 партия, 3 игрока") {
		t.Errorf("the status is %q", got)
	}
}
