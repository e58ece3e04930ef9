package general

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/plain"
)

// variant is a set of rules to test together.
type variant int

const (
	diagonal variant = 1 << iota
	jigsaw
	killer
	pencilled
	allVariants // how many sets there are
)

func (v variant) String() string {
	names := []string{"plain"}
	for i, name := range []string{"diagonal", "jigsaw", "killer", "pencilled"} {
		if v>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names[min(1, len(names)-1):], "+")
}

func rounds(n int) int {
	if testing.Short() {
		return n / 8
	}
	return n
}

func describe(p board.Puzzle) string {
	return fmt.Sprintf("%s with %+v and marks %v", p.Cells, p.Rules.Spec(), p.Masks())
}

func mustRules(t testing.TB, spec board.Spec) *board.Rules {
	t.Helper()
	rules, err := board.NewRules(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// randomPuzzle makes the rules to fit a random full grid, and keeps so many of its
// digits. With spoil, a clue or a sum is then changed.
func randomPuzzle(t testing.TB, random *rand.Rand, size int, v variant, clues int, spoil bool) board.Puzzle {
	t.Helper()
	spec := board.Spec{Size: size, Diagonal: v&diagonal != 0}
	full := randomGrid(t, random, mustRules(t, spec))
	digits := full.Digits()
	if v&jigsaw != 0 {
		spec.Regions = randomRegions(random, full)
	}
	if v&killer != 0 {
		spec.Cages = randomCages(random, full, spoil && random.IntN(2) == 0)
	}
	cells := random.Perm(len(digits))
	for _, cell := range cells[clues:] {
		digits[cell] = 0
	}
	if spoil {
		digits[cells[0]] = uint8(1 + random.IntN(size))
	}
	p := board.FromDigits(mustRules(t, spec), digits)
	if v&pencilled != 0 {
		marks := full.Masks()
		for cell := range marks {
			marks[cell] |= random.Uint32() | random.Uint32()
		}
		p = p.WithMarks(marks)
	}
	return p
}

// randomGrid fills an empty grid, with a random digit as the first choice in each cell.
func randomGrid(t testing.TB, random *rand.Rand, rules *board.Rules) board.Puzzle {
	t.Helper()
	var s Solver
	s.load(board.Empty(rules), Unlimited)
	for cell := range s.lastDigit {
		s.lastDigit[cell] = uint8(1 + random.IntN(rules.Size))
	}
	full, found, err := s.first(t.Context())
	if !found || !plain.IsSolution(board.Empty(rules), full) {
		t.Fatalf("%q is no full grid: %v", full.Cells, err)
	}
	return full
}

// randomRegions lets cells with the same digit trade boxes.
func randomRegions(random *rand.Rand, full board.Puzzle) []int {
	regions := slices.Clone(full.Rules.RegionOf)
	for range len(regions) {
		if a, b := random.IntN(len(regions)), random.IntN(len(regions)); full.Digit(a) == full.Digit(b) {
			regions[a], regions[b] = regions[b], regions[a]
		}
	}
	return regions
}

// randomCages grows cages by random walks, which leave a few cells out. With
// spoil, one cage gets the sum of another of its size.
func randomCages(random *rand.Rand, full board.Puzzle, spoil bool) []board.Cage {
	size := full.Rules.Size
	caged := make([]bool, size*size)
	var cages []board.Cage
	for _, cell := range random.Perm(len(caged)) {
		var cage board.Cage
		var used board.Mask
		for range 2 * size {
			if !caged[cell] && used&full.Allowed(cell) == 0 && len(cage.Cells) < 5 {
				caged[cell], used = true, used|full.Allowed(cell)
				cage = board.Cage{Sum: cage.Sum + full.Digit(cell), Cells: append(cage.Cells, cell)}
			}
			cell = (cell + len(caged) + []int{-size, -1, 1, size}[random.IntN(4)]) % len(caged)
		}
		if len(cage.Cells) > 1 || len(cage.Cells) == 1 && random.IntN(2) == 0 {
			cages = append(cages, cage)
		}
	}
	for i := 1; spoil && i < len(cages); i++ {
		if len(cages[i].Cells) == len(cages[0].Cells) {
			cages[0].Sum = cages[i].Sum
		}
	}
	return cages
}
