package table

import (
	"bytes"
	"encoding/json"
)

// A table is stored as one flat JSON object: the fields of its place, settings, lobby,
// stories, offer and turn stand beside its own. Embedding those parts in Facts would give
// that for free, but would also hide which part each of some sixty fields belongs to.

// ownFields is a table without the methods below, which would otherwise call themselves.
type ownFields Table

type flatTable struct {
	*ownFields
	*Place
	*Settings
	*Lobby
	*Stories
	*Offer
	*Turn
}

func (t *Table) flat() flatTable {
	return flatTable{(*ownFields)(t), &t.Place, &t.Settings, &t.Lobby, &t.Stories, &t.Offer, &t.Turn}
}

// MarshalJSON writes the stored format.
func (t Table) MarshalJSON() ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // or a name of angle brackets would grow sixfold
	err := encoder.Encode(t.flat())
	return data.Bytes(), err
}

// UnmarshalJSON reads the stored format.
func (t *Table) UnmarshalJSON(data []byte) error {
	flat := t.flat()
	return json.Unmarshal(data, &flat)
}
