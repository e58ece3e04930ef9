package sudoku

import (
	"context"
	"fmt"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// Advice is what a player should hear next: their mistakes if there are any, and
// otherwise a step. It is empty if the puzzle is solved.
type Advice struct {
	// Mistakes are the player's digits that are not those of the solution.
	Mistakes []Candidate
	// WrongMarks are the cells whose pencil marks leave out the right digit.
	WrongMarks []Cell
	// Step is the easiest next step, or nil. To give it away in stages, show its
	// Where, then its Technique's title, then its Text.
	Step *Step
}

// Solved reports whether the player has filled every cell rightly.
func (a Advice) Solved() bool { return a.Step == nil && len(a.Mistakes)+len(a.WrongMarks) == 0 }

// Hint advises a player who has got as far as position. Only its digits and pencil
// marks count, and it need not repeat the givens; for a fresh start, pass the
// puzzle twice. A cell's pencil marks are taken to be all the digits that the
// player has not ruled out there.
//
// A puzzle without exactly one solution is refused with ErrNoSolution or
// ErrSeveralSolutions.
func Hint(ctx context.Context, puzzle, position Grid) (Advice, error) {
	p, own := puzzle.puzzle(), position.puzzle()
	if size, n := p.Rules.Size, own.Rules.Size; n != size {
		return Advice{}, fmt.Errorf("the position is %dx%d, but the puzzle is %dx%d", n, n, size, size)
	}
	solution, err := onlySolution(ctx, p)
	if err != nil {
		return Advice{}, err
	}
	if advice := correct(p, own, solution); !advice.Solved() {
		return advice, nil
	}
	for step, err := range steps(ctx, overlay(p, own)) {
		if err != nil {
			return Advice{}, err
		}
		return Advice{Step: &step}, nil
	}
	return Advice{}, nil
}

// correct lists where a player's position goes against the solution.
func correct(p, own, solution board.Puzzle) (advice Advice) {
	for cell := range p.Rules.CellCount() {
		switch at := cellAt(p.Rules.Size, cell); {
		case own.Allowed(cell)&solution.Allowed(cell) != 0:
		case own.Digit(cell) != 0:
			advice.Mistakes = append(advice.Mistakes, Candidate{at, own.Digit(cell)})
		case p.Digit(cell) == 0:
			advice.WrongMarks = append(advice.WrongMarks, at)
		}
	}
	return advice
}

// overlay returns a puzzle with a player's digits and pencil marks added.
func overlay(p, own board.Puzzle) board.Puzzle {
	digits, marks := p.Digits(), p.Masks()
	for cell := range digits {
		digits[cell] = max(digits[cell], uint8(own.Digit(cell)))
		marks[cell] &= own.Allowed(cell)
	}
	return board.FromDigits(p.Rules, digits).WithMarks(marks)
}
