// Package kernel solves classic 9×9 puzzles.
package kernel

import (
	"context"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/plain"
)

// Grid is a 9×9 grid in line form: '1' to '9', and '.' for a blank.
type Grid = [81]byte

// Solver holds the scratch space of one goroutine.
type Solver struct{}

// New returns a solver that uses the best code for this CPU. Keep and reuse it.
func New() *Solver { return new(Solver) }

// Count sets counts[i] to the number of solutions of grids[i], up to limit.
// Unless solutions is nil, solutions[i] gets one of them if there are any; which
// of several depends on the CPU.
func (s *Solver) Count(ctx context.Context, grids []Grid, limit int, counts []int, solutions []Grid) error {
	for i := range grids {
		p := board.Puzzle{Rules: board.Classic(), Cells: string(grids[i][:])}
		if counts[i] = plain.Count(p, limit); counts[i] > 0 && solutions != nil {
			for solution := range plain.Solutions(p) {
				copy(solutions[i][:], solution.Cells)
				break
			}
		}
	}
	return ctx.Err()
}

// Needed sets needed[i] to whether grids[i] has a solution once its clue in
// cells[i] is replaced by "any other digit". If the grid has one solution, that
// is whether the clue is needed for it to be the only one.
func (s *Solver) Needed(ctx context.Context, grids []Grid, cells []uint8, needed []bool) error {
	for i := range grids {
		p := board.Puzzle{Rules: board.Classic(), Cells: string(grids[i][:])}
		cell := int(cells[i])
		masks := p.Masks()
		masks[cell] = ^masks[cell]
		needed[i] = plain.Count(p.With(cell, 0).WithMarks(masks), 1) > 0
	}
	return ctx.Err()
}
