package bolt

import (
	"syscall"

	"go.etcd.io/bbolt"
)

// releasePages unmaps what has been read of the file, which would otherwise all
// count as the process's memory. The system's cache still has the pages.
func releasePages(tx *bbolt.Tx) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), syscall.MADV_DONTNEED) // only advice
}
