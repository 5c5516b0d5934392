package screen

import (
	"fmt"
	"sync"

	"finaltouch/game"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// Draw turns a scene into a photo.
type Draw func(picture.Scene) ([]byte, error)

var banner = &deliver.Picture{Key: "banner", Draw: picture.Banner}

// studio gives all the messages of a table that speak one language the same picture.
type studio struct {
	draw  Draw
	drawn map[words.Language]*deliver.Picture
}

func newStudio(draw Draw) *studio {
	return &studio{draw: draw, drawn: map[words.Language]*deliver.Picture{}}
}

// position returns the picture of a game under way or of its result, or nil if there is none.
func (s *studio) position(p *public) *deliver.Picture {
	if !p.Playing() && !p.Board.Over() {
		return nil
	}
	if s.drawn[p.language] == nil {
		scene := p.scene(p.Board)
		scene.RoundEnded = p.RoundEnded
		scene.Rounds = p.Rounds
		draw := s.draw
		if p.hasChampion() {
			draw = p.drawChampion
		}
		s.drawn[p.language] = p.pictureOf(scene, draw)
	}
	return s.drawn[p.language]
}

func (p *public) drawChampion(final picture.Scene) ([]byte, error) {
	return picture.Champion(final, p.Place.Title, p.EndedAt.In(p.Settings.Location(table.Preferences{})))
}

// scene shows a board with this table's names.
func (p *public) scene(board game.Board) picture.Scene {
	scene := picture.Scene{Board: board, Language: p.language}
	for seat := range p.Seats {
		scene.Names[seat] = p.seatName(seat)
	}
	return scene
}

func (p *public) pictureOf(scene picture.Scene, draw Draw) *deliver.Picture {
	return &deliver.Picture{
		// The digest misses what a board keeps to itself, which is the same within one game and turn.
		Key:  deliver.Digest([]any{p.ID, scene.Board, scene.Names, scene.Language, scene.RoundEnded}),
		Draw: sync.OnceValues(func() ([]byte, error) { return draw(scene) }),
	}
}

func storyPicture(l words.Language, e game.Event) *deliver.Picture {
	return &deliver.Picture{
		Key:  deliver.Digest([]any{"story", l, e.Painting, e.Ruined()}),
		Draw: func() ([]byte, error) { return picture.Story(l, e.Painting, e.Ruined()) },
	}
}

func rulesPicture(l words.Language) *deliver.Picture {
	return &deliver.Picture{
		Key:  fmt.Sprint("rules/", l.OrDefault()),
		Draw: sync.OnceValues(func() ([]byte, error) { return picture.Rules(l) }),
	}
}

func galleryPicture(l words.Language, done game.Collection) *deliver.Picture {
	return &deliver.Picture{
		Key:  fmt.Sprint("gallery/", l.OrDefault(), "/", uint32(done)),
		Draw: func() ([]byte, error) { return picture.Collection(l, done) },
	}
}
