package svg

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/srwiley/rasterx"

	"finaltouch/handler/internal/picture/canvas"
)

// Path data is read here because the library for it, oksvg, passes over stray
// characters, and links some 650 KB of character sets into the binary.

// operands says what follows each command: x and y are coordinates, which a
// lower-case command counts from the pen, and n is any other number.
var operands = map[rune]string{
	'M': "xy", 'L': "xy", 'H': "x", 'V': "y", 'Z': "",
	'C': "xyxyxy", 'S': "xyxy", 'Q': "xyxy", 'T': "xy", 'A': "nnnnnxy",
}

// pen follows path data.
type pen struct {
	path      canvas.Path
	at, start canvas.Point
	control   canvas.Point // the last control point of the curve just drawn
	previous  rune         // the last command, in upper case
}

func parsePath(data string) (canvas.Path, error) {
	p := pen{path: make(canvas.Path, 0, len(data)/2)}
	var letter rune // the command as it is written, which holds until another is
	data = trim(data)
	for data != "" {
		switch {
		case unicode.IsLetter(rune(data[0])):
			letter = rune(data[0])
			data = data[1:]
		case letter == 'M': // further pairs after a move are lines
			letter = 'L'
		case letter == 'm':
			letter = 'l'
		case p.previous == 'Z':
			return nil, errors.New("want a command after Z")
		}
		command := unicode.ToUpper(letter)
		if p.previous == 0 && command != 'M' {
			return nil, errors.New("want M first")
		}
		numbers, rest, err := p.cutOperands(letter, data)
		if err != nil {
			return nil, err
		}
		p.follow(command, numbers)
		data = trim(rest)
	}
	if p.previous == 0 {
		return nil, errors.New("it is empty")
	}
	return p.path, nil
}

// cutOperands reads the numbers of one command, and makes its coordinates absolute.
func (p *pen) cutOperands(letter rune, data string) (numbers [7]float64, rest string, err error) {
	kinds, known := operands[unicode.ToUpper(letter)]
	if !known {
		return numbers, "", fmt.Errorf("%q is not a command", letter)
	}
	var origin canvas.Point
	if unicode.IsLower(letter) {
		origin = p.at
	}
	for i, kind := range kinds {
		numbers[i], data, err = cutNumber(trim(data))
		if err != nil {
			return numbers, "", err
		}
		switch kind {
		case 'x':
			numbers[i] += origin.X
		case 'y':
			numbers[i] += origin.Y
		}
	}
	return numbers, data, nil
}

func trim(data string) string {
	return strings.TrimLeftFunc(data, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// cutNumber reads a decimal, which a sign or a second point also ends.
func cutNumber(data string) (n float64, rest string, err error) {
	end := 0
	if strings.HasPrefix(data, "-") {
		end++
	}
	end += countDigits(data[end:])
	if strings.HasPrefix(data[end:], ".") {
		end++
		end += countDigits(data[end:])
	}
	n, err = strconv.ParseFloat(data[:end], 64)
	if err != nil {
		return 0, "", fmt.Errorf("want a number at %.10q", data)
	}
	return n, data[end:], nil
}

// countDigits returns how many digits a text begins with.
func countDigits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

// follow draws one command, whose coordinates are absolute.
func (p *pen) follow(command rune, n [7]float64) {
	point := func(i int) canvas.Point { return canvas.Point{X: n[i], Y: n[i+1]} }
	if p.previous == 'Z' && command != 'M' {
		p.path.Start(p.at.Fixed())
	}
	switch command {
	case 'M':
		p.at = point(0)
		p.start = p.at
		p.path.Start(p.at.Fixed())
	case 'L':
		p.line(point(0))
	case 'H':
		p.line(canvas.Point{X: n[0], Y: p.at.Y})
	case 'V':
		p.line(canvas.Point{X: p.at.X, Y: n[0]})
	case 'C':
		p.cubic(point(0), point(2), point(4))
	case 'S':
		p.cubic(p.mirrored("CS"), point(0), point(2))
	case 'Q':
		p.quadratic(point(0), point(2))
	case 'T':
		p.quadratic(p.mirrored("QT"), point(0))
	case 'A':
		p.arc(n)
	case 'Z':
		p.at = p.start
		p.path.Stop(true)
	}
	p.previous = command
}

func (p *pen) line(to canvas.Point) {
	p.at = to
	p.path.Line(to.Fixed())
}

func (p *pen) quadratic(control, to canvas.Point) {
	p.control = control
	p.at = to
	p.path.QuadBezier(control.Fixed(), to.Fixed())
}

func (p *pen) cubic(first, second, to canvas.Point) {
	p.control = second
	p.at = to
	p.path.CubeBezier(first.Fixed(), second.Fixed(), to.Fixed())
}

// mirrored returns the control point that smoothly continues a curve of the given kinds.
func (p *pen) mirrored(kinds string) canvas.Point {
	if !strings.ContainsRune(kinds, p.previous) {
		return p.at
	}
	return canvas.Point{X: 2*p.at.X - p.control.X, Y: 2*p.at.Y - p.control.Y}
}

// arc takes two radii, a rotation, the large-arc and sweep flags, and the end.
func (p *pen) arc(n [7]float64) {
	to := canvas.Point{X: n[5], Y: n[6]}
	if n[0] == 0 || n[1] == 0 || to == p.at {
		p.line(to)
		return
	}
	n[0], n[1] = math.Abs(n[0]), math.Abs(n[1])
	rotation := canvas.Radians(n[2])
	small := n[3] == 0
	anticlockwise := n[4] == 0
	// This enlarges the radii if they cannot reach the end.
	x, y := rasterx.FindEllipseCenter(&n[0], &n[1], rotation, p.at.X, p.at.Y, to.X, to.Y, anticlockwise, small)
	rasterx.AddArc(n[:], x, y, p.at.X, p.at.Y, &p.path)
	p.at = to
}
