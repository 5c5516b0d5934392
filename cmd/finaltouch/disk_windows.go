package main

import "golang.org/x/sys/windows"

func freeSpace(folder string) (bytes uint64, err error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &bytes, nil, nil)
	}
	return bytes, err
}
