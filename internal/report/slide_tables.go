package report

import "github.com/ninefold/ninefold/slide"

// The statuses of a search table.
const (
	Usable   Status = "usable"
	Unusable Status = "unusable"
)

// SlideTable is the report of "tables list" and "tables build" on one file.
type SlideTable struct {
	Status Status `json:"status"`
	Size   string `json:"size"` // such as "4x4"
	Tiles  int    `json:"tiles"`
	Bytes  int64  `json:"bytes"`
	Path   string `json:"path"`
}

// NewSlideTable describes a table.
func NewSlideTable(t slide.Table) SlideTable {
	r := SlideTable{Status: Unusable, Size: t.Size.String(), Tiles: t.Tiles, Bytes: t.Bytes, Path: t.Path}
	if t.Usable {
		r.Status = Usable
	}
	return r
}
