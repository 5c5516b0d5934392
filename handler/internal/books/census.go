package books

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"finaltouch/handler/internal/records"
)

// noteDeal enters a game that has just begun in the owner's figures.
func noteDeal(ctx context.Context, tx *records.Tx, c change) error {
	if !c.dealt() {
		return nil
	}
	deal, err := tx.Deal(ctx, c.after.ID)
	if err != nil {
		return err
	}
	deal.At = tx.Now()
	deal.People = nil
	for _, seat := range c.after.Seats {
		if !seat.Computer() {
			sum := sha256.Sum256(fmt.Append(nil, seat.ID))
			deal.People = append(deal.People, hex.EncodeToString(sum[:3])) // which hundreds of Telegram's ids share
		}
	}
	tx.Put(deal)
	return nil
}
