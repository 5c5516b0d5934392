package chance

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"

	"finaltouch/game"
)

// weights holds the nets for 2, 3 and 4 players. bench/fit writes it.
//
//go:embed weights.bin
var weights []byte

// A stored weight is a little-endian int16 that counts in steps of 1/scale.
const scale = 2048

var learnt = sync.OnceValue(func() []Net {
	nets := make([]Net, game.MaxPlayers-game.MinPlayers+1)
	rest := weights
	for i := range nets {
		rest = nets[i].read(rest)
	}
	return nets
})

// For returns the learnt net for a number of players. It must not be changed.
func For(players int) *Net { return &learnt()[players-game.MinPlayers] }

// Append appends the net in its stored form.
func (n *Net) Append(data []byte) []byte {
	for _, r := range n {
		for _, weight := range r {
			steps := math.Round(float64(weight * scale))
			steps = max(steps, math.MinInt16)
			steps = min(steps, math.MaxInt16)
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(steps)))
		}
	}
	return data
}

func (n *Net) read(data []byte) (rest []byte) {
	for fact := range n {
		for i := range width {
			steps := int16(binary.LittleEndian.Uint16(data))
			n[fact][i] = float32(steps) / scale
			data = data[2:]
		}
	}
	return data
}
