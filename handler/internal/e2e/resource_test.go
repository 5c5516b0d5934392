package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
)

// outcome is the function's reply to CloudFormation.
type outcome struct {
	Status, Reason, RequestID, PhysicalResourceID string
	Data                                          map[string]string
}

// provision sends the custom resource's event, with a stand-in for the reply address.
func (f *function) provision(kind, id, webhook, wantStatus string) outcome {
	f.t.Helper()
	replies := make(chan outcome, 2)
	cloudFormation := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var reply outcome
		if err := json.NewDecoder(r.Body).Decode(&reply); err != nil || r.Method != http.MethodPut {
			f.t.Errorf("%s: %v", r.Method, err)
		}
		replies <- reply
	}))
	defer cloudFormation.Close()
	f.wantStatus(object{
		"RequestType": kind, "RequestId": "request", "ResponseURL": cloudFormation.URL, "PhysicalResourceId": id,
		"ResourceType": "Custom::TelegramWebhook", "LogicalResourceId": "Webhook", "StackId": "stack",
		"ResourceProperties": object{"WebhookUrl": webhook},
	}, 0)
	if len(replies) != 1 {
		f.t.Fatalf("%s got %d replies", kind, len(replies))
	}
	reply := <-replies
	sameID := reply.PhysicalResourceID != "" && (id == "" || reply.PhysicalResourceID == id)
	leaksToken := strings.Contains(fmt.Sprint(reply), botsim.Token)
	if reply.Status != wantStatus || reply.RequestID != "request" || !sameID || leaksToken {
		f.t.Fatalf("%s of %q got %+v, want %s", kind, id, reply, wantStatus)
	}
	return reply
}

func wantWebhook(t *testing.T, sim *botsim.Sim, address, token string) {
	t.Helper()
	if got := sim.Webhook(); got.URL != address || address != "" && got.Secret != secretOf(token) {
		t.Fatalf("the webhook is %+v, want %q", got, address)
	}
}

func TestStackIsCreatedUpdatedAndDeleted(t *testing.T) {
	sim, env := newStack(t)
	f := startFunction(t, env)
	created := f.provision("Create", "", address, "SUCCESS")
	wantWebhook(t, sim, address, botsim.Token)
	user := sim.NewUser("Саша")
	if created.Data["Username"] != botsim.Username || len(user.Menu(user.Private)) == 0 {
		t.Errorf("data %v, menu %v", created.Data, user.Menu(user.Private))
	}
	const addToGroup = "https://t.me/" + botsim.Username + "?startgroup=true"
	if !strings.Contains(created.Data["Status"], "accepted") || created.Data["AddToGroup"] != addToGroup {
		t.Errorf("data %v", created.Data)
	}
	id := created.PhysicalResourceID

	updated := f.provision("Update", id, address+"moved", "SUCCESS")
	if updated.Data["Username"] != botsim.Username {
		t.Errorf("data %v", updated.Data)
	}
	wantWebhook(t, sim, address+"moved", botsim.Token)

	f.provision("Delete", id, address, "SUCCESS") // the webhook is no longer this stack's
	wantWebhook(t, sim, address+"moved", botsim.Token)
	f.provision("Delete", id, address+"moved", "SUCCESS")
	wantWebhook(t, sim, "", "")
}

func TestNewTokenBringsANewSecret(t *testing.T) {
	_, env := newStack(t)
	id := startFunction(t, env).provision("Create", "", address, "SUCCESS").PhysicalResourceID

	const token = botsim.Token + "new"
	sim, changed := newTelegram(t, token)
	f := startFunction(t, env, changed...)
	f.provision("Update", id, address, "SUCCESS")
	wantWebhook(t, sim, address, token)
	f.wantStatus(request(secretOf(botsim.Token), []byte("{}")), http.StatusUnauthorized)
	f.wantStatus(request(sim.Webhook().Secret, []byte("{}")), http.StatusOK)
}

func TestRejectedTokenLeavesTheStackOpenToTheNextDeploy(t *testing.T) {
	_, env := newStack(t)
	created := startFunction(t, env).provision("Create", "", address, "SUCCESS")
	id := created.PhysicalResourceID

	const token = botsim.Token + "new"
	sim, changed := newTelegram(t, token)
	for _, rejected := range []string{token + "typo", botsim.Token} { // a bad paste, and a rollback to the revoked one
		f := startFunction(t, slices.Concat(env, changed), "TELEGRAM_BOT_TOKEN="+rejected)
		data := f.provision("Update", id, address, "SUCCESS").Data
		hasLink := strings.Contains(data["AddToGroup"], "t.me")
		if !strings.Contains(data["Status"], "rejected the token") || len(data) != len(created.Data) || hasLink {
			t.Errorf("data %v", data)
		}
		if logged := f.logs("ERROR"); len(logged) != 1 || !strings.Contains(logged[0], "rejected the token") {
			t.Errorf("logged %v", logged)
		}
		wantWebhook(t, sim, "", "")
	}

	cured := startFunction(t, env, changed...).provision("Update", id, address, "SUCCESS")
	if !maps.Equal(cured.Data, created.Data) {
		t.Errorf("data %v, want %v", cured.Data, created.Data)
	}
	wantWebhook(t, sim, address, token)
}

func TestUpdateFailsOnAnythingButARejectedToken(t *testing.T) {
	_, env := newStack(t)
	startFunction(t, env).provision("Update", "id", "http://stack.invalid/", "FAILED")
	startFunction(t, env, "FINALTOUCH_ALLOWED_GROUPS=friends").provision("Update", "id", address, "FAILED")
}

func TestFailedDeploySaysWhyAndStillDeletes(t *testing.T) {
	for reason, setting := range map[string]string{
		"copy it again from @BotFather": "TELEGRAM_BOT_TOKEN=" + botsim.Token + "x",
		"not a bot token":               "TELEGRAM_BOT_TOKEN=bot" + botsim.Token,
		"TELEGRAM_BOT_TOKEN is not set": "TELEGRAM_BOT_TOKEN=",
		"FINALTOUCH_ALLOWED_GROUPS":     "FINALTOUCH_ALLOWED_GROUPS=friends",
	} {
		t.Run(reason, func(t *testing.T) {
			sim, env := newStack(t)
			f := startFunction(t, env, setting)
			failed := f.provision("Create", "", address, "FAILED")
			if !strings.Contains(failed.Reason, reason) {
				t.Errorf("reason: %s", failed.Reason)
			}
			wantWebhook(t, sim, "", "")
			f.provision("Delete", failed.PhysicalResourceID, address, "SUCCESS")
		})
	}
}

func TestSilentTelegramHangsNeitherDeployNorDelete(t *testing.T) {
	sim, env := newStack(t)
	sim.SetHook(func(botsim.Call) botsim.Fault { return botsim.Fault{Hang: true} })
	f := startFunction(t, env, "AWS_LAMBDA_FUNCTION_TIMEOUT=3") // shorter than one call's own time-out
	failed := f.provision("Create", "", address, "FAILED")
	if !strings.Contains(failed.Reason, "cannot reach Telegram") {
		t.Errorf("reason: %s", failed.Reason)
	}
	f.provision("Delete", failed.PhysicalResourceID, address, "SUCCESS")
}
