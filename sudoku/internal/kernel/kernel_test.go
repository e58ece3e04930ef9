package kernel

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/corpus"
	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/general"
	"github.com/ninefold/ninefold/sudoku/internal/plain"
)

// hiddenContradiction has no clash and no solution, and stalls a search that only guesses.
const hiddenContradiction = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

func gridOf(p board.Puzzle) Grid { return Grid([]byte(p.Cells)) }

func puzzleOf(grid Grid) board.Puzzle {
	return board.Puzzle{Rules: board.Classic(), Cells: string(grid[:])}
}

// mixedGrids have no, one or many solutions, and some of them clash.
func mixedGrids(n int) []Grid {
	random := rand.New(rand.NewPCG(1, 2))
	grids := make([]Grid, n)
	for i := range grids {
		grids[i] = gridOf(plain.RandomPuzzle(board.Classic(), random, 28+random.IntN(54), false))
		switch i % 4 {
		case 0:
			grids[i] = gridOf(plain.RandomPuzzle(board.Classic(), random, 26+random.IntN(20), true))
		case 1:
			grids[i][random.IntN(81)] = byte('1' + random.IntN(9))
		}
	}
	return grids
}

func TestSolveAgreesWithPlainBacktracking(t *testing.T) {
	grids := append(mixedGrids(500), gridOf(board.Empty(board.Classic())))
	for _, size := range []int{len(grids), 7} {
		counts, solutions, seen := make([]int, size), make([]Grid, size), map[int]bool{}
		if err := New().Solve(t.Context(), grids[:size], counts, solutions); err != nil {
			t.Fatal(err)
		}
		for i, grid := range grids[:size] {
			if want := plain.Count(puzzleOf(grid), 2); counts[i] != want {
				t.Fatalf("%s: %d solutions, want %d", grid, counts[i], want)
			}
			for want := range plain.Solutions(puzzleOf(grid)) {
				if solutions[i] != gridOf(want) {
					t.Fatalf("%s: got %s, want %s", grid, solutions[i], want.Cells)
				}
				break
			}
			seen[counts[i]] = true
		}
		if size > 7 && len(seen) != 3 {
			t.Errorf("the sample has only the verdicts %v", seen)
		}
	}
}

func TestCountAgreesWithPlainBacktracking(t *testing.T) {
	grids, s := mixedGrids(400), New()
	counts, solutions := make([]int, len(grids)), make([]Grid, len(grids))
	for _, limit := range []int{1, 3, 60} {
		if err := s.Count(t.Context(), grids, limit, counts, solutions); err != nil {
			t.Fatal(err)
		}
		for i, grid := range grids {
			want := plain.Count(puzzleOf(grid), limit)
			alone, _ := s.CountOne(t.Context(), puzzleOf(grid), limit, nil)
			if counts[i] != want || alone != want {
				t.Fatalf("%s: %d in a batch and %d alone, want %d", grid, counts[i], alone, want)
			}
			if want > 0 && !plain.IsSolution(puzzleOf(grid), puzzleOf(solutions[i])) {
				t.Fatalf("%s is no solution of %s", solutions[i], grid)
			}
		}
	}
}

func TestSolutionsComeInReadingOrderAndKeepToMarks(t *testing.T) {
	random, s, listed := rand.New(rand.NewPCG(3, 4)), New(), 0
	for range 40 {
		p := plain.RandomPuzzle(board.Classic(), random, 30, false)
		masks := p.Masks()
		for range 30 {
			masks[random.IntN(81)] &^= 1 << random.IntN(9) & random.Uint32() & random.Uint32()
		}
		p = p.WithMarks(masks)
		var got, want strings.Builder
		for solution := range plain.Solutions(p) {
			want.WriteString(solution.Cells + "\n")
			listed++
		}
		for solution := range s.Solutions(t.Context(), p) {
			got.WriteString(string(solution[:]) + "\n")
		}
		if got.String() != want.String() {
			t.Fatalf("%s: got\n%swant\n%s", p.Cells, &got, &want)
		}
	}
	if listed < 100 {
		t.Errorf("only %d solutions were compared", listed)
	}
}

