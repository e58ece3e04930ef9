// Package solver sends each puzzle to the engine that suits it: classic 9×9 to
// the kernel, and everything else to the general engine.
package solver

import (
	"context"
	"iter"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/general"
	"github.com/ninefold/ninefold/sudoku/internal/kernel"
)

// Count returns the number of solutions up to a limit and, if there is just one,
// that solution.
func Count(ctx context.Context, p board.Puzzle, limit int) (n int, only board.Puzzle, err error) {
	if err := ctx.Err(); err != nil {
		return 0, only, err
	}
	if !p.Rules.IsClassic() {
		return general.Count(ctx, p, limit)
	}
	s := kernel.Borrow()
	defer s.Release()
	var grid kernel.Grid
	if n, err = s.CountOne(ctx, p, limit, &grid); n == 1 {
		only = puzzleOf(&grid)
	}
	return n, only, err
}

// Solve returns a solution and whether there are 0, 1 or (at least) 2. Of
// several it is the smallest in reading order, unless that is out of reach.
func Solve(ctx context.Context, p board.Puzzle) (solution board.Puzzle, n int, smallest bool, err error) {
	if err := ctx.Err(); err != nil {
		return solution, 0, false, err
	}
	if !p.Rules.IsClassic() {
		return general.Solve(ctx, p)
	}
	s := kernel.Borrow()
	defer s.Release()
	var grid kernel.Grid
	if n, err = s.SolveOne(ctx, p, &grid); n > 0 {
		solution = puzzleOf(&grid)
	}
	return solution, n, true, err
}

// Solutions yields the solutions in reading order. An error ends the sequence.
func Solutions(ctx context.Context, p board.Puzzle) iter.Seq2[board.Puzzle, error] {
	if !p.Rules.IsClassic() {
		return general.Solutions(ctx, p)
	}
	return func(yield func(board.Puzzle, error) bool) {
		s := kernel.Borrow()
		defer s.Release()
		for grid, err := range s.Solutions(ctx, p) {
			// The caller may take long over each solution, so the search's own polling is too rare.
			if err != nil || ctx.Err() != nil {
				yield(board.Puzzle{}, ctx.Err())
				return
			}
			if !yield(puzzleOf(grid), nil) {
				return
			}
		}
	}
}

func puzzleOf(grid *kernel.Grid) board.Puzzle {
	return board.Puzzle{Rules: board.Classic(), Cells: string(grid[:])}
}
