// Package gallery writes the game's paintings to files, to be looked over.
package gallery

import (
	"os"
	"path/filepath"

	"finaltouch/game"
	"finaltouch/handler/internal/picture"
)

// Write puts in dir, which it creates if need be, every painting as
// ID-bare.jpg, ID-finished.jpg and ID-ruined.jpg, all of those together as
// contact-sheet.jpg, and the finished ones as paintings.jpg. It replaces files of
// those names and leaves others alone.
func Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	save := func(name string, jpeg []byte) error {
		return os.WriteFile(filepath.Join(dir, name+".jpg"), jpeg, 0o644)
	}
	for m := range game.Masterpieces {
		for _, stage := range []picture.Stage{picture.Bare, picture.Finished, picture.Ruined} {
			jpeg, err := picture.Painting(m, stage)
			if err != nil {
				return err
			}
			if err := save(m.String()+"-"+string(stage), jpeg); err != nil {
				return err
			}
		}
	}
	wall, err := picture.Wall()
	if err != nil {
		return err
	}
	if err := save("paintings", wall); err != nil {
		return err
	}
	sheet, err := picture.ContactSheet("en")
	if err != nil {
		return err
	}
	return save("contact-sheet", sheet)
}
