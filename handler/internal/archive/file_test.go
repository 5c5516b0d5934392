package archive

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"finaltouch/persistence"
	"finaltouch/persistence/bolt"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newBolt(t *testing.T) Store {
	store, err := bolt.OpenTemp()
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

// fixture is a file of the first format. It must never be changed.
func fixture(t testing.TB) string {
	text, err := os.ReadFile("testdata/format-1.jsonl")
	check(t, err)
	return string(text)
}

var inFixture = []persistence.Item{
	{Key: key("game/a", "game"), Data: []byte(`{"format":1,"title":"<Настолки> & 🎨"}`), Due: time.Date(2027, 3, 3, 8, 30, 31, 250e6, time.UTC)},
	{Key: key("game/b", "game"), Data: []byte("{\"cut\n")},
	{Key: key("person/5", "person"), Data: []byte(`{"format":1,"started":true}`), Expires: time.Date(2029, 3, 2, 8, 30, 0, 0, time.UTC)},
}

func key(partition, name string) persistence.Key {
	return persistence.Key{Partition: partition, Name: name}
}

func itemsOf(text string) (items []persistence.Item, err error) {
	_, err = read(strings.NewReader(text), func(item persistence.Item) error {
		items = append(items, item)
		return nil
	})
	return items, err
}

func export(t *testing.T, store Store) string {
	path := filepath.Join(t.TempDir(), "out.jsonl")
	_, err := Export(t.Context(), store, path, func() {})
	check(t, err)
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func TestExportWritesTheFixturesRecordsAndNoInbox(t *testing.T) {
	store := newBolt(t)
	check(t, store.Commit(t.Context(), inFixture...))
	check(t, store.Commit(t.Context(), persistence.Item{Key: key("inbox", "1"), Data: []byte("{}")}))
	got, want := strings.Split(export(t, store), "\n"), strings.Split(fixture(t), "\n")
	if len(got) != len(want) || !reflect.DeepEqual(got[1:4], want[1:4]) {
		t.Errorf("wrote %q", got)
	}
}

func TestFileIsReadTheSameAfterAnEditorOrGit(t *testing.T) {
	text := fixture(t)
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	check(t, err)
	for name, variant := range map[string]string{
		"as written": text, "BOM and CRLF": "\ufeff" + windows, "UTF-16": wide, "CR": strings.ReplaceAll(text, "\n", "\r"),
		"no last line end": strings.TrimSpace(text), "blank lines and spaces": strings.ReplaceAll("\n"+text, "\n", " \t\n\n"),
	} {
		if items, err := itemsOf(variant); err != nil || !reflect.DeepEqual(items, inFixture) {
			t.Errorf("%s: %v, %v", name, items, err)
		}
	}
}

func TestBadFileIsRefusedWithItsReason(t *testing.T) {
	text := fixture(t)
	lines := strings.SplitAfter(text, "\n")
	for want, bad := range map[string]string{
		"it is empty":                  "",
		"not a file that":              "name,score\n",
		"its format, 2, needs a newer": strings.Replace(text, `"format":1`, `"format":2`, 1),
		"its first line is not":        strings.Replace(text, `"format":1`, `"format":"1"`, 1),
		"cut short":                    strings.Join(lines[:4], ""),
		"it has 2 records":             strings.Replace(text, lines[2], "", 1),
		"line 3 is not a record":       strings.Replace(text, lines[2], "<<<<<<< HEAD\n", 1),
		"checksum does not match":      strings.Replace(text, "true", "false", 1),
		"line 6 comes after its end":   text + text,
		"line 2 is too long":           lines[0] + strings.Repeat("\x00", longestLine),
	} {
		if _, err := itemsOf(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoCutAndNoChangedByteGivesOtherRecords(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	text := strings.TrimSpace(fixture(t))
	for at := range len(text) {
		if _, err := itemsOf(text[:at]); err == nil {
			t.Errorf("cut to %d bytes, it is read", at)
		}
		changed := bytes.Clone([]byte(text))
		changed[at] ^= 1
		if _, err := itemsOf(string(changed)); err == nil {
			t.Errorf("with byte %d changed, it is read", at)
		}
	}
}
