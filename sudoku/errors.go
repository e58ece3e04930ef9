package sudoku

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// The verdicts on a puzzle that does not have exactly one solution. Test for
// them with errors.Is.
var (
	ErrNoSolution       = errors.New("no solution")
	ErrSeveralSolutions = errors.New("several solutions")
)

// ErrSmallestUnproven is the ErrSeveralSolutions of a large grid whose smallest
// solution is out of reach. The solution that comes with it is the same every time.
var ErrSmallestUnproven error = unprovenError{}

type unprovenError struct{}

func (unprovenError) Error() string { return "several solutions, and the smallest is out of reach" }
func (unprovenError) Unwrap() error { return ErrSeveralSolutions }

// Conflict is two cells that hold the same digit but may not.
type Conflict struct {
	Cells [2]Cell `json:"cells"`
	Digit int     `json:"digit"`
}

// String says what clashes, such as "r1c1 and r1c2 are both 1".
func (c Conflict) String() string {
	return fmt.Sprintf("%v and %v are both %d", c.Cells[0], c.Cells[1], c.Digit)
}

// ConflictError is the ErrNoSolution of a puzzle whose givens clash.
type ConflictError struct {
	Conflicts []Conflict // every clashing pair, in reading order
}

// Error names the first few conflicts.
func (e *ConflictError) Error() string {
	const mostNamed = 3
	var named []string
	for _, conflict := range e.Conflicts[:min(len(e.Conflicts), mostNamed)] {
		named = append(named, conflict.String())
	}
	if rest := len(e.Conflicts) - len(named); rest > 0 {
		named = append(named, fmt.Sprintf("and %d more", rest))
	}
	return fmt.Sprintf("%v: %s", ErrNoSolution, strings.Join(named, "; "))
}

// Unwrap returns ErrNoSolution.
func (e *ConflictError) Unwrap() error { return ErrNoSolution }

func conflictsOf(p board.Puzzle) []Conflict {
	var conflicts []Conflict
	for _, pair := range p.Clashes() {
		cells := [2]Cell{cellAt(p.Rules.Size, pair[0]), cellAt(p.Rules.Size, pair[1])}
		conflicts = append(conflicts, Conflict{Cells: cells, Digit: p.Digit(pair[0])})
	}
	return conflicts
}

// verdict returns the error for a puzzle with so many solutions: nil for one.
func verdict(p board.Puzzle, solutions int) error {
	switch {
	case solutions == 1:
		return nil
	case solutions > 1:
		return ErrSeveralSolutions
	}
	if conflicts := conflictsOf(p); conflicts != nil {
		return &ConflictError{Conflicts: conflicts}
	}
	return ErrNoSolution
}
