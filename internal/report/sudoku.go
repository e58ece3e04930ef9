package report

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/sudoku"
)

// Sudoku is what every report on a Sudoku starts with.
type Sudoku struct {
	Status Status `json:"status"`
	Puzzle string `json:"puzzle"` // in line form; empty if invalid
	Line   int    `json:"line"`   // where it starts in its input, or 0
	Label  string `json:"label"`
	Error  string `json:"error"` // why there is no answer, if there is none
}

// SudokuStatus returns the verdict that an error of package sudoku stands for.
func SudokuStatus(err error) Status {
	switch {
	case err == nil:
		return Unique
	case errors.Is(err, sudoku.ErrSeveralSolutions):
		return Several
	case errors.Is(err, sudoku.ErrNoSolution):
		return None
	case errors.Is(err, context.DeadlineExceeded):
		return Timeout
	}
	return Invalid
}

// NewSudoku starts the report on a puzzle whose handling ended with err.
func NewSudoku(puzzle sudoku.Grid, err error) Sudoku {
	head := Sudoku{Status: SudokuStatus(err), Error: reason(err)}
	if head.Status == Timeout {
		head.Error = "the time limit ended the search"
	}
	if head.Status != Invalid {
		head.Puzzle = puzzle.String()
	}
	return head
}

// Locate gives a report the line and label of the record that it is about.
func (s *Sudoku) Locate(record sudoku.Record) { s.Line, s.Label = record.Line, record.Label }
