package board

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// withShape fills in the size and the box shape, and checks that they agree.
func withShape(spec Spec) (Spec, error) {
	if len(spec.Regions) == 0 {
		spec.Regions = nil
	}
	boxed := spec.BoxRows != 0 || spec.BoxCols != 0
	if boxed && (min(spec.BoxRows, spec.BoxCols) < 2 || max(spec.BoxRows, spec.BoxCols) > MaxSize) {
		return spec, fmt.Errorf("boxes cannot be %dx%d: they need at least 2 rows and 2 columns, and at most %d cells", spec.BoxRows, spec.BoxCols, MaxSize)
	}
	switch {
	case spec.Size != 0:
	case boxed:
		spec.Size = spec.BoxRows * spec.BoxCols
	case spec.Regions != nil:
		spec.Size = int(math.Round(math.Sqrt(float64(len(spec.Regions)))))
	default:
		spec.Size = 9
	}
	n := spec.Size
	switch {
	case n < MinSize || n > MaxSize:
		return spec, fmt.Errorf("a grid cannot be %dx%d: sizes go from %d to %d", n, n, MinSize, MaxSize)
	case boxed && spec.Regions != nil:
		return spec, errors.New("a grid has boxes or jigsaw regions, not both")
	case boxed && spec.BoxRows*spec.BoxCols != n:
		return spec, fmt.Errorf("boxes of %dx%d do not fit a %dx%d grid: a box must have %d cells", spec.BoxRows, spec.BoxCols, n, n, n)
	case boxed || spec.Regions != nil:
		return spec, nil
	}
	for rows := int(math.Sqrt(float64(n))); rows >= 2; rows-- {
		if n%rows == 0 {
			spec.BoxRows, spec.BoxCols = rows, n/rows
			return spec, nil
		}
	}
	return spec, fmt.Errorf("a %dx%d grid cannot be cut into boxes, so it needs jigsaw regions", n, n)
}

// numberedRegions checks the regions and numbers them from 0 by their first cells.
func numberedRegions(size int, labels []int) ([]int, error) {
	if len(labels) != size*size {
		return nil, fmt.Errorf("the regions name %d cells, but a %dx%d grid has %d", len(labels), size, size, size*size)
	}
	numberOf := map[int]int{}
	regions := make([]int, len(labels))
	var cellCounts []int
	for cell, label := range labels {
		number, seen := numberOf[label]
		if !seen {
			number = len(cellCounts)
			numberOf[label] = number
			cellCounts = append(cellCounts, 0)
		}
		regions[cell] = number
		cellCounts[number]++
	}
	for number, count := range cellCounts {
		if count != size {
			return nil, fmt.Errorf("the region at %s has %s, but needs %d", CellName(size, slices.Index(regions, number)), cellsInWords(count), size)
		}
	}
	return regions, nil
}

// sortedCages checks the cages and returns a copy of them in reading order.
func sortedCages(size int, cages []Cage) ([]Cage, error) {
	var sorted []Cage
	caged := make([]bool, size*size)
	for i, cage := range cages {
		cells := slices.Sorted(slices.Values(cage.Cells))
		if len(cells) == 0 {
			return nil, fmt.Errorf("cage %d has no cells", i+1)
		}
		if cells[0] < 0 || cells[len(cells)-1] >= len(caged) {
			return nil, fmt.Errorf("cage %d has a cell outside the grid", i+1)
		}
		for j, cell := range cells {
			if j > 0 && cells[j-1] == cell {
				return nil, fmt.Errorf("the cage at %s names %s twice", CellName(size, cells[0]), CellName(size, cell))
			}
			if caged[cell] {
				return nil, fmt.Errorf("two cages overlap at %s", CellName(size, cell))
			}
			caged[cell] = true
		}
		if err := checkSum(size, cells, cage.Sum); err != nil {
			return nil, err
		}
		sorted = append(sorted, Cage{Sum: cage.Sum, Cells: cells})
	}
	slices.SortFunc(sorted, func(a, b Cage) int { return a.Cells[0] - b.Cells[0] })
	return sorted, nil
}

func checkSum(size int, cells []int, sum int) error {
	n := len(cells)
	if n > size {
		return fmt.Errorf("the cage at %s has %d cells, but there are only %d digits", CellName(size, cells[0]), n, size)
	}
	least := n * (n + 1) / 2
	if most := least + n*(size-n); sum < least || sum > most {
		return fmt.Errorf("the cage at %s cannot sum to %d: with %s its sum is from %d to %d", CellName(size, cells[0]), sum, cellsInWords(n), least, most)
	}
	return nil
}

func cellsInWords(count int) string {
	if count == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", count)
}
