package svg

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"finaltouch/handler/internal/picture/canvas"
)

// attributes holds the attributes of an element that are still to be read, and
// the first fault in those that have been.
type attributes struct {
	unread []xml.Attr
	err    error
}

func (a *attributes) require(ok bool, format string, args ...any) {
	if !ok && a.err == nil {
		a.err = fmt.Errorf(format, args...)
	}
}

// finish returns the first fault. An attribute that nothing has read is one.
func (a *attributes) finish() error {
	for _, attribute := range a.unread {
		a.require(false, "%s is not supported", attribute.Name.Local)
	}
	return a.err
}

func (a *attributes) index(name string) int {
	return slices.IndexFunc(a.unread, func(attribute xml.Attr) bool { return attribute.Name.Local == name })
}

func (a *attributes) has(name string) bool { return a.index(name) >= 0 }

// take returns an attribute, and counts it as read.
func (a *attributes) take(name string) (value string, found bool) {
	i := a.index(name)
	if i < 0 {
		return "", false
	}
	value = a.unread[i].Value
	a.unread = slices.Delete(a.unread, i, i+1)
	return value, true
}

// number reads a required attribute that is one number.
func (a *attributes) number(name string) float64 { return a.numbers(name, 1)[0] }

// numbers reads a required attribute. It returns count numbers even after a fault.
func (a *attributes) numbers(name string, count int) []float64 {
	value, _ := a.take(name)
	return a.parseNumbers(name, value, count)
}

func (a *attributes) parseNumbers(name, text string, count int) []float64 {
	var numbers []float64
	fields := strings.Fields(text)
	for _, field := range fields {
		n, err := strconv.ParseFloat(field, 64)
		if err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
			numbers = append(numbers, n)
		}
	}
	if len(fields) != count || len(numbers) != count {
		a.require(false, "%s has %q: want %d plain number(s)", name, text, count)
		return make([]float64, count)
	}
	return numbers
}

func (a *attributes) style(state *inherited) {
	a.colour("fill", &state.style.Fill)
	a.colour("stroke", &state.style.Stroke)
	a.round("stroke-linejoin", &state.roundJoin)
	a.round("stroke-linecap", &state.roundCaps)
	if a.has("stroke-width") {
		state.style.Width = a.number("stroke-width")
		a.require(state.style.Width >= 0, "stroke-width cannot be negative")
	}
}

func (a *attributes) colour(name string, into *canvas.Colour) {
	value, found := a.take(name)
	switch {
	case value == "none":
		*into = canvas.None
	case found:
		digits, hashed := strings.CutPrefix(value, "#")
		rgb, err := strconv.ParseUint(digits, 16, 24)
		a.require(hashed && len(digits) == 6 && err == nil, "%s=%q: want #RRGGBB or none", name, value)
		*into = canvas.Colour(rgb)
	}
}

func (a *attributes) round(name string, into *bool) {
	value, found := a.take(name)
	if found {
		a.require(value == "round", "%s=%q: want round", name, value)
		*into = true
	}
}

func (a *attributes) transform(state *inherited) {
	value, found := a.take("transform")
	if !found {
		return
	}
	calls, opened := strings.CutPrefix(value, "translate(")
	calls, closed := strings.CutSuffix(calls, ")")
	a.require(opened && closed, "transform=%q: want translate(x y), then rotate(a) or nothing", value)
	offset, angle, rotated := strings.Cut(calls, ") rotate(")
	xy := a.parseNumbers("transform", offset, 2)
	state.matrix = state.matrix.Translate(xy[0], xy[1])
	if rotated {
		degrees := a.parseNumbers("transform", angle, 1)[0]
		state.matrix = state.matrix.Rotate(canvas.Radians(degrees))
	}
}
