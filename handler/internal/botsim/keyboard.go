package botsim

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"

	"github.com/go-telegram/bot/models"
)

const maxCallbackData = 64 // bytes

// keyboard reads reply_markup. A request without it has no keyboard.
func (r *request) keyboard() ([][]Button, *Error) {
	raw := r.fields["reply_markup"]
	if raw == "" {
		return nil, nil
	}
	if raw[0] != '{' {
		return nil, BadRequest("object expected as reply markup")
	}
	var markup struct {
		Rows json.RawMessage `json:"inline_keyboard"`
	}
	if refusal := r.decode("reply_markup", &markup); refusal != nil {
		return nil, refusal
	}
	if markup.Rows == nil {
		return nil, nil
	}
	var rows [][]models.InlineKeyboardButton
	err := json.Unmarshal(markup.Rows, &rows)
	if err != nil || rows == nil {
		return nil, BadRequest(`field "inline_keyboard" must be of type Array`)
	}
	var keyboard [][]Button
	for _, row := range rows {
		buttons, refusal := readRow(row)
		if refusal != nil {
			return nil, refusal
		}
		if len(buttons) > 0 {
			keyboard = append(keyboard, buttons)
		}
	}
	return keyboard, nil
}

func readRow(row []models.InlineKeyboardButton) ([]Button, *Error) {
	if row == nil {
		return nil, BadRequest(`field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays`)
	}
	buttons := make([]Button, len(row))
	for i, b := range row {
		buttons[i] = Button{Text: b.Text, Data: b.CallbackData, URL: b.URL, Style: b.Style, Disabled: b.Disabled != nil}
		if refusal := buttons[i].check(); refusal != nil {
			return nil, refusal
		}
	}
	return buttons, nil
}

func (b Button) check() *Error {
	const unparsed = "can't parse inline keyboard button: "
	switch {
	case b.Text == "":
		return BadRequest(unparsed + "Button text must be non-empty")
	case !slices.Contains([]string{"", "primary", "success", "danger"}, b.Style):
		return BadRequest(unparsed + "Invalid button style specified")
	case b.Data == "" && b.URL == "" && !b.Disabled:
		return BadRequest(unparsed + "Text buttons are unallowed in the inline keyboard")
	case b.Data != "" && b.URL != "", b.Disabled && b.Data+b.URL != "":
		return BadRequest("BUTTON_TYPE_INVALID") // a button is of exactly one kind
	case len(b.Data) > maxCallbackData:
		return BadRequest("BUTTON_DATA_INVALID")
	case b.URL != "" && !isLink(b.URL):
		return BadRequest(fmt.Sprintf("inline keyboard button URL '%s' is invalid: Wrong HTTP URL", b.URL))
	}
	return nil
}

func isLink(address string) bool {
	link, err := url.Parse(withScheme(address))
	return err == nil && link.Host != "" && slices.Contains([]string{"http", "https", "tg"}, link.Scheme)
}

func wireKeyboard(keyboard [][]Button) *models.InlineKeyboardMarkup {
	if len(keyboard) == 0 {
		return nil
	}
	rows := make([][]models.InlineKeyboardButton, len(keyboard))
	for i, row := range keyboard {
		for _, b := range row {
			button := models.InlineKeyboardButton{Text: b.Text, CallbackData: b.Data, URL: b.URL, Style: b.Style}
			if b.Disabled {
				button.Disabled = &models.DisabledButton{}
			}
			rows[i] = append(rows[i], button)
		}
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: rows}
}
