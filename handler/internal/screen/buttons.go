package screen

import (
	"slices"

	"finaltouch/handler/internal/graphemes"
	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

// A row of buttons in a group on the narrowest phone, and what each button's edges take of it, in pixels.
const rowWidth, buttonMargin = 246, 16

// button makes one of this game's buttons.
func (p *public) button(text string, intent input.Intent) telegram.Button {
	intent.GameID = p.ID
	return button(text, intent)
}

// does makes a button of this game whose verb says all.
func (p *public) does(id string, verb input.Verb) telegram.Button {
	return p.button(p.say(id), input.Intent{Verb: verb})
}

// handButton opens the private chat, and brings this game's hand to its end.
func (p *public) handButton(id string) telegram.Button {
	return telegram.Button{Text: p.say(id), URL: startLink(p.Bot, input.HandLink(p.ID)), Style: telegram.Primary}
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

// labelWidth allows for a button's letters being smaller than a caption's, and bolder.
func labelWidth(label string) (width int) {
	for _, r := range label {
		width += letterWidth(r)
	}
	return width * 9 / 10
}
