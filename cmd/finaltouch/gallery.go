package main

import (
	"fmt"

	"finaltouch/handler/gallery"
)

type galleryCommand struct {
	Out string `required:"" placeholder:"DIR" help:"The folder to write to. It is created if need be."`
}

func (c *galleryCommand) Run() error {
	if err := gallery.Write(c.Out); err != nil {
		return fmt.Errorf("writing the gallery to %q: %w", c.Out, err)
	}
	fmt.Printf("Wrote every painting bare, finished and ruined, with contact-sheet.jpg and paintings.jpg, to %s\n", c.Out)
	return nil
}
