package reply

import (
	"context"

	"finaltouch/handler/internal/deliver"
	"finaltouch/handler/internal/records"
)

// The id of a picture that never changes is stored, so that a new process need not upload
// it again. Errors are ignored here, since a failure costs only that upload.

// recallPhoto gives the courier a picture's stored id, and returns that, or "".
func (s *Sender) recallPhoto(ctx context.Context, picture *deliver.Picture) (id string) {
	jpeg, err := picture.Draw()
	if err != nil {
		return ""
	}
	_ = s.Transact(ctx, func(tx *records.Tx) error {
		photo, err := tx.Photo(ctx, picture.Key)
		if err == nil && photo.Sum == deliver.Digest(jpeg) {
			id = photo.ID
		}
		return err
	})
	s.Courier.Remember(picture.Key, id)
	return id
}

// storePhoto stores the id that a picture has once it is sent, if that is a new one.
func (s *Sender) storePhoto(ctx context.Context, picture *deliver.Picture, stored string) {
	id := s.Courier.PhotoID(picture.Key)
	jpeg, err := picture.Draw()
	if err != nil || id == "" || id == stored {
		return
	}
	_ = s.Transact(ctx, func(tx *records.Tx) error {
		photo, err := tx.Photo(ctx, picture.Key)
		if err != nil {
			return err
		}
		photo.ID = id
		photo.Sum = deliver.Digest(jpeg)
		tx.Put(photo)
		return nil
	})
}
