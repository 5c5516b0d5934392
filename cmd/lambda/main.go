// Command lambda hosts the bot on AWS Lambda. One function takes the webhook's
// requests, the scheduled sweep and the stack's custom resource.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/aws/aws-lambda-go/cfn"
	"github.com/aws/aws-lambda-go/lambda"

	"finaltouch/handler"
	"finaltouch/handler/host"
	"finaltouch/persistence/dynamo"
)

// replyTime is kept back from the function's time-out, to log and to reply.
const replyTime = 2 * time.Second

// function holds a bad setting as an error to report with each event. Exiting
// instead would leave CloudFormation waiting, on a deploy and a delete alike.
type function struct {
	config      handler.Config
	bot         *handler.Handler
	settingsErr error
	storeErr    error
	// ownsStore remembers a successful claim, which saves each update a read.
	// It needs no lock, since Lambda gives a process one event at a time.
	ownsStore bool
}

func main() {
	log := slog.New(slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: nameTimeForLambda}))
	slog.SetDefault(host.QuietLog(log))
	lambda.Start(newFunction().invoke)
}

// nameTimeForLambda lets Lambda see a line's level, which it reads only beside a "timestamp".
func nameTimeForLambda(groups []string, attr slog.Attr) slog.Attr {
	if len(groups) == 0 && attr.Key == slog.TimeKey {
		attr.Key = "timestamp"
	}
	return attr
}

func newFunction() *function {
	var f function
	f.config, f.settingsErr = host.Settings()
	f.config.Log = slog.Default()
	if table := os.Getenv("FINALTOUCH_TABLE"); table == "" {
		f.storeErr = errors.New("FINALTOUCH_TABLE is not set")
	} else {
		f.config.Store, f.storeErr = dynamo.Open(context.Background(), table)
	}
	f.bot = handler.New(f.config)
	return &f
}

// event has the fields that are needed of all three kinds of event.
type event struct {
	request           // from the Function URL
	cfn.Event         // from CloudFormation
	Source     string `json:"source"` // from EventBridge
	DetailType string `json:"detail-type"`
}

func (f *function) invoke(ctx context.Context, payload json.RawMessage) (any, error) {
	ctx, cancel := withReplyTime(ctx)
	defer cancel()
	var e event
	if err := json.Unmarshal(payload, &e); err != nil {
		return nil, logged("unknown event", errUnknownEvent)
	}
	switch {
	case e.isRequest():
		return f.receive(ctx, e.request), nil
	case e.RequestType != "":
		return cfn.LambdaWrap(f.provision)(ctx, e.Event)
	case e.Source == "aws.events" || e.DetailType == "Scheduled Event":
		return nil, logged("sweep failed", f.sweep(ctx))
	default:
		return nil, logged("unknown event", errUnknownEvent)
	}
}

var errUnknownEvent = errors.New("the event is not a Function URL request, a scheduled event or a custom resource's")

func (f *function) sweep(ctx context.Context) error {
	if f.settingsErr != nil {
		return f.settingsErr
	}
	// Each sweep looks again, since an import may have replaced the data.
	if err := f.checkStore(ctx); err != nil {
		f.ownsStore = false
		return err
	}
	return f.bot.Sweep(ctx)
}

func (f *function) checkStore(ctx context.Context) error {
	if f.storeErr != nil {
		return f.storeErr
	}
	return host.CheckStore(ctx, f.config)
}

// claimStore is for an event which shows that Telegram has accepted the token.
func (f *function) claimStore(ctx context.Context) error {
	if f.storeErr != nil {
		return f.storeErr
	}
	if f.ownsStore {
		return nil
	}
	err := host.ClaimStore(ctx, f.config)
	f.ownsStore = err == nil
	return err
}

func withReplyTime(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	keptBack := min(replyTime, time.Until(deadline)/4)
	return context.WithDeadline(ctx, deadline.Add(-keptBack))
}

// logged logs an error, if there is one, and returns it. The stack's alarm counts such lines.
func logged(message string, err error) error {
	if err != nil {
		slog.Error(message, "error", err)
	}
	return err
}
