package e2e

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"finaltouch/handler/internal/botsim"
	"finaltouch/persistence/dynamo/dynamotest"
)

type object = map[string]any

// function is the Lambda binary under the runtime emulator.
type function struct {
	*process
	invokeURL string
}

// newStack returns a simulated Telegram, and the environment of a function with a new table.
func newStack(t testing.TB) (sim *botsim.Sim, env []string) {
	if os.Getenv("AWS_LAMBDA_RIE") == "" {
		t.Skip("needs the path of AWS's Lambda runtime emulator in AWS_LAMBDA_RIE; .ci/run installs it")
	}
	table := dynamotest.NewTable(t)
	sim, env = newTelegram(t, botsim.Token)
	aws := slices.DeleteFunc(os.Environ(), func(setting string) bool { return !strings.HasPrefix(setting, "AWS_") })
	return sim, slices.Concat(env, aws, []string{"FINALTOUCH_TABLE=" + table, "AWS_LAMBDA_FUNCTION_TIMEOUT=30"})
}

func startFunction(t testing.TB, env []string, overrides ...string) *function {
	return emulate(t, buildLambda, slices.Concat(env, overrides))
}

func emulate(t testing.TB, build func() (string, error), env []string) *function {
	bootstrap, err := build()
	check(t, err)
	front, back := freeAddresses(t)
	p := start(t, env, os.Getenv("AWS_LAMBDA_RIE"), "--log-level", "error",
		"--runtime-interface-emulator-address", front, "--runtime-api-address", back, bootstrap)
	waitToListen(t, front)
	return &function{p, "http://" + front + "/2015-03-31/functions/function/invocations"}
}

func waitToListen(t testing.TB, address string) {
	waitUntil(t, "a program listens at "+address, func() bool {
		connection, err := net.Dial("tcp", address)
		if err != nil {
			return false
		}
		check(t, connection.Close())
		return true
	})
}

func freeAddresses(t testing.TB) (string, string) {
	first, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	second, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, first.Close())
	check(t, second.Close())
	return first.Addr().String(), second.Addr().String()
}

// invoke returns the status of the function's reply, or its error.
func (f *function) invoke(event object) (status int, failure string) {
	f.t.Helper()
	payload, err := json.Marshal(event)
	check(f.t, err)
	response, err := http.Post(f.invokeURL, "application/json", bytes.NewReader(payload))
	check(f.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	check(f.t, err)
	var reply struct {
		StatusCode   int
		ErrorMessage string
	}
	if string(body) == `""` { // what a custom resource returns
		return 0, ""
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		f.t.Fatalf("the emulator says %s: %s", response.Status, body)
	}
	return reply.StatusCode, reply.ErrorMessage
}

func secretOf(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("webhook"))
	return hex.EncodeToString(mac.Sum(nil))
}

func request(secret string, body []byte) object {
	headers := object{"content-type": "application/json"}
	if secret != "" {
		headers["x-telegram-bot-api-secret-token"] = secret
	}
	return object{
		"version": "2.0", "rawPath": "/", "headers": headers, "body": string(body), "isBase64Encoded": false,
		"requestContext": object{"http": object{"method": "POST", "path": "/"}},
	}
}

func inBase64(event object) object {
	event["body"] = base64.StdEncoding.EncodeToString([]byte(event["body"].(string)))
	event["isBase64Encoded"] = true
	return event
}

func fromTelegram(update []byte) object { return request(secretOf(botsim.Token), update) }

var scheduled = object{
	"version": "0", "id": "1", "source": "aws.events", "detail-type": "Scheduled Event",
	"time": "2030-01-01T00:00:00Z", "resources": []string{"rule"}, "detail": object{},
}

func (f *function) wantStatus(event object, want int) {
	f.t.Helper()
	status, failure := f.invoke(event)
	if status != want || failure != "" {
		f.t.Fatalf("status %d, error %q; want %d", status, failure, want)
	}
}

func (f *function) deliver(updates ...[]byte) {
	f.t.Helper()
	for _, update := range updates {
		f.wantStatus(fromTelegram(update), http.StatusOK)
	}
}

// sweep sends the event that EventBridge sends each minute.
func (f *function) sweep() {
	f.t.Helper()
	f.wantStatus(scheduled, 0)
}

// logs stops the function, and returns its lines at a level. All must be JSON but the emulator's own.
func (f *function) logs(level string) (lines []string) {
	f.stop()
	for line := range strings.Lines(f.output()) {
		if strings.Contains(line, " RequestId: ") || strings.Contains(line, "(rapid)") {
			continue
		}
		var entry struct{ Timestamp, Level string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil || entry.Timestamp == "" {
			f.t.Errorf("not a JSON log line: %s", line)
		}
		if entry.Level == level {
			lines = append(lines, line)
		}
	}
	return lines
}
