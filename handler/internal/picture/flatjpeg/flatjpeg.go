// Package flatjpeg writes baseline JPEGs of pictures that are mostly flat colour.
//
// With image/jpeg, encoding took longer than all the drawing. This encoder is
// several times faster, since its pixels are YCbCr already and a block of one
// colour needs no transform. It also fits its Huffman codes to each picture,
// which makes the file smaller.
package flatjpeg

import (
	"encoding/binary"
	"image/color"
	"slices"
)

// Pixel holds Y, Cb and Cr, from its lowest byte up. Pixels can be blended byte by byte.
type Pixel uint32

// RGB returns the pixel of a colour.
func RGB(r, g, b uint8) Pixel {
	y, cb, cr := color.RGBToYCbCr(r, g, b)
	return Pixel(y) | Pixel(cb)<<8 | Pixel(cr)<<16
}

// Image is pixels, row by row from the top. Each side is from 1 to 65,535 long.
type Image struct {
	Pixels        []Pixel
	Width, Height int
}

// Encoder keeps its scratch space from one picture to the next. Its zero value is ready to use.
type Encoder struct {
	luma, blue, red component
	symbols         symbols
	file            []byte
}

// Encode returns an image as a JPEG file. The step, from 1 up, is how coarsely
// it is kept: a greater one gives a smaller file.
func (e *Encoder) Encode(m *Image, step float64) []byte {
	e.luma, e.blue, e.red = newComponent(lumaTables, step), newComponent(chromaTables, step), newComponent(chromaTables, step)
	e.symbols.reset()
	var t tile
	for y := 0; y < m.Height; y += tileSide {
		for x := 0; x < m.Width; x += tileSide {
			t.load(m, x, y)
			e.addTile(&t)
		}
	}

	e.file = append(e.file[:0], 0xFF, startOfImage)
	e.segment(application, []byte("JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00")) // version 1.1, square pixels
	e.segment(quantisation, []byte{lumaTables}, e.luma.steps[:], []byte{chromaTables}, e.blue.steps[:])
	e.segment(startOfFrame, []byte{8}, bigEndian(m.Height), bigEndian(m.Width),
		[]byte{3, 1, 0x22, lumaTables, 2, 0x11, chromaTables, 3, 0x11, chromaTables}) // colour at half the resolution
	e.segment(huffmanCodes, e.symbols.fitCodes())
	e.segment(startOfScan, []byte{3, 1, 0x11 * lumaTables, 2, 0x11 * chromaTables, 3, 0x11 * chromaTables, 0, blockSize - 1, 0})
	e.file = append(e.symbols.appendTo(e.file), 0xFF, endOfImage)
	return slices.Clone(e.file)
}

// The markers of ITU-T T.81, which defines the format.
const (
	startOfFrame = 0xC0
	huffmanCodes = 0xC4
	startOfImage = 0xD8
	endOfImage   = 0xD9
	startOfScan  = 0xDA
	quantisation = 0xDB
	application  = 0xE0
)

// The file has one set of tables for brightness and one for colour.
const lumaTables, chromaTables = 0, 1

func (e *Encoder) segment(marker byte, parts ...[]byte) {
	body := slices.Concat(parts...)
	e.file = append(e.file, 0xFF, marker)
	e.file = append(e.file, bigEndian(2+len(body))...)
	e.file = append(e.file, body...)
}

func bigEndian(n int) []byte { return binary.BigEndian.AppendUint16(nil, uint16(n)) }

// A tile is four blocks of brightness, which share one block of each colour difference.
type tile [tileSide][tileSide]Pixel

const tileSide = 2 * blockSide

// load repeats the last row and column where the tile overhangs the image.
func (t *tile) load(m *Image, left, top int) {
	for y := range t {
		row := m.Pixels[min(top+y, m.Height-1)*m.Width:][left:m.Width]
		for x := copy(t[y][:], row); x < tileSide; x++ {
			t[y][x] = t[y][x-1]
		}
	}
}

func (e *Encoder) addTile(t *tile) {
	var luma, blue, red block
	for quarter := range 4 {
		left, top := quarter&1*blockSide, quarter>>1*blockSide
		first := t[top][left]
		if t.flat(left, top) {
			e.luma.addFlat(&e.symbols, float32(uint8(first)))
			continue
		}
		for y := range blockSide {
			for x, pixel := range (*[blockSide]Pixel)(t[top+y][left:]) {
				luma[y][x] = float32(uint8(pixel))
			}
		}
		e.luma.add(&e.symbols, &luma)
	}

	first, varies := t.chroma(0, 0), uint32(0)
	for y := range blockSide {
		for x := range blockSide {
			sums := t.chroma(2*x, 2*y)
			varies |= sums ^ first
			blue[y][x], red[y][x] = float32(uint16(sums))/4, float32(sums>>16)/4
		}
	}
	if varies == 0 {
		e.blue.addFlat(&e.symbols, blue[0][0])
		e.red.addFlat(&e.symbols, red[0][0])
		return
	}
	e.blue.add(&e.symbols, &blue)
	e.red.add(&e.symbols, &red)
}

func (t *tile) flat(left, top int) bool {
	same := [blockSide]Pixel(t[top][left:])
	for i := range blockSide {
		if same[i] != same[0] || [blockSide]Pixel(t[top+i][left:]) != same {
			return false
		}
	}
	return true
}

// chroma adds up a square of four pixels: Cb in the low half of the result, and Cr in the high.
func (t *tile) chroma(x, y int) uint32 {
	a, b, c, d := t[y][x], t[y][x+1], t[y+1][x], t[y+1][x+1]
	const cb, cr = 0xFF00, 0xFF0000
	return uint32((a&cb+b&cb+c&cb+d&cb)>>8 | (a&cr + b&cr + c&cr + d&cr))
}
