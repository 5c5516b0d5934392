package screen

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode/utf16"

	"finaltouch/game"
	"finaltouch/game/ai"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// noBreak keeps its neighbours on one line, and shows as nothing.
const noBreak = "\u2060"

var colourMarks = [game.Colours]string{"❤️", "⭐", "🍀", "💧", "🟫"}

// marks shows cards one by one.
func marks(cards game.Cards) string { return marksOf(cards.List()) }

func marksOf(colours []game.Colour) string {
	var text strings.Builder
	for _, colour := range colours {
		text.WriteString(colourMarks[colour])
	}
	return text.String()
}

// tally shows cards as a count for each colour.
func tally(cards game.Cards) string {
	var parts []string
	for colour, count := range cards {
		if count > 0 {
			parts = append(parts, fmt.Sprint(colourMarks[colour], noBreak, count))
		}
	}
	return strings.Join(parts, " ")
}

func escape(text string) string { return html.EscapeString(text) }

func enumerate(l words.Language, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return l.Say("and", "First", strings.Join(items[:last], ", "), "Last", items[last])
}

// lines, paragraphs and dotted join the parts that are not empty.
func lines(parts ...string) string      { return join("\n", parts) }
func paragraphs(parts ...string) string { return join("\n\n", parts) }
func dotted(parts ...string) string     { return join(" · ", parts) }

func join(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// withinCaption leaves out some of a text's lines, in the order given, until Telegram would
// take it as a caption. Only a result with very many long names needs that.
func withinCaption(text string, expendable ...string) string {
	const longestCaption = 1024 // in UTF-16 units
	for _, line := range expendable {
		if line != "" && len(utf16.Encode([]rune(shown(text)))) > longestCaption {
			text = strings.Replace(text, "\n"+line, "", 1)
		}
	}
	return text
}

func levelName(l words.Language, level ai.Level) string { return l.Say("level." + level.String()) }

func paceName(l words.Language, pace table.Pace) string { return l.Say("pace." + string(pace)) }

func paceTerms(l words.Language, pace table.Pace) string { return l.Say("terms." + string(pace)) }

func mention(user int64, name string) string {
	return fmt.Sprintf(`<a href="tg://user?id=%d">%s</a>`, user, name)
}