// shuffled returns an equivalent grid.
func shuffled(grid Grid, random *rand.Rand) (result Grid) {
	lines := func() (order []int) {
		for _, band := range random.Perm(3) {
			for _, line := range random.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows, cols, digits, flip := lines(), lines(), random.Perm(9), random.IntN(2) == 0
	for cell := range result {
		row, col := rows[cell/9], cols[cell%9]
		if flip {
			row, col = col, row
		}
		if result[cell] = grid[9*row+col]; result[cell] != board.Blank {
			result[cell] = byte('1' + digits[result[cell]-'1'])
		}
	}
	return result
}

// sparseGrid has so many random clues that do not clash.
func sparseGrid(clues int, random *rand.Rand) Grid {
	grid := gridOf(board.Empty(board.Classic()))
next:
	for clues > 0 {
		cell, symbol := random.IntN(81), byte('1'+random.IntN(9))
		for _, peer := range board.Classic().Peers[cell] {
			if grid[peer] == symbol || grid[cell] != board.Blank {
				continue next
			}
		}
		grid[cell] = symbol
		clues--
	}
	return grid
}

// Plain backtracking would take hours on these, so the general engine is the judge.
func TestSparsePuzzlesAgreeWithTheGeneralEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var grids []Grid
	for i := range 300 {
		grids = append(grids, sparseGrid(14+i%11, random))
		if i%30 == 0 {
			grids = append(grids, shuffled(Grid([]byte(hiddenContradiction)), random))
		}
	}
	counts, solutions := make([]int, len(grids)), make([]Grid, len(grids))
	if err := New().Solve(t.Context(), grids, counts, solutions); err != nil {
		t.Fatal(err)
	}
	for i, grid := range grids {
		want, n, _, _ := general.Solve(t.Context(), puzzleOf(grid))
		if counts[i] != n || n > 0 && solutions[i] != gridOf(want) {
			t.Fatalf("%s: got %d and %s, want %d and %s", grid, counts[i], solutions[i], n, want.Cells)
		}
	}
}

func TestNeeded(t *testing.T) {
	var grids []Grid
	var cells []uint8
	for _, grid := range mixedGrids(40) {
		for cell := 0; cell < 81 && plain.Count(puzzleOf(grid), 2) == 1; cell += 3 {
			grids, cells = append(grids, grid), append(cells, uint8(cell))
		}
	}
	needed, seen := make([]bool, len(grids)), map[bool]bool{}
	if err := New().Needed(t.Context(), grids, cells, needed); err != nil {
		t.Fatal(err)
	}
	for i, grid := range grids {
		if want := plain.Count(puzzleOf(grid).With(int(cells[i]), 0), 2) == 2; needed[i] != want {
			t.Fatalf("%s, cell %d: needed is %v", grid, cells[i], needed[i])
		}
		seen[needed[i]] = true
	}
	if len(seen) != 2 {
		t.Errorf("the sample has only the answers %v", seen)
	}
}

func TestTimeoutEndsOnePuzzleAndTheContextAll(t *testing.T) {
	grids := []Grid{gridOf(board.Empty(board.Classic())), mixedGrids(3)[2]}
	s, counts := New(), make([]int, 2)
	s.Timeout = time.Millisecond
	if err := s.Count(t.Context(), grids, 1<<30, counts, nil); err != nil || counts[0] != TimedOut || counts[1] < 1 {
		t.Errorf("got %v, %v", counts, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := New().Count(ctx, grids, 1<<30, counts, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// avo takes registers that only AVX-512 has, without a word, when it runs out of the others.
func TestAssemblyKeepsToAVX2Registers(t *testing.T) {
	for _, name := range []string{"lanes/routines_amd64.s", "bands/propagate_amd64.s"} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if found := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b`).Find(text); found != nil {
			t.Errorf("%s uses %s", name, found)
		}
	}
}

func TestPublicSets(t *testing.T) {
	for _, name := range []string{"17clue.txt", "top1465.txt", "hardest.txt", "counts.txt"} {
		t.Run(name, func(t *testing.T) {
			lines := corpus.Fields(t, "sudoku/"+name)
			grids, counts, solutions := make([]Grid, len(lines)), make([]int, len(lines)), make([]Grid, len(lines))
			for i, line := range lines {
				grids[i] = Grid([]byte(line[0]))
			}
			if err := New().Count(t.Context(), grids, 1<<30, counts, solutions); err != nil {
				t.Fatal(err)
			}
			for i, line := range lines {
				if want := append(line, "1")[1]; strconv.Itoa(counts[i]) != want {
					t.Fatalf("%s: %d solutions, want %s", line[0], counts[i], want)
				}
				if counts[i] > 0 && !plain.IsSolution(puzzleOf(grids[i]), puzzleOf(solutions[i])) {
					t.Fatalf("%s is no solution of %s", solutions[i], line[0])
				}
			}
		})
	}
}

// These take 20 million guesses, and the general engine far longer, so the test
// would not end if the search waited for that engine's verdicts.
func TestPublicPencilMarkPuzzles(t *testing.T) {
	for _, line := range corpus.Fields(t, "formats/pencilmark-729.txt") {
		masks := make([]board.Mask, 81)
		for i, symbol := range []byte(line[0]) {
			if symbol != board.Blank {
				masks[i/9] |= 1 << (i % 9)
			}
		}
		p, solution := board.Empty(board.Classic()).WithMarks(masks), Grid{}
		if n, _ := New().SolveOne(t.Context(), p, &solution); n != 1 || !plain.IsSolution(p, puzzleOf(solution)) {
			t.Errorf("%d solutions, of which %s", n, solution)
		}
	}
}

// BenchmarkSlowestSparsePuzzle reports the tail: the longest that any one puzzle takes.
func BenchmarkSlowestSparsePuzzle(b *testing.B) {
	for name, next := range map[string]func(*rand.Rand) Grid{
		"hidden": func(random *rand.Rand) Grid { return shuffled(Grid([]byte(hiddenContradiction)), random) },
		"random": func(random *rand.Rand) Grid { return sparseGrid(14+random.IntN(11), random) },
	} {
		b.Run(name, func(b *testing.B) {
			random, s, slowest := rand.New(rand.NewPCG(7, 8)), New(), time.Duration(0)
			for b.Loop() {
				p, start := puzzleOf(next(random)), time.Now()
				s.SolveOne(b.Context(), p, new(Grid))
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
		})
	}
}
