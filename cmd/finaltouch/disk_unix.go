//go:build linux || darwin || freebsd

package main

import "syscall"

// freeSpace leaves out the blocks that only root may use, as a service cannot.
func freeSpace(folder string) (bytes uint64, err error) {
	var disk syscall.Statfs_t
	err = syscall.Statfs(folder, &disk)
	blocks := max(disk.Bavail, 0)                   // FreeBSD's count can be negative
	return uint64(blocks) * uint64(disk.Bsize), err //nolint:unconvert // the types differ by system
}
