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
	plain := true
	for quarter := range 4 {
		left, top := quarter&1*blockSide, quarter>>1*blockSide
		if first := t[top][left]; t.flat(left, top) {
			e.luma.addFlat(&e.symbols, float32(uint8(first)))
			plain = plain && first == t[0][0]
			continue
		}
		for y := range blockSide {
			samples := (*[blockSide]float32)(luma[y*blockSide:])
			for x, pixel := range (*[blockSide]Pixel)(t[top+y][left:]) {
				samples[x] = float32(uint8(pixel))
			}
		}
		e.luma.add(&e.symbols, &luma)
		plain = false
	}
	if plain {
		e.blue.addFlat(&e.symbols, float32(uint8(t[0][0]>>8)))
		e.red.addFlat(&e.symbols, float32(uint8(t[0][0]>>16)))
		return
	}
	t.chroma(&blue, &red)
	e.blue.add(&e.symbols, &blue)
	e.red.add(&e.symbols, &red)
}

func (t *tile) flat(left, top int) bool {
	first := t[top][left]
	for y := range blockSide {
		r := (*[blockSide]Pixel)(t[top+y][left:])
		if (r[0]^first)|(r[1]^first)|(r[2]^first)|(r[3]^first)|(r[4]^first)|(r[5]^first)|(r[6]^first)|(r[7]^first) != 0 {
			return false
		}
	}
	return true
}

// chroma takes the means of Cb and Cr over each square of four pixels.
func (t *tile) chroma(blue, red *block) {
	const cb, cr = 0xFF00, 0xFF0000
	for y := range blockSide {
		upper, lower := &t[2*y], &t[2*y+1]
		for x := range blockSide {
			a, b, c, d := upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1]
			blue[y*blockSide+x] = float32(int32(a&cb+b&cb+c&cb+d&cb)) / (4 << 8)
			red[y*blockSide+x] = float32(int32(a&cr+b&cr+c&cr+d&cr)) / (4 << 16)
		}
	}
}
