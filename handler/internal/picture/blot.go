package picture

import (
	"math"
	"math/rand/v2"

	"finaltouch/game"
	"finaltouch/handler/internal/picture/canvas"
	"finaltouch/handler/internal/picture/svg"
)

// blot is a smear on a painting. With its drips and halo it stays within
// radius of its centre.
type blot struct {
	centre canvas.Point
	radius float64
	colour game.Colour
	seed   uint64
}

// The radius that each smear takes if there is room. The ruinous one always
// has room, since a ruined painting shows no marks.
var blotRadii = [game.RuinousSmears]float64{76, 84, 132}

// focus is where most paintings have their face. The first blots keep away from
// it, and the ruinous one lands beside it.
var focus = canvas.Point{X: paintingWidth / 2, Y: 150}

// placeBlots gives each smear a place that depends only on the painting and the
// smears up to it, so a blot never moves. It avoids every mark, shown or not.
func placeBlots(f paintingState, patches []svg.Patch) []blot {
	var blots []blot
	seed := uint64(f.Masterpiece)
	for i, colour := range f.smears {
		seed = seed*8 + uint64(colour) + 1
		b := blot{radius: blotRadii[i], colour: colour, seed: seed}
		if i < game.RuinousSmears-1 {
			b.findRoom(patches, blots)
		} else {
			b.landByFocus(blots)
		}
		blots = append(blots, b)
	}
	return blots
}

// findRoom tries places at random, and takes the one where the blot is largest. Of
// places that are about as roomy, it prefers one far from the focus.
func (b *blot) findRoom(patches []svg.Patch, earlier []blot) {
	const (
		tries     = 400
		farEnough = 170 // from the focus
	)
	random := newDice(b.seed)
	wanted := b.radius
	best := math.Inf(-1)
	for range tries {
		at := pt(random.between(0, paintingWidth), random.between(0, paintingHeight))
		room := min(wanted, roomAt(at, patches, earlier))
		fromFocus := min(at.Distance(focus), farEnough)
		score := room + fromFocus/5
		if score > best {
			best = score
			b.centre = at
			b.radius = room
		}
	}
}

// roomAt returns the largest radius that a blot can have at a point, clear of the marks and of other blots.
func roomAt(at canvas.Point, patches []svg.Patch, others []blot) float64 {
	const (
		markReach = markSize * 0.55
		overhang  = 20 // past the top or a side; the bottom edge must not cut the drips
	)
	toTopOrSide := min(at.X, at.Y, paintingWidth-at.X)
	room := min(toTopOrSide+overhang, paintingHeight-at.Y+haloWidth)
	for _, patch := range patches {
		room = min(room, at.Distance(patch.Mark)-markReach)
	}
	for _, other := range others {
		room = min(room, at.Distance(other.centre)-other.radius)
	}
	return room
}

// landByFocus takes the place around the focus that hides the earlier blots least.
func (b *blot) landByFocus(earlier []blot) {
	best := 0.0
	for angle := 120.0; angle <= 420; angle += 30 {
		offset := canvas.Polar(65, angle)
		at := pt(focus.X+offset.X, focus.Y+offset.Y)
		room := min(at.Distance(earlier[0].centre), at.Distance(earlier[1].centre))
		if room > best {
			best = room
			b.centre = at
		}
	}
}

func (b blot) draw(c canvas.Canvas) {
	scale := b.radius / splashRadius
	view := c.At(b.centre.X, b.centre.Y).Scaled(scale)
	outline := splash(b.seed)
	view.Stroke(outline, cream, 2*haloWidth)
	view.Draw(outline, canvas.Style{Fill: paints[b.colour], Stroke: ink, Width: min(3.5/scale, 6)})
	shine := canvas.Line(pt(-29, -12), pt(-26, -21), pt(-20, -28), pt(-12, -32))
	view.Stroke(shine, paints[b.colour].Mix(cream, 0.55), 6)
}

// A splash and its halo fit in a circle of splashRadius.
const (
	splashRadius = 100
	haloWidth    = 7.5
)

// splash returns the outline of paint thrown from one side: its arms are long
// on the far side and mere bulges on the near one, and two drips run down.
func splash(seed uint64) canvas.Path {
	const arms = 6
	random := newDice(seed)
	// The longest arm is one of the three on a random side.
	side := int(random.between(0, 2))
	longest := side*3 + int(random.between(0, 3))
	var corners []canvas.Point
	var droplets canvas.Path
	for i := range arms {
		angle := 160 + 44*float64(i) + random.between(-8, 8)
		fromLongest := max(i-longest, longest-i)
		switch fromLongest {
		case 0:
			length := random.between(85, 90)
			girth := random.between(15, 20)
			corners = append(corners, arm(angle, length, girth)...)
		case 1, 4: // a shorter arm, with a droplet to one side of it
			length := random.between(66, 76)
			girth := random.between(10, 15)
			corners = append(corners, arm(angle, length, girth)...)
			aside := 16.0
			if i%2 == 0 {
				aside = -aside
			}
			droplet := canvas.Circle(canvas.Polar(84, angle+aside), random.between(4, 7))
			droplets = append(droplets, droplet...)
		default:
			dent := canvas.Polar(random.between(40, 46), angle-16)
			bulge := canvas.Polar(random.between(58, 72), angle+4)
			corners = append(corners, dent, bulge)
		}
	}

	rightDrip := random.between(85, 89)
	leftDrip := random.between(52, 64)
	if longest%2 == 1 {
		rightDrip, leftDrip = leftDrip, rightDrip
	}
	corners = append(corners, pt(42, 22))
	corners = append(corners, drip(random.between(14, 20), rightDrip)...)
	corners = append(corners, drip(random.between(-20, -14), leftDrip)...)
	return append(droplets, canvas.Blob(corners...)...)
}

// arm returns the corners of a spurt that swells at its tip.
func arm(angle, length, girth float64) []canvas.Point {
	const root = 47 // how far from the centre it begins
	corner := func(along, across float64) canvas.Point {
		forward := canvas.Polar(along, angle)
		sideways := canvas.Polar(across, angle+90)
		return pt(forward.X+sideways.X, forward.Y+sideways.Y)
	}
	return []canvas.Point{corner(root, -girth*0.45), corner(length, -girth), corner(length, girth), corner(root, girth*0.45)}
}

// drip returns the corners of a run of paint, from right to left.
func drip(x, length float64) []canvas.Point {
	return []canvas.Point{
		pt(x+7, 26), pt(x+5, length-22), pt(x+12, length),
		pt(x-12, length), pt(x-5, length-22), pt(x-7, 26),
	}
}

// dice gives the same numbers for the same seed, on any machine.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
