package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"finaltouch/persistence"
)

const soundItems = 60

// soundFile returns the bytes of a database with some pages of every kind.
func soundFile(t *testing.T) []byte {
	s := openTemp(t)
	for n := range soundItems {
		game := item(fmt.Sprint(n))
		game.Data, game.Due = bytes.Repeat([]byte("1"), 300), noon
		check(t, s.Commit(t.Context(), game))
	}
	sound, err := os.ReadFile(s.db.Path())
	check(t, err)
	return sound
}

// refusedOrWhole holds that a file is either refused and untouched, or works in full.
func refusedOrWhole(t *testing.T, what string, content []byte) (refused bool) {
	path := filepath.Join(t.TempDir(), "games.db")
	check(t, os.WriteFile(path, content, 0o600))
	s, err := Open(path)
	if err != nil {
		after, _ := os.ReadFile(path)
		if !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), "\n") || !bytes.Equal(after, content) {
			t.Errorf("%s: %v; unchanged: %v", what, err, bytes.Equal(after, content))
		}
		return true
	}
	defer func() { check(t, s.Close()) }()
	s.db.NoSync = true
	items, err := s.List(t.Context(), "p")
	if check(t, err); len(items) != soundItems {
		t.Errorf("%s: it opened with %d items", what, len(items))
	}
	check(t, s.Commit(t.Context(), items...))
	return false
}

func TestDamagedFileIsRefusedAndLeftAsItIs(t *testing.T) {
	sound, page := soundFile(t), os.Getpagesize()
	if refusedOrWhole(t, "sound", sound) || !refusedOrWhole(t, "all zeros", make([]byte, len(sound))) {
		t.Error("a sound file must open, and a zeroed one must not")
	}
	for _, size := range []int{1, 100, page, 2 * page, 3 * page, 4 * page, 5*page + 7} {
		if !refusedOrWhole(t, fmt.Sprint("cut to ", size), sound[:size]) {
			t.Errorf("cut to %d bytes, it opened", size)
		}
	}
	noise := rand.NewChaCha8([32]byte{})
	for at := 0; at < len(sound); at += page {
		spoilt := bytes.Clone(sound)
		clear(spoilt[at : at+page])
		refusedOrWhole(t, fmt.Sprint("zeros at ", at), spoilt)
		_, _ = noise.Read(spoilt[at : at+page])
		refusedOrWhole(t, fmt.Sprint("noise at ", at), spoilt)
	}
}

func TestCheckTellsAnOpenFileFromAClosedOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	if _, err := OpenReadOnly(path); !errors.Is(err, os.ErrNotExist) || !errors.Is(Check(path), os.ErrNotExist) {
		t.Errorf("with no file: %v", err)
	}
	s, err := Open(path)
	check(t, err)
	if err := Check(path); !errors.Is(err, ErrLocked) {
		t.Errorf("while open: %v", err)
	}
	check(t, s.Commit(t.Context(), item("a")))
	check(t, s.Close())
	check(t, Check(path))

	s, err = OpenReadOnly(path)
	check(t, err)
	defer func() { check(t, s.Close()) }()
	if found, err := s.Get(t.Context(), persistence.Key{Partition: "p", Name: "a"}); err != nil || found.Revision != 1 || s.Commit(t.Context(), found) == nil {
		t.Errorf("read-only: %v, %v", found, err)
	}
}
