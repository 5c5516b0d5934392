package search

import "math/rand/v2"

// dice is a seeded generator. A copy throws the same numbers as its original.
type dice struct{ source rand.PCG }

func newDice(seed uint64) *dice { return &dice{*rand.NewPCG(seed, seed)} }

// below returns a number from 0 to n-1, by scaling 32 random bits.
func (d *dice) below(n int) int {
	bits := d.source.Uint64() >> 32
	scaled := bits * uint64(n)
	return int(scaled >> 32)
}

// fraction returns a number from 0 up to 1, from the 53 bits that a float64 holds.
func (d *dice) fraction() float64 {
	bits := d.source.Uint64() >> (64 - 53)
	return float64(bits) / (1 << 53)
}
