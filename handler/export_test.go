package handler

import "finaltouch/handler/internal/screen"

// SetDraw replaces the drawing of tables, which would take most of the tests' time.
func (h *Handler) SetDraw(draw screen.Draw) {
	h.draw = draw
	h.replier.Draw = draw
}

// SetRandom replaces the source of games' seeds, so that a test deals the same cards each time.
func (h *Handler) SetRandom(random func() uint64) { h.env.Random = random }
