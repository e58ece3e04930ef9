package sudoku

import (
	"fmt"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// Rules describe a grid's shape and what its solution must satisfy besides the
// rows and columns. The zero value is the classic 9×9 puzzle.
type Rules struct {
	// Size is the number of rows, from 4 to 25. If 0, it follows from the boxes
	// or the regions.
	Size int
	// BoxRows and BoxCols give the shape of a box. If 0, boxes are as square as
	// can be, and wider than tall. Both are 0 in a jigsaw.
	BoxRows, BoxCols int
	// Regions makes a jigsaw: for each cell in reading order, the number of the
	// region that takes the place of its box.
	Regions []int
	// Diagonal makes both long diagonals hold every digit once.
	Diagonal bool
	// Cages makes a killer. Cages may not overlap, and need not cover the grid.
	Cages []Cage
}

// Cage is a set of cells whose digits differ and add up to Sum.
type Cage struct {
	Sum   int    `json:"sum"`
	Cells []Cell `json:"cells"`
}

// Rules returns the grid's rules with the size and box shape filled in, regions
// numbered from 1, and cages in reading order. The caller may change the result.
func (g Grid) Rules() Rules {
	spec := g.puzzle().Rules.Spec()
	rules := Rules{Size: spec.Size, BoxRows: spec.BoxRows, BoxCols: spec.BoxCols, Diagonal: spec.Diagonal}
	for _, region := range spec.Regions {
		rules.Regions = append(rules.Regions, region+1)
	}
	for _, cage := range spec.Cages {
		rules.Cages = append(rules.Cages, Cage{Sum: cage.Sum, Cells: cellsAt(spec.Size, cage.Cells)})
	}
	return rules
}

// Region returns the number of a cell's box or jigsaw region, counted from 1 in
// reading order, or 0 for a cell outside the grid.
func (g Grid) Region(c Cell) int {
	i, err := indexOf(g.Size(), c)
	if err != nil {
		return 0
	}
	return g.puzzle().Rules.RegionOf[i] + 1
}

func (r Rules) check() (*board.Rules, error) {
	spec := board.Spec{Size: r.Size, BoxRows: r.BoxRows, BoxCols: r.BoxCols, Regions: r.Regions, Diagonal: r.Diagonal}
	// The cells of a cage can be numbered only once the size is known.
	uncaged, err := board.NewRules(spec)
	if err != nil || len(r.Cages) == 0 {
		return uncaged, err
	}
	for i, cage := range r.Cages {
		cells := make([]int, len(cage.Cells))
		for j, c := range cage.Cells {
			if cells[j], err = indexOf(uncaged.Size, c); err != nil {
				return nil, fmt.Errorf("cage %d: %w", i+1, err)
			}
		}
		spec.Cages = append(spec.Cages, board.Cage{Sum: cage.Sum, Cells: cells})
	}
	return board.NewRules(spec)
}
