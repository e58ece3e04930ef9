package sudoku

import (
	"context"
	"fmt"
	"iter"

	"github.com/ninefold/ninefold/sudoku/internal/solver"
)

// Solve solves a puzzle and proves that its solution is the only one.
//
// If there is none, the error is ErrNoSolution, as a *ConflictError if givens
// clash. If there are several, Solve returns the smallest in reading order, which
// is the one that plain backtracking finds first, together with
// ErrSeveralSolutions; on a large grid that may be ErrSmallestUnproven.
func Solve(ctx context.Context, g Grid) (Grid, error) {
	solution, n, smallest, err := solver.Solve(ctx, g.puzzle())
	if err != nil {
		return Grid{}, err
	}
	if n > 1 && !smallest {
		return Grid{solution}, ErrSmallestUnproven
	}
	return Grid{solution}, verdict(g.puzzle(), n)
}

// Count returns the number of solutions, or limit if there are at least so many.
// The limit must be at least 1. A count of 0 is no error.
func Count(ctx context.Context, g Grid, limit int) (int, error) {
	if err := checkLimit(limit); err != nil {
		return 0, err
	}
	n, _, err := solver.Count(ctx, g.puzzle(), limit)
	return n, err
}

// Solutions yields every solution, smallest in reading order first. It yields an
// error, as its last value, only if the context ends.
func Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		for solution, err := range solver.Solutions(ctx, g.puzzle()) {
			if !yield(Grid{solution}, err) {
				return
			}
		}
	}
}

func checkLimit(limit int) error {
	if limit < 1 {
		return fmt.Errorf("the limit must be at least 1, not %d", limit)
	}
	return nil
}
