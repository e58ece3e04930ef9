package report

import (
	"errors"

	"github.com/ninefold/ninefold/sudoku"
)

// SudokuSolve is the report of "sudoku solve".
type SudokuSolve struct {
	Sudoku
	Solution string `json:"solution"`
	// Smallest is whether no other solution comes before this one in reading order.
	Smallest  bool              `json:"smallest"`
	Conflicts []sudoku.Conflict `json:"conflicts"`
}

// SudokuSolutions is the report of "sudoku solve --all".
type SudokuSolutions struct {
	SudokuSolve
	Solutions []string `json:"solutions"`
	Complete  bool     `json:"complete"` // there are no others
}

// NewSudokuSolve reports what sudoku.Solve returned.
func NewSudokuSolve(puzzle, solution sudoku.Grid, err error) SudokuSolve {
	r := SudokuSolve{Sudoku: NewSudoku(puzzle, err)}
	if r.Status == Unique || r.Status == Several {
		r.Solution, r.Smallest, r.Error = solution.String(), !errors.Is(err, sudoku.ErrSmallestUnproven), ""
	}
	if clash, ok := errors.AsType[*sudoku.ConflictError](err); ok {
		r.Conflicts = clash.Conflicts
	}
	r.Conflicts = list(r.Conflicts)
	return r
}
