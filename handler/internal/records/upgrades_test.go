package records

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"finaltouch/game/ai"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/table"
)

func TestAReleasedFixtureNeverChanges(t *testing.T) {
	sums := map[string]string{
		"testdata/format-1.jsonl": "b2991ad9845e81e5",
		"testdata/format-2.jsonl": "eb46c23c505d5147",
		"testdata/format-3.jsonl": "e4be4db8d7e07d08",
	}
	for path, want := range sums {
		if got := fmt.Sprintf("%.8x", sha256.Sum256(readAll(t, []string{path}))); got != want {
			t.Errorf("%s has changed: its sum is %s", path, got)
		}
	}
}

// values returns every value in a record's JSON, by its path.
func values(t *testing.T, data []byte) map[string]string {
	var record any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&record); err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	var walk func(path string, v any)
	walk = func(path string, v any) {
		switch v := v.(type) {
		case map[string]any:
			for name, inner := range v {
				walk(path+"."+name, inner)
			}
		case []any:
			for n, inner := range v {
				walk(fmt.Sprint(path, ".", n), inner)
			}
		default:
			found[path[1:]] = fmt.Sprint(v)
		}
	}
	walk("", record)
	delete(found, "format")
	return found
}

// gains says what each record of format 1 gains on its way to format 2.
var gains = map[string][]string{
	"1 game/4knpxzavle": {
		"delivery.holds.-1002000000002.since=2027-03-03T08:30:31Z",
		"delivery.holds.-1002000000002.why=failure",
		"delivery.holds.5000000002.since=2027-03-03T08:30:31Z",
		"delivery.holds.5000000002.why=failure",
		"delivery.shown.hand/5000000002.doubt=overwritten",
		"table.goal=25",
		"table.handed=2027-03-02T09:07:50Z",
		"table.moves=n y b y yb rrn g nn r y r y y ggn rr y",
		"table.told=3",
	},
	"1 game/7nqikmrbyr": {
		"table.goal=25",
		"table.handed=2027-03-01T09:04:40Z",
		"table.moves=n n g bb yg bb n g g bb y rrr n y r r",
		"table.told=7",
	},
	"1 game/dqf55mqiwe":   {"table.goal=25", "table.handed=2027-03-03T08:30:30Z", "table.moves=nn"},
	"1 game/ibfphis6tq":   {"table.goal=25", "table.handed=2027-03-03T08:30:30Z", "table.moves=n n r g", "table.retry.at=2027-03-03T08:30:30Z"},
	"1 game/ju2jl5nqra":   {"table.goal=25"},
	"1 game/laqmueyawe":   {"table.goal=25"},
	"1 game/ocxmncrryb":   {"table.goal=25"},
	"1 game/pqay4cjydm":   {"table.goal=25", "table.handed=2027-03-01T09:05:40Z"},
	"1 game/qbcqkfoszv":   {"table.goal=25"},
	"1 person/5000000001": {"erase_stamp=1"},
	"1 person/5000000002": {"erase_stamp=1"},
	"1 person/5000000003": {"erase_stamp=1"},
	"1 person/5000000004": {"erase_stamp=1"},
	"1 person/5000000005": {"erase_stamp=1"},
	"1 person/5000000006": {"erase_stamp=1"},
	"1 person/5000000007": {"erase_stamp=1"},
}

// gainedInFormat3 has a pattern for each "path=value" that any older record may gain besides.
var gainedInFormat3 = []string{
	`table\.(kind=solo|reserved=true|altered=true|recap\.new_leaders\.0=\d+)`,
	`(table\.seats\.\d|called\.\d|delivery\.shown\.hand/\d+)\..*`, // see lobbyTo3, which has tests of its own
	`table\.(turn_ends_at|offer_ends_at|restarts|seats\.\d\.(ring_at|new_pace))=.*`,
}

// retired has a pattern for each path whose value an upgrade may drop or change.
var retired = []string{
	`table\.recap\.new_leader`, // now a list
	`table\.(bench|lineup|invited)\..*|table\.shrunk|reserved\..*|delivery\.shown\.invite/.*`, // see lobbyTo3
	`delivery\.writes\.\d+`,                  // a group's writes are paced by the last of them
	`delivery\.holds\.-?\d+\.fails`,          // a count of failures has become a reason and a time
	`table\.turn_before`,                     // a player's own last action tells whether they are awake
	`overdue|table\.(listened|deaf|excuses)`, // an outage is judged when time runs out
	`table\.(unrung|restarted|new_pace)`,     // see clockTo3
}

// patterns remembers which of its regular expressions have matched a whole text.
type patterns struct {
	all  []string
	used []string
}

func (p *patterns) match(text string) bool {
	for _, pattern := range p.all {
		if regexp.MustCompile("^(" + pattern + ")$").MatchString(text) {
			p.used = append(p.used, pattern)
			return true
		}
	}
	return false
}

