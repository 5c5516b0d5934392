package screen

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"finaltouch/handler/internal/graphemes"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// Sizes are in pixels.
const (
	rowWidth     = 246 // of a row of buttons in a group, on the narrowest phone
	buttonMargin = 16  // what each button's edges take of that
)

// handButton opens the private chat, and brings this game's hand to its end.
func handButton(v *voice, id string) telegram.Button {
	link := startLink(v.table.Bot, input.HandLink(v.table.ID))
	return telegram.Button{Text: v.say(id), URL: link, Style: telegram.Primary}
}

func button(text string, intent input.Intent) telegram.Button {
	return telegram.Button{Text: text, Data: intent.Data()}
}

func styled(style string, b telegram.Button) telegram.Button {
	b.Style = style
	return b
}

func newGameButton(l words.Language) telegram.Button {
	return button(l.Say("button.new"), input.Intent{Verb: input.New})
}

func rulesButton(l words.Language) telegram.Button {
	return button(l.Say("button.rules"), input.Intent{Verb: input.Rules})
}

func callMeButton(l words.Language) telegram.Button {
	return button(l.Say("button.call_me"), input.Intent{Verb: input.CallMe})
}

func addToGroupButton(l words.Language, bot string) telegram.Button {
	return telegram.Button{Text: l.Say("button.add_to_group"), URL: "https://t.me/" + bot + "?startgroup=play"}
}

func startLink(bot, payload string) string { return "https://t.me/" + bot + "?start=" + payload }

type (
	row      = []telegram.Button
	keyboard = [][]telegram.Button
)

func rowsOf(width int, buttons row) keyboard { return slices.Collect(slices.Chunk(buttons, width)) }

// fitted puts as many buttons in a row as leaves room for the longest label, which
// may hold a name, and cuts one that is too long even for a row of its own.
func fitted(buttons row) keyboard {
	fitsARow := func(label string) bool { return labelWidth(label) <= rowWidth-buttonMargin }
	longest := 0
	for n, b := range buttons {
		buttons[n].Text = graphemes.Shorten(b.Text, fitsARow)
		longest = max(longest, labelWidth(buttons[n].Text))
	}
	return rowsOf(rowWidth/(longest+buttonMargin), buttons)
}

// groupButton leads back to the game's place in its group. Telegram has such a link only for a supergroup.
func groupButton(v *voice) row {
	const supergroups = -1_000_000_000_000 // a link counts their ids from here
	target := cmp.Or(v.table.Place.Anchor, v.table.Place.Thread, v.table.Place.Topic)
	if !telegram.IsSupergroup(v.table.Place.Chat) || target == 0 {
		return nil
	}
	button := telegram.Button{
		Text:   v.say("button.to_group"),
		URL:    fmt.Sprintf("https://t.me/c/%d/", supergroups-v.table.Place.Chat),
		URLEnd: fmt.Sprint(target),
	}
	if v.table.Place.Thread != 0 {
		// Without this, a channel's reader would not be shown the comment.
		button.URLEnd += fmt.Sprint("?thread=", v.table.Place.Thread)
	}
	return row{button}
}

func rematchButton(v *voice) telegram.Button {
	label := v.say("button.rematch")
	if v.table.Opponent() != 0 { // a solo rematch deals at once, with no lobby to show its goal
		label = v.say("opponent.rematch", "Goal", v.table.Settings.Goal)
	}
	rematch := v.button(label, input.Intent{Verb: input.Rematch})
	wins := winsView{v}
	if wins.hasFinalist() { // the next step is the final
		return rematch
	}
	return styled(telegram.Primary, rematch)
}

func replaceButton(v *voice) telegram.Button {
	return v.button(v.say("button.replace"), input.Intent{Verb: input.Replace, Number: int64(v.table.Board.Turn)})
}

// steady marks a button that no tap can bring under the finger.
func steady(b telegram.Button) telegram.Button {
	b.Steady = true
	return b
}

// shareLink opens Telegram's list of chats, with a link and some words as the draft.
func shareLink(link, text string) string {
	query := url.Values{"url": {link}, "text": {text}}.Encode()
	return "https://t.me/share/url?" + strings.ReplaceAll(query, "+", "%20") // some apps would show a plus
}
