// Package version names the running build.
package version

import "runtime/debug"

// tag is set by a release build, with -ldflags "-X finaltouch/handler/internal/version.tag=v1.2.3".
var tag string

// String is the release's tag, or else what the Go tool stamped into the binary:
// the commit's time and hash, or "(devel)" for a build made without version control.
func String() string {
	if tag != "" {
		return tag
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(unknown)"
}
