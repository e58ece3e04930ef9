package optimal

import (
	"slices"

	"github.com/ninefold/ninefold/slide/internal/pattern"
)

// A board is a Problem in which each tile is named by its cell in the goal. Of
// the goal, only the blank's cell then matters.
type board struct {
	shape     pattern.Shape
	homes     []uint8 // for each cell, the goal cell of what lies in it
	blank     int
	goalBlank int
}

func newBoard(p Problem) *board {
	var homeOf [pattern.MaxCells]uint8
	for cell, tile := range p.Goal {
		homeOf[tile] = uint8(cell)
	}
	b := &board{
		shape: pattern.Shape{Rows: p.Rows, Cols: p.Cols}, homes: make([]uint8, len(p.Start)),
		blank: slices.Index(p.Start, 0), goalBlank: int(homeOf[0]),
	}
	for cell, tile := range p.Start {
		b.homes[cell] = homeOf[tile]
	}
	return b
}

// isOwnMirror reports whether reflecting board and goal in the main diagonal
// changes nothing. Each solution then has a twin that begins along the other axis.
func (b *board) isOwnMirror() bool {
	side := b.shape.Cols
	mirror := func(cell int) int { return cell%side*side + cell/side }
	if b.shape.Rows != side || mirror(b.blank) != b.blank {
		return false
	}
	for cell, home := range b.homes {
		if int(b.homes[mirror(cell)]) != mirror(int(home)) {
			return false
		}
	}
	return true
}

// isSolvedBy replays moves.
func (b *board) isSolvedBy(moves string) bool {
	homes, blank := slices.Clone(b.homes), b.blank
	for _, letter := range []byte(moves) {
		from, ok := b.shape.Source(blank, pattern.DirectionOf(letter))
		if !ok {
			return false
		}
		homes[blank], homes[from], blank = homes[from], homes[blank], from
	}
	return slices.IsSorted(homes)
}
