// Package reply sends what answers one update and belongs to no game's state: a pop-up,
// /help, a question. A reply is tried once. If Telegram refuses it, the person asks again.
package reply

import (
	"context"
	"errors"
	"time"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/telegram"
)

// Sender is safe for concurrent use.
type Sender struct {
	Courier *deliver.Courier
	Draw    screen.Draw
	Now     func() time.Time
	// Transact reads and writes records, starting over after a lost race.
	Transact func(context.Context, func(*records.Tx) error) error
}

// Steps returns the calls that a reply needs. They may run at the same time.
func (s *Sender) Steps(ctx context.Context, request input.Request, reader screen.Reader, reply screen.Reply) []func() error {
	job := job{Sender: s, request: request, reader: reader}
	if reply.Later != nil {
		return []func() error{func() error { return job.answerThenWrite(ctx, reply) }}
	}

	var steps []func() error
	if request.Tap != "" {
		steps = append(steps, func() error { return s.Courier.API.Answer(ctx, request.Tap, reply.Answer) })
	} else if reply.Note != "" {
		reply.Messages = append(reply.Messages, reply.NoteAsMessage())
	}
	if reply.Remove.ID != 0 {
		steps = append(steps, func() error { return job.remove(ctx, reply.Remove) })
	}
	if reply.Edit.Text != "" || len(reply.Messages) > 0 {
		steps = append(steps, func() error { return job.write(ctx, reply) })
	}
	return steps
}

// job is the sending of one reply.
type job struct {
	*Sender
	request input.Request
	reader  screen.Reader
}

// answerThenWrite stops a button's spinner before the slow work that the button asks for.
func (j job) answerThenWrite(ctx context.Context, reply screen.Reply) error {
	answerErr := j.Courier.API.Answer(ctx, j.request.Tap, reply.Answer)
	rest, laterErr := reply.Later(j.Draw)
	writeErr := j.write(ctx, rest)
	return errors.Join(answerErr, laterErr, writeErr)
}

// write makes a reply's edit, and then sends its messages in order.
func (j job) write(ctx context.Context, reply screen.Reply) error {
	var faults error
	if reply.Edit.Text != "" {
		content := j.stamped(reply.Edit.Content)
		faults = j.Courier.Edit(ctx, j.request.Tapped(), j.request.IsPhoto, content, reply.Edit.Picture)
	}
	for _, message := range reply.Messages {
		faults = errors.Join(faults, j.send(ctx, message))
	}
	return faults
}

func (j job) send(ctx context.Context, message screen.Message) error {
	if message.Fixed && j.Courier.PhotoID(message.Picture.Key) == "" {
		stored := j.recallPhoto(ctx, message.Picture)
		defer j.storePhoto(ctx, message.Picture, stored)
	}
	sent, err := j.Courier.Send(ctx, j.request.Here(), j.stamped(message.Content), message.Picture)
	if message.Greets && sent.ID != 0 {
		return errors.Join(err, j.noteGreeting(ctx, sent))
	}
	return err
}

// stamped puts the time in the irreversible buttons of a reply to a tap, so that a
// double tap cannot press one of them.
func (j job) stamped(content telegram.Content) telegram.Content {
	if j.request.Tap == "" {
		return content
	}
	return feature.Stamp(content, j.Now())
}

func (j job) remove(ctx context.Context, message telegram.Ref) error {
	_, err := j.Courier.API.Remove(ctx, message, screen.OutdatedNote(j.reader.Language))
	return err
}
