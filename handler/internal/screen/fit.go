package screen

// brevity is how much a live message leaves out to fit one screen. Each step
// leaves out what the earlier ones do.
type brevity int

const (
	inFull    brevity = iota
	noRemarks         // what is only for colour
	noDetails         // the title and the payout of a round that has ended, which the picture shows
	keyMoves          // all moves but the last and one that ended a round, since the picture shows the rest
	noNeeds           // what the picture says of the painting
	noJoke            // the joke about a painting that has left the easel
	noMoves           // all news but that time ran out
)

// dropAt returns a text, or nothing if the message is at least as brief as the step.
func (b brevity) dropAt(step brevity, text string) string {
	if b >= step {
		return ""
	}
	return text
}

// Sizes are in pixels, on a phone that is 360 wide. The playground's tests measure
// the results in a browser.
const (
	screenHeight = 480
	lineHeight   = 20
	rowHeight    = 44
	stampWidth   = 85 // of the time of sending, at the end of the last line
)

// bubble is how wide a caption's lines are, and how tall the rest of its message is without buttons.
type bubble struct{ width, height int }

var (
	groupBubble   = bubble{width: 262, height: 218}
	privateBubble = bubble{width: 284, height: 202}
)

// fits reports whether a caption leaves its picture and its buttons on one screen.
func (b bubble) fits(caption string, rows keyboard) bool {
	return b.height+len(rows)*rowHeight+countLines(caption, b.width)*lineHeight <= screenHeight
}

// fit returns the fullest caption that leaves a picture and its buttons on one screen.
func (b bubble) fit(rows keyboard, caption func(brevity) string) string {
	for brief := inFull; brief < noMoves; brief++ {
		text := caption(brief)
		if b.fits(text, rows) {
			return text
		}
	}
	return caption(noMoves)
}
