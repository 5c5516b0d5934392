//go:build !race

// The race detector has nothing to find here, and would take a minute over it.

package gallery

import (
	"bytes"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"finaltouch/game"
)

func TestWrite(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if err := Write(dir); err != nil {
		t.Fatal(err)
	}
	names := []string{"contact-sheet", "paintings"}
	for m := range game.Masterpieces {
		names = append(names, m.String()+"-bare", m.String()+"-finished", m.String()+"-ruined")
	}
	seen := map[string]string{}
	for _, name := range names {
		file, err := os.ReadFile(filepath.Join(dir, name+".jpg"))
		if err == nil {
			_, err = jpeg.DecodeConfig(bytes.NewReader(file))
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if twin, found := seen[string(file)]; found {
			t.Errorf("%s is the same as %s", name, twin)
		}
		seen[string(file)] = name
	}
	if err := Write(filepath.Join(dir, "contact-sheet.jpg")); err == nil {
		t.Error("a file was accepted as the folder")
	}
}
