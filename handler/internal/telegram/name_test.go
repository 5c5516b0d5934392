package telegram

import (
	"testing"
	"time"

	"finaltouch/handler/internal/botsim"
)

var now = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

func simulated() (*botsim.Sim, *Client) {
	sim := botsim.New(botsim.Config{KeepCalls: true})
	return sim, New(botsim.Token, botsim.URL, sim.Client())
}

func refuseAll(sim *botsim.Sim, refusal *botsim.Error) {
	sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Refuse: refusal} })
}

func TestTheNameIsAskedForOnlyWhenItMayHaveChanged(t *testing.T) {
	sim, client := simulated()
	name := Name{Client: client}
	for _, step := range []struct {
		what        string
		after       time.Duration
		is          string
		heard, want string
		calls       int
	}{
		{"at first", 0, "first_bot", "", "first_bot", 1},
		{"soon after", time.Second, "first_bot", "FIRST_bot", "first_bot", 0},
		{"hearing another bot's", 2 * time.Second, "first_bot", "other_bot", "first_bot", 1},
		{"hearing that again", 3 * time.Second, "first_bot", "Other_bot", "first_bot", 0},
		{"hearing a new one", 4 * time.Second, "second_bot", "second_bot", "second_bot", 1},
		{"hearing one that was another's", 5 * time.Second, "other_bot", "other_bot", "other_bot", 1},
		{"renamed with no sign", 6 * time.Second, "third_bot", "", "other_bot", 0},
		{"a minute later", 65 * time.Second, "third_bot", "", "third_bot", 1},
		{"after the clock steps back", -time.Hour, "fourth_bot", "", "fourth_bot", 1},
	} {
		sim.SetUsername(step.is)
		got, err := name.Current(t.Context(), now.Add(step.after), step.heard)
		if calls := len(sim.TakeCalls()); got != step.want || calls != step.calls || err != nil {
			t.Errorf("%s: got %q after %d calls, %v", step.what, got, calls, err)
		}
	}
}

func TestTheLastKnownNameServesThroughAnOutageButNotARevokedToken(t *testing.T) {
	sim, client := simulated()
	name := Name{Client: client}
	for _, step := range []struct {
		refusal *botsim.Error
		want    string
	}{{botsim.BadGateway(), ""}, {nil, botsim.Username}, {botsim.BadGateway(), botsim.Username}, {&botsim.Error{Code: 401, Description: "Unauthorized"}, ""}} {
		refuseAll(sim, step.refusal)
		if got, err := name.Current(t.Context(), name.checked.Add(time.Hour)); got != step.want || (err == nil) != (got != "") {
			t.Errorf("with %v: got %q, %v", step.refusal, got, err)
		}
	}
}

func TestATappedMessagesNameIsCheckedOnlyOnASignOfChange(t *testing.T) {
	sim, client := simulated()
	name := Name{Client: client}
	sim.SetUsername("new_bot")
	for _, step := range []struct {
		what, heard string
		refusal     *botsim.Error
		want        string
		calls       int
	}{
		{"at a cold start", "old_bot", nil, "old_bot", 0},
		{"hearing none", "", nil, "new_bot", 1},
		{"hearing the known one", "new_bot", nil, "new_bot", 0},
		{"from a tap made before the change", "old_bot", nil, "new_bot", 1},
	} {
		refuseAll(sim, step.refusal)
		got := name.Confirm(t.Context(), now, step.heard)
		if calls := len(sim.TakeCalls()); got != step.want || calls != step.calls {
			t.Errorf("%s: got %q after %d calls", step.what, got, calls)
		}
	}
}
