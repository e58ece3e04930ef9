package report

import (
	"encoding/json"
	"errors"

	"github.com/ninefold/ninefold/sudoku"
)

// SudokuMinimize is the report of "sudoku minimize".
type SudokuMinimize struct {
	Sudoku
	Rules     json.RawMessage `json:"rules"`
	Minimized string          `json:"minimized"` // in line form
	Clues     int             `json:"clues"`     // that are left
	Removed   int             `json:"removed"`
	Proven    bool            `json:"proven"` // that no more can be removed
}

// NewSudokuMinimize reports what sudoku.Minimize returned.
func NewSudokuMinimize(record sudoku.Record, minimal sudoku.Grid, err error) SudokuMinimize {
	proven := err == nil
	if errors.Is(err, sudoku.ErrMinimalUnproven) {
		err = nil
	}
	r := SudokuMinimize{Sudoku: NewSudoku(record.Grid, err), Rules: json.RawMessage("{}"), Proven: proven}
	r.Locate(record)
	if r.Status != Invalid {
		r.Rules = rulesInJSON(record.Grid)
	}
	if err == nil {
		r.Minimized, r.Clues, r.Removed = minimal.String(), minimal.Clues(), record.Grid.Clues()-minimal.Clues()
	}
	return r
}
