package sudoku

import "github.com/ninefold/ninefold/sudoku/internal/generate"

// Symmetry says how the pattern of clues, and of a killer's cages, can be turned
// or reflected and stay the same. The zero value is SymmetryNone.
type Symmetry string

// The symmetries.
const (
	SymmetryNone         Symmetry = "none"
	SymmetryRotate180    Symmetry = "rotate180"    // a half turn, as in most newspapers
	SymmetryRotate90     Symmetry = "rotate90"     // a quarter turn
	SymmetryMirror       Symmetry = "mirror"       // left to right
	SymmetryFlip         Symmetry = "flip"         // top to bottom
	SymmetryMirrors      Symmetry = "mirrors"      // both mirror and flip
	SymmetryDiagonal     Symmetry = "diagonal"     // in the diagonal from the top left
	SymmetryAntidiagonal Symmetry = "antidiagonal" // in the diagonal from the top right
	SymmetryDiagonals    Symmetry = "diagonals"    // in both diagonals
	SymmetryFull         Symmetry = "full"         // every turn and reflection
)

var symmetries = [...]struct {
	name  Symmetry
	moves generate.Symmetry
}{
	{SymmetryNone, 0},
	{SymmetryRotate180, generate.HalfTurn},
	{SymmetryRotate90, generate.QuarterTurn},
	{SymmetryMirror, generate.Mirror},
	{SymmetryFlip, generate.Flip},
	{SymmetryMirrors, generate.Mirror | generate.Flip},
	{SymmetryDiagonal, generate.Diagonal},
	{SymmetryAntidiagonal, generate.Antidiagonal},
	{SymmetryDiagonals, generate.Diagonal | generate.Antidiagonal},
	{SymmetryFull, generate.QuarterTurn | generate.Mirror},
}

// Symmetries lists the symmetries.
func Symmetries() []Symmetry {
	names := make([]Symmetry, len(symmetries))
	for i, s := range symmetries {
		names[i] = s.name
	}
	return names
}

// UnmarshalText reads the name of a symmetry, in any case. Empty text is none.
func (s *Symmetry) UnmarshalText(text []byte) error {
	return readName(s, "symmetry", text, Symmetries())
}

func (s Symmetry) moves() (moves generate.Symmetry, err error) {
	err = s.UnmarshalText([]byte(s))
	for _, known := range symmetries {
		if s == known.name {
			moves = known.moves
		}
	}
	return moves, err
}
