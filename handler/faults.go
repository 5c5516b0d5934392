package handler

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	"finaltouch/handler/internal/feature"
	"finaltouch/handler/internal/records"
	"finaltouch/handler/internal/telegram"
)

var errPanic = errors.New("panic")

// guarded keeps a bug in one update from ending the process, and with it others.
func guarded(step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return step()
}

// together runs steps at once, and returns all their errors.
func together(steps ...func() error) error {
	errs := make([]error, len(steps))
	var running sync.WaitGroup
	for n, step := range steps {
		running.Go(func() { errs[n] = guarded(step) })
	}
	running.Wait()
	return errors.Join(errs...)
}

func worthRetrying(err error) bool {
	if failure, ok := errors.AsType[*telegram.Error](err); ok {
		return failure.Kind != telegram.BadToken
	}
	for _, lasting := range []error{records.ErrUnreadable, errPanic, feature.ErrMustAsk} {
		if errors.Is(err, lasting) {
			return false
		}
	}
	return err != nil
}
