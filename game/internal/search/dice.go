package search

import "math/rand/v2"

// dice is a seeded generator. A copy throws the same numbers as its original.
type dice struct{ source rand.PCG }

func newDice(seed uint64) *dice { return &dice{*rand.NewPCG(seed, seed)} }

func (d *dice) below(n int) int { return int(d.source.Uint64() >> 32 * uint64(n) >> 32) }

func (d *dice) fraction() float64 { return float64(d.source.Uint64()>>11) / (1 << 53) }
