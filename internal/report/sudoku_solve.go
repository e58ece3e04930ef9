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

// NewSudoku starts the report on a puzzle whose handling ended with err. The
// caller fills in Line and Label if it has them.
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

// SudokuCount is the report of "sudoku count".
type SudokuCount struct {
	Sudoku
	Count int `json:"count"`
	// AtLimit is whether counting stopped at the limit, so that there may be more.
	AtLimit bool `json:"at_limit"`
}

// NewSudokuCount reports a count. So that the status is certain, it must have
// gone up to the limit or to 2, whichever is more.
func NewSudokuCount(puzzle sudoku.Grid, count, limit int, err error) SudokuCount {
	r := SudokuCount{Sudoku: NewSudoku(puzzle, err), Count: min(count, limit), AtLimit: count >= limit}
	if err == nil {
		r.Status = [...]Status{None, Unique, Several}[min(count, 2)]
	}
	return r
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
