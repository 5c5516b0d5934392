package botsim

import "github.com/go-telegram/bot/models"

// Attachment is what a person's message holds in place of a plain text.
type Attachment string

// The attachments. Only the first four can have a caption.
const (
	Photo    Attachment = "photo"
	Video    Attachment = "video"
	Document Attachment = "document"
	Voice    Attachment = "voice"
	Sticker  Attachment = "sticker"
	Dice     Attachment = "dice"
	Location Attachment = "location"
)

func (a Attachment) takesText() bool { return a != Sticker && a != Dice && a != Location }

// addTo describes the attachment to the bot. There is no file behind it.
func (a Attachment) addTo(wire *models.Message) {
	const file = "attachment"
	switch a {
	case Photo:
		wire.Photo = []models.PhotoSize{{FileID: file, FileUniqueID: file, Width: 1280, Height: 960}}
	case Video:
		wire.Video = &models.Video{FileID: file, FileUniqueID: file, Width: 1280, Height: 720, Duration: 5}
	case Document:
		wire.Document = &models.Document{FileID: file, FileUniqueID: file}
	case Voice:
		wire.Voice = &models.Voice{FileID: file, FileUniqueID: file, Duration: 5}
	case Sticker:
		wire.Sticker = &models.Sticker{FileID: file, FileUniqueID: file, Type: "regular", Width: 512, Height: 512, Emoji: "👍"}
	case Dice:
		wire.Dice = &models.Dice{Emoji: "🎲", Value: 4}
	case Location:
		wire.Location = &models.Location{Latitude: 55.74, Longitude: 37.62}
	}
}
