package botsim

import (
	"image"
	_ "image/jpeg" // the formats that a photo may have
	_ "image/png"
	"strconv"
	"strings"

	"github.com/go-telegram/bot/models"
)

const (
	maxPhotoBytes = 10 << 20
	maxPhotoSides = 10000 // width + height
	maxPhotoRatio = 20

	// A file id works for this many later uploads, so that memory is bounded.
	photosKept = 256
)

// attachPhoto gives m the photo that source names: an upload, or a file id.
func (s *Sim) attachPhoto(m *Message, r *request, source string) *Error {
	name, isUpload := strings.CutPrefix(source, "attach://")
	photo, found := r.files[name]
	if !isUpload {
		photo, found = s.photos[source]
	}
	if !found {
		return BadRequest("wrong file identifier/HTTP URL specified")
	}
	if refusal := checkPhoto(photo); refusal != nil {
		return refusal
	}
	m.PhotoID = source
	m.photo = photo
	if isUpload {
		s.last.photo++
		m.PhotoID = photoID(s.last.photo)
		s.photos[m.PhotoID] = photo
		delete(s.photos, photoID(s.last.photo-photosKept))
	}
	return nil
}

// ForgetPhotos makes Telegram refuse every file id that it has given so far.
// The messages keep their photos.
func (s *Sim) ForgetPhotos() {
	defer s.lock()()
	clear(s.photos)
}

func photoID(n int) string { return "photo" + strconv.Itoa(n) }

// checkPhoto reads the header only: decoding would slow a simulation down.
func checkPhoto(photo string) *Error {
	size, _, err := image.DecodeConfig(strings.NewReader(photo))
	long := max(size.Width, size.Height)
	short := min(size.Width, size.Height)
	switch {
	case photo == "":
		return BadRequest("file must be non-empty")
	case len(photo) > maxPhotoBytes:
		return BadRequest("file is too big for a photo")
	case err != nil:
		return BadRequest("IMAGE_PROCESS_FAILED")
	case long+short > maxPhotoSides || long > short*maxPhotoRatio:
		return BadRequest("PHOTO_INVALID_DIMENSIONS")
	}
	return nil
}

// PhotoSize returns the photo's width and height in pixels, or zeros for a text.
func (m Message) PhotoSize() (width, height int) {
	size, _, _ := image.DecodeConfig(strings.NewReader(m.photo))
	return size.Width, size.Height
}

func wirePhoto(m Message) []models.PhotoSize {
	width, height := m.PhotoSize()
	return []models.PhotoSize{{FileID: m.PhotoID, FileUniqueID: m.PhotoID, Width: width, Height: height, FileSize: len(m.photo)}}
}

// Photo returns the photo with a file id, if it is recent or a message shows it.
func (s *Sim) Photo(id string) (photo []byte, found bool) {
	defer s.lock()()
	if recent, found := s.photos[id]; found {
		return []byte(recent), true
	}
	for _, chat := range s.chats {
		for _, m := range chat.messages {
			if m.PhotoID == id && id != "" {
				return m.Photo(), true
			}
		}
	}
	return nil, false
}
