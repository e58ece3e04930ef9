package sheet

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// candidates returns the digits that a cell's pencil marks allow and that no clue
// rules out by sharing a row, column, region, diagonal or cage with it. It makes
// no deduction, which is the player's part.
func candidates(g sudoku.Grid, rules sudoku.Rules, c sudoku.Cell) []int {
	var cage []sudoku.Cell
	for _, candidate := range rules.Cages {
		if slices.Contains(candidate.Cells, c) {
			cage = candidate.Cells
		}
	}
	taken := make([]bool, rules.Size+1)
	for other := range cellsOf(rules.Size) {
		sharesDiagonal := c.Row == c.Col && other.Row == other.Col ||
			c.Row+c.Col == rules.Size+1 && other.Row+other.Col == rules.Size+1
		if other.Row == c.Row || other.Col == c.Col || g.Region(other) == g.Region(c) ||
			rules.Diagonal && sharesDiagonal || slices.Contains(cage, other) {
			taken[g.At(other)] = true
		}
	}
	marks := g.Marks(c)
	var digits []int
	for digit := 1; digit <= rules.Size; digit++ {
		if !taken[digit] && (marks == nil || slices.Contains(marks, digit)) {
			digits = append(digits, digit)
		}
	}
	return digits
}
