package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"finaltouch/handler/internal/screen"
	"finaltouch/handler/internal/table"
	"finaltouch/persistence"
)

var now = time.Date(2027, time.March, 1, 9, 0, 0, 0, time.UTC)

// kinds makes a blank record for each kind of partition.
var kinds = map[string]func() Record{
	"game":      func() Record { return new(Game) },
	"group":     func() Record { return new(Group) },
	"topics":    func() Record { return new(Topic) },
	"waiting":   func() Record { return new(Waiting) },
	"person":    func() Record { return new(Person) },
	"standings": func() Record { return new(Standing) },
	"busy":      func() Record { return new(Busy) },
	"puzzles":   func() Record { return new(Puzzles) },
	"photos":    func() Record { return new(Photo) },
	"aside":     func() Record { return new(Aside) },
	"deals":     func() Record { return new(Deal) },
	"told":      func() Record { return new(Told) },
}

const howToExtend = "Add a line to the last of testdata/format-*.jsonl or, if that has been released, begin the next file (see docs/data.md)."

// fixture is a record as some release stored it.
type fixture struct {
	persistence.Item
	kind   string
	format int
}

// fixtures reads the records of every format.
func fixtures(t testing.TB) (all []fixture) {
	paths, _ := filepath.Glob("testdata/format-*.jsonl")
	for line := range bytes.Lines(readAll(t, paths)) {
		var stored struct {
			persistence.Key
			Due  time.Time
			Data json.RawMessage
		}
		var h header
		if err := errors.Join(json.Unmarshal(line, &stored), json.Unmarshal(stored.Data, &h)); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if IsRetired(stored.Key) {
			continue
		}
		kind, _, _ := strings.Cut(stored.Partition, "/")
		if kinds[kind] == nil {
			t.Fatalf("add %q to kinds, in this file", kind)
		}
		all = append(all, fixture{persistence.Item{Key: stored.Key, Data: stored.Data, Due: stored.Due}, kind, h.Format})
	}
	return all
}

func readAll(t testing.TB, paths []string) (text []byte) {
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text = append(text, file...)
	}
	return text
}

// open returns a fixture's record, and the item that this release would write for it.
func (f fixture) open(t *testing.T) (Record, persistence.Item) {
	t.Helper()
	r := kinds[f.kind]()
	if err := decode(f.Item, r); err != nil {
		t.Fatal(err)
	}
	again, err := encode(r, now)
	if err != nil {
		t.Fatal(err)
	}
	return r, again
}

func (f fixture) isPresent() bool { return f.format == formatOf(kinds[f.kind]()) }

func TestEveryFormatOfEveryKindHasAFixture(t *testing.T) {
	held, types := map[string]bool{}, map[string]bool{}
	for _, f := range fixtures(t) {
		held[fmt.Sprint(f.kind, f.format)] = true
	}
	for kind, blank := range kinds {
		types[fmt.Sprintf("%T", blank())] = true
		for format := formatOf(blank()); format > 0; format-- {
			if !held[fmt.Sprint(kind, format)] {
				t.Errorf("no fixture holds format %d of %q. %s", format, kind, howToExtend)
			}
		}
	}
	source, _ := filepath.Glob("*.go")
	for _, declared := range regexp.MustCompile(`type (\w+) struct {\s+header\s`).FindAllSubmatch(readAll(t, source), -1) {
		if !types["*records."+string(declared[1])] {
			t.Errorf("add %s to kinds, in this file. %s", declared[1], howToExtend)
		}
	}
}

func TestARecordOfThePresentFormatComesBackTheSame(t *testing.T) {
	for _, f := range fixtures(t) {
		_, again := f.open(t)
		same := maps.Equal(values(t, again.Data), values(t, f.Data)) && again.Due.Equal(f.Due)
		if f.isPresent() && !same {
			t.Errorf("%s\ncame back as\n%s", f.Data, again.Data)
		}
	}
}

