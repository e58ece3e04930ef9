package lanes

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/plain"
)

// The assembly must leave every bit as its Go twin does, and most puzzles must
// finish here, or the kernel's tests would only be testing its fallback.
func TestRoutinesAgreeAndFinishTheirPuzzles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	puzzles, grids := make([]board.Puzzle, 600), make([]Grid, 600)
	for i := range grids {
		puzzles[i] = plain.RandomPuzzle(board.Classic(), random, 27+i%20, i%3 == 0)
		copy(grids[i][:], puzzles[i].Cells)
	}
	e, twin := New(), portable()
	both := func(name string, routine, twin func(*memory)) func(*memory) {
		return func(m *memory) {
			want := *m
			twin(&want)
			if routine(m); *m != want {
				t.Fatalf("%s differs from its twin", name)
			}
		}
	}
	e.routines = routines{"both", both("sweep", e.sweep, twin.sweep), both("branch", e.branch, twin.branch),
		both("unload", e.unload, twin.unload), both("admit", e.admit, twin.admit), 1}

	counts, solutions, unfinished := make([]int, len(grids)), make([]Grid, len(grids)), 0
	if err := e.Count(t.Context(), grids, 20, counts, solutions); err != nil {
		t.Fatal(err)
	}
	for i, p := range puzzles {
		if counts[i] == Unfinished {
			unfinished++
		} else if want := plain.Count(p, 20); counts[i] != want {
			t.Errorf("%s: %d solutions, want %d", p.Cells, counts[i], want)
		} else if want > 0 && !plain.IsSolution(p, board.Puzzle{Cells: string(solutions[i][:])}) {
			t.Errorf("%s is no solution of %s", solutions[i], p.Cells)
		}
	}
	if unfinished > len(grids)/100 {
		t.Errorf("%d puzzles were given up", unfinished)
	}
}
