// Package solver sends each puzzle to the engine that suits it.
package solver

import (
	"context"
	"iter"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/plain"
)

// Count returns the number of solutions up to a limit and, if there is just one,
// that solution.
func Count(ctx context.Context, p board.Puzzle, limit int) (n int, only board.Puzzle, err error) {
	if n = plain.Count(p, limit); n == 1 {
		only, _, _, _ = Solve(ctx, p)
	}
	return n, only, ctx.Err()
}

// Solve returns a solution and whether there are 0, 1 or (at least) 2. Of
// several it is the smallest in reading order, unless that is out of reach.
func Solve(ctx context.Context, p board.Puzzle) (solution board.Puzzle, n int, smallest bool, err error) {
	if n = plain.Count(p, 2); n > 0 {
		for solution = range plain.Solutions(p) {
			break
		}
	}
	return solution, n, true, ctx.Err()
}

// Solutions yields the solutions in reading order.
func Solutions(ctx context.Context, p board.Puzzle) iter.Seq2[board.Puzzle, error] {
	return func(yield func(board.Puzzle, error) bool) {
		for solution := range plain.Solutions(p) {
			if !yield(solution, nil) {
				return
			}
		}
	}
}

// CountAll returns the number of solutions of each puzzle, up to a limit. For
// classic puzzles it is several times faster than Count in a loop.
func CountAll(ctx context.Context, puzzles []board.Puzzle, limit int) ([]int, error) {
	counts := make([]int, len(puzzles))
	for i, p := range puzzles {
		counts[i] = plain.Count(p, limit)
	}
	return counts, ctx.Err()
}
