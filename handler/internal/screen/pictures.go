package screen

import (
	"fmt"
	"sync"

	"finaltouch/game"
	"finaltouch/game/puzzle"
	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/table"
	"finaltouch/handler/internal/words"
)

// Draw turns a scene into a photo.
type Draw func(picture.Scene) ([]byte, error)

var banner = &deliver.Picture{Key: "banner", Draw: picture.Banner}

// pictureCache gives all the messages of a table that speak one language the same picture.
type pictureCache struct {
	draw  Draw
	drawn map[words.Language]*deliver.Picture
}

func newPictureCache(draw Draw) *pictureCache {
	return &pictureCache{draw: draw, drawn: map[words.Language]*deliver.Picture{}}
}

// position returns the picture of a game under way or of its result, or nil if there is none.
func (s *pictureCache) position(v *voice) *deliver.Picture {
	if !v.table.Playing() && !v.table.Board.Over() {
		return nil
	}
	if s.drawn[v.language] == nil {
		scene := sceneOf(v, v.table.Board)
		scene.RoundEnded = v.table.RoundEnded
		scene.Rounds = v.table.Rounds
		draw := s.draw
		wins := winsView{v}
		if wins.hasChampion() {
			draw = func(final picture.Scene) ([]byte, error) { return drawChampion(v, final) }
		}
		s.drawn[v.language] = pictureOf(v, scene, draw)
	}
	return s.drawn[v.language]
}

func drawChampion(v *voice, final picture.Scene) ([]byte, error) {
	zone := v.table.Settings.Location(table.Preferences{})
	return picture.Champion(final, v.table.Place.Title, v.table.EndedAt.In(zone))
}

// sceneOf shows a board with this table's names.
func sceneOf(v *voice, board game.Board) picture.Scene {
	scene := picture.Scene{Board: board, Language: v.language}
	for seat := range v.table.Seats {
		scene.Names[seat] = v.seatName(seat)
	}
	return scene
}

func pictureOf(v *voice, scene picture.Scene, draw Draw) *deliver.Picture {
	return &deliver.Picture{
		// The digest misses what a board keeps to itself, which is the same within one game and turn.
		Key:  deliver.Digest([]any{v.table.ID, scene.Board, scene.Names, scene.Language, scene.RoundEnded}),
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

func puzzlePicture(l words.Language, position puzzle.Position) *deliver.Picture {
	return &deliver.Picture{
		Key:  deliver.Digest([]any{"puzzle", l.OrDefault(), position}),
		Draw: func() ([]byte, error) { return picture.Puzzle(l, position) },
	}
}
