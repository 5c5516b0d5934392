package bolt

import (
	"bytes"
	"encoding/binary"
	"time"

	"finaltouch/persistence"
)

// A stored value is a revision, a due time and an expiry, a word each, then the data.
const word = 8

// encodeKey puts the partition's length first, so that no partition is a prefix of another.
func encodeKey(key persistence.Key) []byte {
	encoded := binary.AppendUvarint(nil, uint64(len(key.Partition)))
	return append(encoded, key.Partition+key.Name...)
}

func decodeKey(encoded []byte) persistence.Key {
	length, start := binary.Uvarint(encoded)
	parts := string(encoded[start:])
	return persistence.Key{Partition: parts[:length], Name: parts[length:]}
}

func encodeItem(item persistence.Item) []byte {
	value := make([]byte, 0, 3*word+len(item.Data))
	value = binary.BigEndian.AppendUint64(value, uint64(item.Revision))
	value = appendTime(value, item.Due)
	value = appendTime(value, wholeSeconds(item.Expires))
	return append(value, item.Data...)
}

func decodeItem(key persistence.Key, value []byte) persistence.Item {
	if value == nil {
		return persistence.Item{Key: key}
	}
	return persistence.Item{
		Key:      key,
		Revision: int64(binary.BigEndian.Uint64(value)),
		Due:      decodeTime(value[word:]),
		Expires:  decodeTime(value[2*word:]),
		Data:     bytes.Clone(value[3*word:]), // bbolt's bytes last only as long as the transaction
	}
}

const signBit = 1 << 63

// appendTime writes milliseconds with the sign bit flipped, so that bytes sort as times do.
func appendTime(to []byte, t time.Time) []byte {
	return binary.BigEndian.AppendUint64(to, uint64(t.UnixMilli())^signBit)
}

func decodeTime(from []byte) time.Time {
	milliseconds := int64(binary.BigEndian.Uint64(from) ^ signBit)
	return time.UnixMilli(milliseconds).UTC()
}

func wholeSeconds(t time.Time) time.Time { return t.Truncate(time.Second) }
