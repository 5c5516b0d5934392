package bolt

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"finaltouch/persistence"
)

// layout1 is a file with one item, as the first release wrote it. It must never be changed.
var layout1 = map[string][2]string{
	"items":  {"\x06game/agame", "\x00\x00\x00\x00\x00\x00\x00\x01\x80\x00\x01\xb8\xdd\x58\xe2\x00\x80\x00\x01\xb8\xdd\x8f\xd0\x80{}"},
	"due":    {"\x80\x00\x01\xb8\xdd\x58\xe2\x00\x06game/agame", ""},
	"expiry": {"\x80\x00\x01\xb8\xdd\x8f\xd0\x80\x06game/agame", ""},
}

// openWritten opens a file of that content, stamped with a layout's version.
func openWritten(t *testing.T, version uint64) (*Store, error) {
	path := filepath.Join(t.TempDir(), "old.db")
	db, err := bbolt.Open(path, 0o600, nil)
	check(t, err)
	check(t, db.Update(func(tx *bbolt.Tx) error {
		for name, entry := range layout1 {
			bucket, err := tx.CreateBucket([]byte(name))
			check(t, err)
			check(t, bucket.Put([]byte(entry[0]), []byte(entry[1])))
		}
		return tx.Bucket([]byte("items")).SetSequence(version)
	}))
	check(t, db.Close())
	return Open(path)
}

func TestTheFirstLayoutOpens(t *testing.T) {
	s, err := openWritten(t, 1)
	check(t, err)
	defer func() { check(t, s.Close()) }()
	want := persistence.Item{
		Key: persistence.Key{Partition: "game/a", Name: "game"}, Revision: 1, Data: []byte("{}"), Due: noon, Expires: noon.Add(time.Hour),
	}
	found, err := s.Get(t.Context(), want.Key)
	check(t, err)
	if !reflect.DeepEqual(found, want) || due(t, s, noon) != "game" {
		t.Errorf("got %+v", found)
	}
	if dueAfterADay(t, s, noon) != "" {
		t.Error("it does not expire")
	}
}

func TestANewerLayoutIsRefused(t *testing.T) {
	if _, err := openWritten(t, layout+1); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("got %v", err)
	}
}
