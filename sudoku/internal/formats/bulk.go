package formats

import (
	"encoding/binary"

	"github.com/ninefold/ninefold/internal/textin"
)

// ReadBare reads the lines at hand that hold 81 digits or dots and nothing else,
// until grids is full, and appends them in line form. It makes no Records, which
// would take as long as solving the puzzles does. It never waits.
func (r *Reader) ReadBare(grids [][classicCells]byte) (filled [][classicCells]byte, firstLine int) {
	text, used, before := r.Buffered(), 0, len(grids)
	for len(grids) < cap(grids) && len(text)-used > classicCells {
		line, size := text[used:], classicCells+1
		if line[classicCells] == '\r' && len(line) > size {
			size++
		}
		if line[size-1] != '\n' || !copyClassic(&grids[:len(grids)+1][len(grids)], line[:classicCells]) {
			break
		}
		grids, used = grids[:len(grids)+1], used+size
	}
	return grids, r.Skip(len(grids)-before, used)
}

// copyClassic copies 81 characters with dots for zeros, and reports whether they
// were all digits and dots.
func copyClassic(to *[classicCells]byte, text string) bool {
	text, good := text[:classicCells], uint64(highs)
	for i := 0; i < classicCells; i += 8 {
		i := min(i, classicCells-8)
		word := textin.Word(text[i : i+8])
		good &= digitsAndDots(word)
		binary.LittleEndian.PutUint64(to[i:i+8], zerosToDots(word))
	}
	return good == highs
}
