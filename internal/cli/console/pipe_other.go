//go:build !linux

package console

import "os"

// widenPipe does nothing, as only Linux lets a pipe's buffer be set.
func widenPipe(*os.File) {}
