package sudoku

import (
	"testing"

	"github.com/ninefold/ninefold/internal/corpus"
)

// BenchmarkSolve times single calls, which cannot fill the kernel's lanes.
func BenchmarkSolve(b *testing.B) {
	for _, set := range []string{"17clue", "top1465", "hardest"} {
		b.Run(set, func(b *testing.B) {
			var grids []Grid
			for _, line := range corpus.Fields(b, "sudoku/"+set+".txt") {
				g, _ := Parse(line[0])
				grids = append(grids, g)
			}
			// A prime stride samples the whole set, which is in no random order.
			for i := 0; b.Loop(); i = (i + 7919) % len(grids) {
				if _, err := Solve(b.Context(), grids[i]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
