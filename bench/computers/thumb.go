//go:build unix

package main

import (
	"cmp"
	"slices"

	"finaltouch/game"
)

// ruleOfThumb is a plan that anyone can remember: finish if you can; smear twice; then
// lay one stroke, of the colour that is nearest to being used up; ruin only when you must.
// Among equal cards it gives up the one that it can best spare.
type ruleOfThumb struct{}

func (ruleOfThumb) Choose(view game.View, _ uint64) game.Move {
	if view.Hand.Contains(view.Lacks) {
		return game.Move{Cards: view.Lacks}
	}
	var smears, strokes []game.Colour
	for _, colour := range view.Hand.List() {
		if view.Lacks[colour] == 0 {
			smears = append(smears, colour)
		} else {
			strokes = append(strokes, colour)
		}
	}
	canSmearSafely := len(smears) > 0 && view.Smeared < game.RuinousSmears-1
	if canSmearSafely || len(strokes) == 0 {
		spare := func(c game.Colour) int { return int(view.Hand[c]) - int(view.Next.Needs()[c]) }
		colour := slices.MaxFunc(smears, func(a, b game.Colour) int { return cmp.Compare(spare(a), spare(b)) })
		return game.Move{Cards: game.Card(colour), Smear: true}
	}
	colour := slices.MinFunc(strokes, func(a, b game.Colour) int {
		return cmp.Or(
			cmp.Compare(view.Lacks[a], view.Lacks[b]),
			cmp.Compare(view.Hand[b], view.Hand[a]),
		)
	})
	return game.Move{Cards: game.Card(colour)}
}
