// Package board is the model of a puzzle that every Sudoku engine shares.
//
// A cell is a number from 0, in reading order: row*size + column. A digit is a
// number from 1 to the size, and 0 is a blank. A unit is a set of cells that
// holds every digit once. A cage is a set of cells that holds no digit twice
// and has a given sum. The peers of a cell share a unit or a cage with it.
package board

import (
	"fmt"
	"slices"
	"sync"
)

// The sizes that a grid may have.
const (
	MinSize = 4
	MaxSize = 25
)

// Spec describes the rules of a puzzle before they are checked.
type Spec struct {
	Size             int   // 0 takes it from the boxes or the regions, else 9
	BoxRows, BoxCols int   // 0 chooses boxes that are as square as can be, and wider than tall
	Regions          []int // jigsaw: any label for each cell, in place of boxes
	Diagonal         bool
	Cages            []Cage
}

// Cage is a killer cage. Cages need not cover the grid.
type Cage struct {
	Sum   int
	Cells []int
}

// UnitKind tells what sort of unit a Unit is.
type UnitKind uint8

// The kinds of unit, in the order in which Rules.Units lists them.
const (
	Row UnitKind = iota
	Column
	Box // or a jigsaw region
	Diagonal
)

// Unit is a set of cells that holds every digit once.
type Unit struct {
	Kind  UnitKind
	Index int // from 0 among its kind; diagonal 0 starts at the top left
	Cells []int
}

// Rules are checked rules, and the tables that follow from them. They are
// shared, and never changed once made.
type Rules struct {
	Size             int
	BoxRows, BoxCols int // both 0 in a jigsaw
	Diagonal         bool
	Cages            []Cage // by first cell, each with its cells in order

	Units    []Unit
	RegionOf []int   // each cell's box or region, numbered by first cell
	CageOf   []int   // each cell's place in Cages, or -1
	UnitsOf  [][]int // each cell's places in Units
	Peers    [][]int // in order
}

// Classic returns the rules of the ordinary 9×9 puzzle.
var Classic = sync.OnceValue(func() *Rules { return boxedRules(3, 3, false) })

// NewRules checks a description and returns its rules. Rules with neither
// regions nor cages are made once and shared.
func NewRules(spec Spec) (*Rules, error) {
	spec, err := withShape(spec)
	if err != nil {
		return nil, err
	}
	if spec.Regions == nil && len(spec.Cages) == 0 {
		return boxedRules(spec.BoxRows, spec.BoxCols, spec.Diagonal), nil
	}
	if spec.Regions != nil {
		if spec.Regions, err = numberedRegions(spec.Size, spec.Regions); err != nil {
			return nil, err
		}
	}
	if spec.Cages, err = sortedCages(spec.Size, spec.Cages); err != nil {
		return nil, err
	}
	return build(spec), nil
}

// Spec returns a description that NewRules turns into equal rules.
func (r *Rules) Spec() Spec {
	spec := Spec{Size: r.Size, BoxRows: r.BoxRows, BoxCols: r.BoxCols, Diagonal: r.Diagonal, Cages: r.Cages}
	if r.Jigsaw() {
		spec.Regions = r.RegionOf
	}
	return spec
}

// CellCount returns the number of cells in the grid.
func (r *Rules) CellCount() int { return r.Size * r.Size }

// Jigsaw reports whether regions take the place of boxes.
func (r *Rules) Jigsaw() bool { return r.BoxRows == 0 }

// Plain reports whether rows, columns and boxes are the only rules.
func (r *Rules) Plain() bool { return !r.Jigsaw() && !r.Diagonal && len(r.Cages) == 0 }

// IsClassic reports whether these are the rules of the ordinary 9×9 puzzle.
func (r *Rules) IsClassic() bool { return r.Size == 9 && r.Plain() }

// Equal reports whether both allow the same grids for the same reasons.
func (r *Rules) Equal(other *Rules) bool {
	sameCage := func(a, b Cage) bool { return a.Sum == b.Sum && slices.Equal(a.Cells, b.Cells) }
	return r == other || r.BoxRows == other.BoxRows && r.Diagonal == other.Diagonal &&
		slices.Equal(r.RegionOf, other.RegionOf) && slices.EqualFunc(r.Cages, other.Cages, sameCage)
}

// CellName names a cell as players do, such as "r1c1".
func (r *Rules) CellName(cell int) string { return CellName(r.Size, cell) }

// CellName is Rules.CellName for a grid whose rules are not yet known.
func CellName(size, cell int) string { return fmt.Sprintf("r%dc%d", cell/size+1, cell%size+1) }

type boxShape struct {
	rows, cols int
	diagonal   bool
}

var sharedRules sync.Map // boxShape → *Rules

func boxedRules(rows, cols int, diagonal bool) *Rules {
	shape := boxShape{rows, cols, diagonal}
	rules, known := sharedRules.Load(shape)
	if !known {
		rules, _ = sharedRules.LoadOrStore(shape, build(Spec{Size: rows * cols, BoxRows: rows, BoxCols: cols, Diagonal: diagonal}))
	}
	return rules.(*Rules)
}

// build derives the tables of a checked description.
func build(spec Spec) *Rules {
	r := &Rules{Size: spec.Size, BoxRows: spec.BoxRows, BoxCols: spec.BoxCols, Diagonal: spec.Diagonal, Cages: spec.Cages, RegionOf: spec.Regions}
	if !r.Jigsaw() {
		r.RegionOf = make([]int, r.CellCount())
		for cell := range r.RegionOf {
			r.RegionOf[cell] = cell/r.Size/r.BoxRows*r.BoxRows + cell%r.Size/r.BoxCols
		}
	}
	r.CageOf = slices.Repeat([]int{-1}, r.CellCount())
	for i, cage := range r.Cages {
		for _, cell := range cage.Cells {
			r.CageOf[cell] = i
		}
	}
	r.listUnits()
	r.listPeers()
	return r
}

func (r *Rules) listUnits() {
	n := r.Size
	count := 3 * n
	if r.Diagonal {
		count += 2
	}
	r.Units = make([]Unit, count)
	for i := range r.Units {
		r.Units[i] = Unit{Kind: UnitKind(i / n), Index: i % n, Cells: make([]int, 0, n)}
	}
	r.UnitsOf = make([][]int, r.CellCount())
	for cell := range r.UnitsOf {
		row, col := cell/n, cell%n
		units := []int{row, n + col, 2*n + r.RegionOf[cell]}
		if r.Diagonal && row == col {
			units = append(units, 3*n)
		}
		if r.Diagonal && row+col == n-1 {
			units = append(units, 3*n+1)
		}
		for _, unit := range units {
			r.Units[unit].Cells = append(r.Units[unit].Cells, cell)
		}
		r.UnitsOf[cell] = units
	}
}

func (r *Rules) listPeers() {
	r.Peers = make([][]int, r.CellCount())
	for cell := range r.Peers {
		peers := make([]int, 0, 3*r.Size)
		for _, unit := range r.UnitsOf[cell] {
			peers = append(peers, r.Units[unit].Cells...)
		}
		if cage := r.CageOf[cell]; cage >= 0 {
			peers = append(peers, r.Cages[cage].Cells...)
		}
		slices.Sort(peers)
		r.Peers[cell] = slices.DeleteFunc(slices.Compact(peers), func(peer int) bool { return peer == cell })
	}
}
