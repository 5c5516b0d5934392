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

// offsetPattern takes the zone that is counted from either before the number or after it.
var offsetPattern = regexp.MustCompile(`^(?P<before>utc|gmt|ютс|мск|msk|москва|moscow|)\s*` +
	`(?P<sign>[+-])\s*(?P<hours>\d\d?)` +
	`(?:[:.,]?(?P<minutes>00|30|45)|[.,](?P<half>5))?\s*` +
	`(?:ч|час|часа|часов|h)?\s*` +
	`(?:от |к |по )?(?P<after>utc|gmt|мск|msk|москвы|москве|)$`)

// parseOffset reads such as UTC+3, +5:30, МСК-1 and «+2 от Москвы».
func parseOffset(typed string) (minutes int, ok bool) {
	found := offsetPattern.FindStringSubmatch(strings.ToLower(typed))
	if found == nil {
		return 0, false
	}
	part := func(name string) string { return found[offsetPattern.SubexpIndex(name)] }
	if part("before") != "" && part("after") != "" {
		return 0, false
	}

	hours, _ := strconv.Atoi(part("hours"))
	minutes, _ = strconv.Atoi(part("minutes")) // 0 if there are none
	if part("half") != "" {
		minutes = 30
	}
	minutes += hours * 60
	if part("sign") == "-" {
		minutes = -minutes
	}

	// Every spelling of Moscow, and none of UTC, begins with a Russian or a Latin M.
	base := part("before") + part("after")
	if strings.HasPrefix(base, "м") || strings.HasPrefix(base, "m") {
		minutes += moscow
	}
	return minutes, westmost <= minutes && minutes <= eastmost
}

func offsetName(minutes int) string {
	sign := "+"
	if minutes < 0 {
		sign = "-"
		minutes = -minutes
	}
	switch {
	case minutes == 0:
		return "UTC"
	case minutes%60 == 0:
		return fmt.Sprintf("UTC%s%d", sign, minutes/60)
	}
	return fmt.Sprintf("UTC%s%02d%02d", sign, minutes/60, minutes%60)
}
