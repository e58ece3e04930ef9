package optimal

import (
	"github.com/ninefold/ninefold/slide/internal/board"
	"github.com/ninefold/ninefold/slide/internal/pattern"
)

// isOwnMirror reports whether reflecting board and goal in the main diagonal
// changes nothing. Each solution then has a twin that begins along the other axis.
func isOwnMirror(p board.Position) bool {
	mirror := func(cell int) int { return cell%p.Cols*p.Cols + cell/p.Cols }
	if p.Rows != p.Cols || mirror(p.Blank) != p.Blank {
		return false
	}
	for cell, home := range p.Home {
		if p.Home[mirror(cell)] != mirror(home) {
			return false
		}
	}
	return true
}

// solves replays moves.
func solves(p board.Position, moves string) bool {
	p = p.Clone()
	for _, letter := range []byte(moves) {
		if !p.Slide(pattern.DirectionOf(letter)) {
			return false
		}
	}
	return p.Solved()
}