func (p *patterns) unused() []string {
	return slices.DeleteFunc(slices.Clone(p.all), func(pattern string) bool { return slices.Contains(p.used, pattern) })
}

func TestWhatARecordOfAnOlderFormatBecomes(t *testing.T) {
	mayGain := patterns{all: gainedInFormat3}
	mayLose := patterns{all: retired}
	for _, f := range fixtures(t) {
		if f.isPresent() {
			continue
		}
		_, item := f.open(t)
		after := values(t, item.Data)
		for path, value := range values(t, f.Data) {
			path = strings.Replace(path, "table.updates.", "updates.", 1)
			reseated := bytes.Contains(f.Data, []byte(`"lineup"`)) && strings.HasPrefix(path, "table.seats.")
			if after[path] != value && !reseated && !mayLose.match(path) {
				t.Errorf("%s has lost %s=%s: keep it, or list it in retired", f.Partition, path, value)
			}
			delete(after, path)
		}
		want := gains[fmt.Sprint(f.format, " ", f.Partition)]
		for _, gain := range want {
			path, value, _ := strings.Cut(gain, "=")
			if after[path] != value && !mayLose.match(path) {
				t.Errorf("%s has not gained %s", f.Partition, gain)
			}
			delete(after, path)
		}
		for _, path := range slices.Sorted(maps.Keys(after)) {
			if gain := path + "=" + after[path]; !mayGain.match(gain) {
				t.Errorf("format %d of %s has gained %s: list it in gainedInFormat3", f.format, f.Partition, gain)
			}
		}
	}
	for _, pattern := range append(mayGain.unused(), mayLose.unused()...) {
		t.Errorf("no record gains or loses %s", pattern)
	}
}

func TestAGameOfAnyFormatPlaysOnToItsEnd(t *testing.T) {
	// Format 1 kept the last 16 moves, so a game that had had more cannot be replayed.
	// Nor can the last of these, whose position does not come from its seed.
	partial := []string{"game/4knpxzavle", "game/7nqikmrbyr", "game/ibfphis6tq"}
	for _, f := range fixtures(t) {
		r, _ := f.open(t)
		g, isGame := r.(*Game)
		if !isGame || !g.Table.Dealt() {
			continue
		}
		for cause := (table.Cause{Now: g.Table.Touched}); g.Table.Open(); {
			cause.Now, cause.By = cause.Now.Add(day/100), g.Table.OnTurn().Person
			move := ai.Apprentice.Choose(g.Table.Game.View(g.Table.Game.Seat), 1)
			next, refusal := g.Table.Apply(cause, table.Move{Turn: g.Table.Game.Turn, Cards: move.Cards})
			if g.Table = next; refusal != table.Accepted || next.Check() != nil {
				t.Fatalf("%s: %s, %v", f.Partition, refusal, next.Check())
			}
		}
		if _, whole := g.Table.Replay(); whole == slices.Contains(partial, f.Partition) {
			t.Errorf("%s replays: %v", f.Partition, whole)
		}
	}
}

func TestFormat1KeepsWhoRanOutOfTimeWhatALeaverHadAndItsDoubts(t *testing.T) {
	f := fixtures(t)[0]
	f.Data = []byte(strings.NewReplacer(
		`"fresh":2`, `"late":5`, `"id":18`, `"id":18,"redo":1804062641`, `"name":"Валя"`, `"name":"Валя","away":"left"`,
	).Replace(string(f.Data)))
	r, _ := f.open(t)
	if doubt := r.(*Game).Delivery.Shown["table"].Doubt; doubt != deliver.AwaitsRecheck {
		t.Errorf("a message that is to be checked again is %q", doubt)
	}
	tb := r.(*Game).Table
	if took := tb.Seats[2].Took; !strings.HasSuffix(string(tb.Moves), " y GGN rr Y") || took.Money != 7 || took.Ruined.String() != "knight" {
		t.Errorf("the moves are %q, and the leaver has %+v", tb.Moves, took)
	}
}

func TestFormat2KeepsItsDeadlineItsMorningCallAndItsOffer(t *testing.T) {
	all := fixtures(t)
	n := slices.IndexFunc(all, func(f fixture) bool { return f.format == 2 && f.Partition == "game/dunderwayx" })
	r, _ := all[n].open(t)
	tb := r.(*Game).Table
	if want := tb.Turn.Began.Add(time.Hour); !tb.Deadline().Equal(want) {
		t.Errorf("the deadline is %v, and was shown as %v", tb.Deadline(), want)
	}
	if seat := tb.OnTurn(); seat.RingAt.IsZero() || !seat.NewPace || tb.Turn.Restarts != 1 {
		t.Errorf("after %d restarts, the player on turn is %+v", tb.Turn.Restarts, seat)
	}
	if want := tb.Touched.Add(time.Hour); !tb.Offer.EndsAt.Equal(want) {
		t.Errorf("the offer lapses at %v, want %v", tb.Offer.EndsAt, want)
	}
}
