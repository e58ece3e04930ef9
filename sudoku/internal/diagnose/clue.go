package diagnose

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// Clue is one thing that a puzzle states, and that may have been copied wrong.
type Clue struct {
	Kind ClueKind
	Cell int // for a cage, its first
}

// ClueKind tells what a Clue states.
type ClueKind uint8

// The kinds of clue.
const (
	Digit ClueKind = iota
	Marks
	Cage
)

func compareClues(a, b Clue) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Cell, b.Cell))
}

func cluesOf(p board.Puzzle) []Clue {
	var clues []Clue
	for cell := range len(p.Cells) {
		if p.Digit(cell) != 0 {
			clues = append(clues, Clue{Digit, cell})
		} else if p.Allowed(cell) != p.Rules.AllDigits() {
			clues = append(clues, Clue{Marks, cell})
		}
	}
	for _, cage := range p.Rules.Cages {
		clues = append(clues, Clue{Cage, cage.Cells[0]})
	}
	return clues
}

// without returns the puzzle less one clue, and the effort of making it.
func without(p board.Puzzle, clue Clue) (_ board.Puzzle, effort int64, err error) {
	if clue.Kind != Cage {
		return p.With(clue.Cell, 0), 0, nil
	}
	spec, cage := p.Rules.Spec(), p.Rules.CageOf[clue.Cell]
	spec.Cages = slices.Concat(spec.Cages[:cage], spec.Cages[cage+1:])
	p.Rules, err = board.NewRules(spec)
	return p, int64(20 * spec.Size * len(p.Cells)), err
}
