//go:build !linux

package bolt

import "go.etcd.io/bbolt"

// releasePages leaves it to the system to take back the file's mapped pages.
func releasePages(*bbolt.Tx) {}