// A name that the fixtures lack could be changed unnoticed.
func TestTheFixturesHoldEveryStoredName(t *testing.T) {
	var present []Record
	for _, f := range fixtures(t) {
		if r, _ := f.open(t); f.isPresent() {
			present = append(present, r)
		}
	}
	for _, field := range unfilled(present...) {
		t.Errorf("no fixture of the present format fills %s. %s", field, howToExtend)
	}
}

func TestANewerOrDamagedRecordIsRefused(t *testing.T) {
	for kind, blank := range kinds {
		newer := fmt.Sprintf(`"format":%d}`, formatOf(blank())+1)
		for data, want := range map[string]string{
			`{` + newer:                     "newer release",
			`{"games":7,"table":7,` + newer: "newer release",
			`{"table":{"game":"hands=?"},"career":{"gallery":"new"},` + newer: "newer release",
			`{}`:            "damaged",
			`{"format":-1}`: "damaged",
			`{"format":1`:   "damaged",
		} {
			err := decode(persistence.Item{Data: []byte(data)}, blank())
			if !errors.Is(err, ErrUnreadable) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %s: got %v", kind, data, err)
			}
		}
	}
}

func TestAGameWhosePartsDoNotFitIsDamagedAndIsNotQuoted(t *testing.T) {
	for _, f := range fixtures(t) {
		for _, damage := range [][2]string{{`"hands=`, `"hands=q`}, {`"pace":"`, `"pace":"x`}, {`"seats":[{"id":`, `"seats":[{"id":0,"x":`}} {
			if f.kind != "game" || !bytes.Contains(f.Data, []byte(damage[0])) {
				continue
			}
			err := decode(persistence.Item{Data: bytes.Replace(f.Data, []byte(damage[0]), []byte(damage[1]), 1)}, new(Game))
			if !errors.Is(err, ErrUnreadable) || !strings.HasSuffix(err.Error(), "it is damaged") {
				t.Errorf("%s with %s: got %v", f.Partition, damage[1], err)
			}
		}
	}
}

func TestAClockThatJumpsAheadBlanksNoRecord(t *testing.T) {
	var p Person
	err := decode(persistence.Item{Revision: 7, Data: []byte(`{"format":1,"started":true}`), Expires: time.Unix(1, 0)}, &p)
	if err != nil || !p.Exists() || !p.Started || p.revision != 7 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestHowLongEachKindIsKept(t *testing.T) {
	days := map[string]int{"person": 730, "standings": 730, "waiting": 60, "busy": 1, "puzzles": 30, "aside": 1, "deals": 30, "told": 30}
	for _, f := range fixtures(t) {
		r, item := f.open(t)
		var want time.Time
		if g, isGame := r.(*Game); isGame && !g.Table.Open() {
			want = g.Table.EndedAt.AddDate(0, 0, 14)
		} else if days[f.kind] > 0 {
			want = now.AddDate(0, 0, days[f.kind])
		}
		if !item.Expires.Equal(want) {
			t.Errorf("%s expires at %v, but this test and docs/data.md say %v", f.Partition, item.Expires, want)
		}
	}
}

// Whatever opens can be written, read again, shown and played on.
func FuzzRecord(f *testing.F) {
	for _, item := range fixtures(f) {
		f.Add(item.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, blank := range kinds {
			r := blank()
			if decode(persistence.Item{Data: data}, r) != nil || !r.head().Exists() {
				continue
			}
			if g, ok := r.(*Game); ok {
				later := now.Add(48 * time.Hour)
				g.Table, _ = g.Table.Apply(table.Cause{Now: later}, table.Tick{HandledUntil: later})
				g.Delivery.Claim(screen.Wanted(&g.Table, later, nil), 1, later)
			}
			if p, ok := r.(*Puzzles); ok {
				p.Board.Tick(now)
				p.Delivery.Claim(screen.DailyPosts(&p.Board), 1, now)
			}
			item, err := encode(r, now)
			if err == nil {
				err = decode(item, blank())
			}
			if err != nil {
				t.Errorf("%s: %v", item.Data, err)
			}
		}
	})
}
