package main

import (
	"io"
	"strings"
	"testing"
	"time"
)

func TestPuzzlesPrintsALineForEachDay(t *testing.T) {
	const monday = `{"date":"2026-12-21","painting":"scream",` +
		`"hands":[{"blue":1,"brown":2,"yellow":2},{"blue":1,"brown":2,"green":1,"red":1}],` +
		`"lacks":{"blue":1,"red":1,"yellow":1},"smears":2,"moves":2,"solution":{"blue":1}}`
	today := time.Date(2026, time.December, 20, 23, 0, 0, 0, time.FixedZone("", -5*60*60))
	for _, command := range []puzzlesCommand{{Days: 3}, {From: "2026-12-20", Days: 3}} {
		var out strings.Builder
		err := command.run(&out, today)
		if lines := strings.Fields(out.String()); err != nil || len(lines) != 3 || lines[1] != monday {
			t.Errorf("%+v: got %v and\n%s", command, err, &out)
		}
	}
}

func TestPuzzlesNamesABadFlag(t *testing.T) {
	for flag, command := range map[string]puzzlesCommand{"--from": {From: "2027-02-30", Days: 1}, "--days": {}} {
		if err := command.run(io.Discard, time.Now()); err == nil || !strings.HasPrefix(err.Error(), flag) {
			t.Errorf("%+v: got %v", command, err)
		}
	}
}
