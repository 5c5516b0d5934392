// Package standin lets this module's tests replace the parts of a handler that are slow or random.
// It is internal, so no other program can.
package standin

import "finaltouch/handler/internal/screen"

// Parts are the replacements. Both must be set.
type Parts struct {
	// Draw replaces the drawing of tables, which would take most of a test's time.
	Draw screen.Draw
	// Random replaces the source of games' seeds, so that a test deals the same cards each time.
	Random func() uint64
}
