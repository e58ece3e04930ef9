package sheet

import (
	"math"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/sudoku"
)

// A cage is a dashed line that runs just inside the edge of its cells, with a gap
// at its first corner for the sum. Lengths here are in cells.
const (
	cageInset = 0.105
	cageDash  = 0.062
	sumSize   = 0.25
	sumIndent = 0.085 // from the cell's corner to the sum
	sumMargin = 0.045 // from the sum to the dashes
)

// A cageEdge is one straight part of a cage's outline.
type cageEdge struct {
	axis     axis
	line     float64
	from, to float64
}

func (d gridDrawing) drawCage(cage sudoku.Cage) {
	head, sum := cage.Cells[0], strconv.Itoa(cage.Sum)
	label := style{bold(), sumSize * d.cell, black}
	left, top := float64(head.Col-1), float64(head.Row-1)
	right, baseline := left+sumIndent+label.width(sum)/d.cell, top+sumIndent+label.digitHeight()/d.cell
	d.canvas.write(sum, d.at(left+sumIndent, baseline), label)

	for _, edge := range outline(d.rules.Size, cage.Cells) {
		x, y := edge.axis.xy(edge.line, edge.from)
		if startsAtSum := math.Hypot(x-left, y-top) < 2*cageInset; startsAtSum {
			edge.from = right + sumMargin
			if edge.axis == vertical {
				edge.from = baseline + sumMargin
			}
		}
		d.ruleDashes(edge)
	}
}

// ruleDashes stretches the dashes so that the edge starts and ends with a whole
// one, which keeps every corner inked.
func (d gridDrawing) ruleDashes(edge cageEdge) {
	width, _ := d.lineWidths()
	dashed := pen{width: width, colour: black}
	overhang := dashed.width / 2 / d.cell
	from, to := edge.from-overhang, edge.to+overhang
	gaps := math.Round(((to-from)/cageDash - 1) / 2)
	dashed.dash = (to - from) * d.cell / (2*gaps + 1)
	d.canvas.rule(d.at(edge.axis.xy(edge.line, from)), d.at(edge.axis.xy(edge.line, to)), dashed)
}

// outline returns the edges around some cells, moved inwards by cageInset.
//
// Each row has an edge along every run of its cells that have no cell of the cage
// above them, and likewise below; columns are the same, turned. If the cell past
// the end of a run is in the cage, the outline turns away from the cage there, so
// the edge is longer by the inset. Otherwise it turns inwards, and is shorter.
func outline(size int, cells []sudoku.Cell) []cageEdge {
	var edges []cageEdge
	for _, axis := range [...]axis{horizontal, vertical} {
		caged := func(line, along int) bool { return slices.Contains(cells, axis.cell(line, along)) }
		for line := 1; line <= size; line++ {
			stretch := func(past int) float64 {
				if caged(line, past) {
					return cageInset
				}
				return -cageInset
			}
			for _, side := range [...]int{-1, +1} {
				exposed := func(along int) bool { return caged(line, along) && !caged(line+side, along) }
				for first, last := range runs(size, exposed) {
					edges = append(edges, cageEdge{
						axis: axis,
						line: float64(line) - 0.5 + float64(side)*(0.5-cageInset),
						from: float64(first-1) - stretch(first-1),
						to:   float64(last) + stretch(last+1),
					})
				}
			}
		}
	}
	return edges
}
