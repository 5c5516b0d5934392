package flatjpeg

import (
	"math"
	"math/bits"
)

const blockSide, blockSize = 8, 64

// block holds samples from 0 to 255, and after a transform their frequencies.
type block [blockSize]float32

// component turns the blocks of Y, Cb or Cr into symbols. Its arrays are in the
// file's zigzag order, from the lowest frequency to the highest.
type component struct {
	tables   int
	places   [blockSize]uint8 // in a block
	steps    [blockSize]byte
	factors  [blockSize]float32 // from what transform gives to whole steps
	previous int32              // the last block's mean, in steps
}

func newComponent(tables int, step float64) component {
	// Ink lines need their high frequencies more than a photograph does, so the steps grow slowly.
	growth := [...]float64{lumaTables: 0.2, chromaTables: 0.45}[tables]
	c, i := component{tables: tables}, 0
	for diagonal := range 2*blockSide - 1 {
		for along := max(0, diagonal-blockSide+1); along <= min(diagonal, blockSide-1); along++ {
			row, column := along, diagonal-along
			if diagonal%2 == 0 {
				row, column = column, row
			}
			c.places[i] = uint8(row*blockSide + column)
			c.steps[i] = byte(min(step*(1+growth*float64(diagonal)), math.MaxUint8))
			if i == 0 {
				c.steps[i] = min(c.steps[i], blockSide) // so that a flat colour stays exact
			}
			c.factors[i] = float32(1 / (float64(c.steps[i]) * gain(row) * gain(column)))
			i++
		}
	}
	return c
}

func (c *component) addFlat(s *symbols, sample float32) {
	c.addMean(s, sample*blockSize)
	s.add(detailTable+c.tables, endOfBlock, 0)
}

func (c *component) addMean(s *symbols, sum float32) {
	const middle = 128 * blockSize
	mean := round((sum-middle)*c.factors[0], 0.5)
	s.addNumber(meanTable+c.tables, 0, mean-c.previous)
	c.previous = mean
}

// Two symbols of the details stand for no number.
const endOfBlock, sixteenZeros = 0x00, 0xF0

func (c *component) add(s *symbols, b *block) {
	var turned block
	transform(&turned, b)
	transform(b, &turned)
	c.addMean(s, b[0])

	var levels [blockSize]int32
	var nonzero uint64 // a bit for each level
	for i := blockSize - 1; i > 0; i-- {
		// Rounding a little towards zero saves more bytes than it costs in sharpness.
		level := round(b[c.places[i]%blockSize]*c.factors[i], 0.38)
		levels[i] = level
		nonzero = (nonzero | uint64(uint32(level|-level)>>31)) << 1
	}
	last := 0
	for ; nonzero != 0; nonzero &= nonzero - 1 {
		i := bits.TrailingZeros64(nonzero)
		zeros := i - last - 1
		for ; zeros >= 16; zeros -= 16 {
			s.add(detailTable+c.tables, sixteenZeros, 0)
		}
		s.addNumber(detailTable+c.tables, zeros, levels[i])
		last = i
	}
	if last < blockSize-1 {
		s.add(detailTable+c.tables, endOfBlock, 0)
	}
}

// round moves v away from zero by a bias and drops the fraction, with no branch to mispredict.
func round(v, bias float32) int32 {
	const sign = 1 << 31
	return int32(v + math.Float32frombits(math.Float32bits(v)&sign|math.Float32bits(bias)))
}

// transform writes the cosine transform of each row as a column, by the method
// of Arai, Agui and Nakajima. That leaves each frequency multiplied by its gain.
func transform(to, from *block) {
	const cos2, cos4, cos6 = 0.9238795, math.Sqrt2 / 2, 0.3826834 // of that many sixteenths of π
	for i := range blockSide {
		r := (*[blockSide]float32)(from[i*blockSide:])
		s0, s1, s2, s3 := r[0]+r[7], r[1]+r[6], r[2]+r[5], r[3]+r[4]
		outer, inner := s0+s3, s1+s2
		to[i], to[4*blockSide+i] = outer+inner, outer-inner
		slope := s0 - s3
		turn := (slope + s1 - s2) * cos4
		to[2*blockSide+i], to[6*blockSide+i] = slope+turn, slope-turn

		d0, d1, d2, d3 := r[0]-r[7], r[1]-r[6], r[2]-r[5], r[3]-r[4]
		near, middle, far := d0+d1, (d1+d2)*cos4, d2+d3
		high, low := near*cos2+far*cos6, far*cos2-near*cos6
		sum, difference := d0+middle, d0-middle
		to[blockSide+i], to[7*blockSide+i] = sum+high, sum-high
		to[5*blockSide+i], to[3*blockSide+i] = difference+low, difference-low
	}
}

func gain(frequency int) float64 {
	if frequency == 0 {
		return 2 * math.Sqrt2
	}
	return 4 * math.Cos(float64(frequency)*math.Pi/16)
}
