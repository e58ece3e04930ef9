package slide

import (
	"os"
	"path/filepath"
	"time"

	"github.com/ninefold/ninefold/slide/internal/optimal"
)

// A Cache says where search tables are kept between runs. The zero value is
// the directory $NINEFOLD_CACHE, or else "ninefold" in the user's cache
// directory, or else nowhere.
type Cache struct {
	Dir      string // a directory to use in place of the default
	Disabled bool   // keep tables in memory only
}

// Path returns the directory that c stands for, or "" if there is none.
func (c Cache) Path() string {
	if c.Disabled {
		return ""
	}
	if c.Dir != "" {
		return c.Dir
	}
	if dir := os.Getenv("NINEFOLD_CACHE"); dir != "" {
		return dir
	}
	base, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(base, "ninefold")
}

// Progress is a report on a long search for a shortest solution, or on the
// building of its tables.
type Progress struct {
	Building   bool          // tables are being built; otherwise the search is running
	Tables     string        // the tables being built or used, such as "4x4 7-8"
	TableBytes int64         // their size
	BuildTime  time.Duration // about how long the build takes on one core
	Fraction   float64       // how much of the build is done, from 0, which announces it, to 1
	LowerBound int           // no solution is shorter
	Nodes      int64         // positions examined so far
	Rate       float64       // positions examined a second
}

// engineProgress adapts a caller's progress function, which may be nil.
func engineProgress(report func(Progress)) func(optimal.Progress) {
	if report == nil {
		return nil
	}
	return func(p optimal.Progress) { report(Progress(p)) }
}
