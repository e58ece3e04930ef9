package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/ninefold/ninefold/sudoku"
)

// releaseVersion is set by the linker in release archives.
var releaseVersion string

// version is what --version prints after the command's name.
func version() string {
	name := releaseVersion
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (kernel %s, %s, %s/%s)", name, sudoku.Kernel(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
