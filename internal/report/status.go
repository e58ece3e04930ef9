// Package report holds the JSON that --json prints and the web API serves. A
// field is never left out for being zero, and a list is never null.
package report

// Status is the verdict that every report carries.
type Status string

// The statuses of a Sudoku, of a sliding-tile board, and of both.
const (
	Unique  Status = "unique"
	Several Status = "several"
	None    Status = "none"

	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"

	Invalid Status = "invalid"
	Timeout Status = "timeout"
)

// list returns a slice that is written as [] when empty.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// reason returns the text of an error, or "" for none.
func reason(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
