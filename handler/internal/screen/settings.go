package screen

import (
	"slices"

	"finaltouch/handler/internal/input"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
	"finaltouch/handler/internal/zone"
)

// zones are offered as buttons, west to east; any other can be typed.
var zones = []string{
	"America/Los_Angeles", "America/New_York", "Europe/London",
	"Europe/Berlin", "Europe/Kaliningrad", "Europe/Kyiv",
	"Asia/Jerusalem", "Europe/Moscow", "Europe/Samara",
	"Asia/Tbilisi", "Asia/Yekaterinburg", "Asia/Almaty",
	"Asia/Omsk", "Asia/Novosibirsk", "Asia/Irkutsk",
	"Asia/Yakutsk", "Asia/Vladivostok", "Asia/Kamchatka",
}

// GroupSettings shows a group's settings, with a button for each choice.
func GroupSettings(chosen table.Settings) Reply {
	s := chosen.OrDefaults()
	l := words.Language(s.Language).OrDefault()
	var paces row
	for _, pace := range table.Paces {
		choose := input.Intent{Verb: input.ChoosePace, Value: string(pace)}
		paces = append(paces, choice(paceName(l, pace), pace == s.Pace, choose))
	}
	stories := button(l.Say("button.stories_on"), input.Intent{Verb: input.ChooseStories})
	if s.NoStories {
		stories = button(l.Say("button.stories_off"), input.Intent{Verb: input.ChooseStories, Number: 1})
	}
	return message(l.Say("settings.group"), slices.Concat(
		languageButtons(l), rowsOf(2, paces), keyboard{goalButtons(l, s.Goal), {stories}, {zoneButton(l, s.Zone)}})...)
}

// OwnSettings shows a person's. Where they have chosen no language or zone, each game's group decides.
func OwnSettings(chosen table.Settings) Reply {
	l := words.Language(chosen.Language)
	asInGroup := choice(l.Say("button.language_of_group"), l == "", input.Intent{Verb: input.ChooseLanguage})
	rows := append(languageButtons(l),
		row{asInGroup},
		goalButtons(l, chosen.OrDefaults().Goal),
		row{zoneButton(l, chosen.Zone)},
		row{button(l.Say("button.erase"), input.Intent{Verb: input.AskErase})},
	)
	return message(l.Say("settings.private"), rows...)
}

func languageButtons(current words.Language) keyboard {
	var buttons row
	for _, l := range words.Languages() {
		choose := input.Intent{Verb: input.ChooseLanguage, Value: string(l)}
		buttons = append(buttons, choice(l.Say("language"), l == current, choose))
	}
	return rowsOf(3, buttons)
}

func goalButtons(l words.Language, current int) (buttons row) {
	for _, goal := range table.Goals {
		choose := input.Intent{Verb: input.ChooseGoal, Number: int64(goal)}
		buttons = append(buttons, choice(l.Say("button.goal", "Goal", goal), goal == current, choose))
	}
	return buttons
}

func zoneButton(l words.Language, name string) telegram.Button {
	return button(l.Say("button.zone", "Zone", zoneName(l, name)), input.Intent{Verb: input.Zones})
}

// Zones offers the time zones. The button that leads back is in the row of the one
// that brings them, so that a double tap changes nothing.
func Zones(r Reader, chosen table.Settings) Reply {
	l := r.Language
	if r.InGroup {
		chosen = chosen.OrDefaults()
	}
	zoneChoice := func(name string) telegram.Button {
		return choice(zoneName(l, name), name == chosen.Zone, input.Intent{Verb: input.ChooseZone, Value: name})
	}
	var cities row
	for _, name := range zones {
		cities = append(cities, zoneChoice(name))
	}
	rows := append(rowsOf(2, cities), row{button(l.Say("button.back"), input.Intent{Verb: input.Settings})})
	if !r.InGroup {
		rows = append(rows, row{zoneChoice("")})
	}
	return message(l.Say("settings.zones", "At", r.at()), rows...)
}

func zoneName(l words.Language, name string) string {
	switch {
	case name == "":
		return l.Say("settings.zone_of_group")
	case slices.Contains(zones, name):
		return l.Say("zone." + name)
	default:
		return zone.Label(name, string(l.OrDefault()))
	}
}

func choice(text string, chosen bool, intent input.Intent) telegram.Button {
	if chosen {
		text = "✓ " + text
	}
	return button(text, intent)
}
