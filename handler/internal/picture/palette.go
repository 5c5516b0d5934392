package picture

import (
	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
)

const (
	ink     canvas.Colour = 0x2B1D1A
	wall    canvas.Colour = 0x27404A
	floor   canvas.Colour = 0x1A2C33
	slate   canvas.Colour = 0x3D5A66
	mist    canvas.Colour = 0xB5C8CC
	sky     canvas.Colour = 0x6FC3F5
	cream   canvas.Colour = 0xFFF6E0
	gold    canvas.Colour = 0xFFC72E
	amber   canvas.Colour = 0xE9A21B
	gilt    canvas.Colour = 0xE0AE4A
	wood    canvas.Colour = 0xB9824F
	coral   canvas.Colour = 0xFF8A70
	wine    canvas.Colour = 0x5E2226
	violet  canvas.Colour = 0x7B3FB5 // for notes, since nothing in the game has it
	scarlet canvas.Colour = 0xC22B1D

	// A bare patch is primed canvas with a pencil sketch on it.
	primer      canvas.Colour = 0xFDFAF2
	pencil      canvas.Colour = 0x6B5F56
	faintPencil canvas.Colour = 0xB0A69B
)

var paints = [game.Colours]canvas.Colour{
	game.Red: 0xE0402F, game.Yellow: 0xFFC72E, game.Green: 0x3E9E4F, game.Blue: 0x2F74D0, game.Brown: 0x8A5530,
}

// inked is the style of most things: a flat colour with an ink outline.
func inked(fill canvas.Colour) canvas.Style { return canvas.Style{Fill: fill, Stroke: ink, Width: 3} }
