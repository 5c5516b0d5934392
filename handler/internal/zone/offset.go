package zone

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Offsets are in minutes east of Greenwich.
const (
	westmost = -12 * 60
	eastmost = 14 * 60
	moscow   = 3 * 60
)

var offsetPattern = regexp.MustCompile(
	`^(utc|gmt|ютс|мск|msk|москва|moscow|)\s*([+-])\s*(\d\d?)(?:[:.,]?(00|30|45)|[.,](5))?\s*(?:ч|час|часа|часов|h)?` +
		`\s*(?:от |к |по )?(utc|gmt|мск|msk|москвы|москве|)$`)

// parseOffset reads such as UTC+3, +5:30, МСК-1 and «+2 от Москвы».
func parseOffset(typed string) (minutes int, ok bool) {
	found := offsetPattern.FindStringSubmatch(strings.ToLower(typed))
	if found == nil {
		return 0, false
	}
	before, sign, half, after := found[1], found[2], found[5], found[6]
	hours, _ := strconv.Atoi(found[3])
	minutes, _ = strconv.Atoi(found[4]) // 0 if there are none
	if half != "" {
		minutes = 30
	}
	minutes += hours * 60
	if sign == "-" {
		minutes = -minutes
	}
	if base := before + after; strings.HasPrefix(base, "м") || strings.HasPrefix(base, "m") {
		minutes += moscow
	}
	return minutes, (before == "" || after == "") && westmost <= minutes && minutes <= eastmost
}

func offsetName(minutes int) string {
	sign := "+"
	if minutes < 0 {
		sign, minutes = "-", -minutes
	}
	switch {
	case minutes == 0:
		return "UTC"
	case minutes%60 == 0:
		return fmt.Sprintf("UTC%s%d", sign, minutes/60)
	}
	return fmt.Sprintf("UTC%s%02d%02d", sign, minutes/60, minutes%60)
}
