package sudoku

import (
	"context"
	"errors"

	"github.com/ninefold/ninefold/sudoku/internal/generate"
)

// ErrMinimalUnproven comes with a puzzle that has the right solution, and no
// other, but may still have a clue to spare.
var ErrMinimalUnproven = errors.New("not proven minimal: some clues were kept because testing them is out of reach")

// MinimizeOptions are the options of Minimize.
type MinimizeOptions struct {
	// Symmetry, which the clues must already have, is kept: a clue is removed only
	// together with its images.
	Symmetry Symmetry
}

// Minimize removes clues from a puzzle, or from a full grid, until each one left
// is needed for the solution to be unique. The rules and pencil marks stay. The
// result is always the same, and need not have the fewest clues possible.
//
// The error is ErrNoSolution or ErrSeveralSolutions unless the puzzle has one
// solution. Above 16×16, and for killers above 12×12, the result may come with
// ErrMinimalUnproven.
func Minimize(ctx context.Context, g Grid, opts MinimizeOptions) (Grid, error) {
	symmetry, err := opts.Symmetry.moves()
	if err != nil {
		return Grid{}, err
	}
	p := g.puzzle()
	solution, err := onlySolution(ctx, p)
	if err != nil {
		return Grid{}, err
	}
	minimal, proven, err := generate.Minimize(ctx, generate.Puzzle{Puzzle: p, Solution: solution}, symmetry)
	if err == nil && !proven {
		err = ErrMinimalUnproven
	}
	return Grid{minimal}, err
}
