package generate

import (
	"math/bits"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/kernel"
)

// A clueSet is a classic puzzle with one solution, kept so that two cheap tests
// can say of most clues whether they are needed. Digits count from 0 here.
type clueSet struct {
	grid  kernel.Grid
	count int

	digitAt [81]uint8    // the solution
	placeOf [27][9]uint8 // for each row, column and box, the cell of each digit
	given   [27]uint16   // for each unit, the digits that are clues
	blanks  [27]uint16   // for each unit, the blank cells, by their place in it
	unitsOf [9][3]uint16 // for each digit, the rows, the columns and the boxes where it is a clue
}

// reset starts from a puzzle and its solution, both in line form.
func (s *clueSet) reset(puzzle, solution string) {
	copy(s.grid[:], solution)
	s.count = 81
	for unit := range s.given {
		s.given[unit], s.blanks[unit], s.unitsOf[unit/3][unit%3] = 0o777, 0, 0o777
	}
	for cell := range uint(81) {
		digit := solution[cell] - '1'
		s.digitAt[cell] = digit
		s.placeOf[cell/9][digit], s.placeOf[9+cell%9][digit], s.placeOf[18+boxOf(cell)][digit] = uint8(cell), uint8(cell), uint8(cell)
		if puzzle[cell] == board.Blank {
			s.toggle(cell)
		}
	}
}

// toggle removes a clue, or puts it back.
func (s *clueSet) toggle(cell uint) {
	row, col, box, digit := cell/9, cell%9, boxOf(cell), s.digitAt[cell]
	if s.grid[cell] == board.Blank {
		s.grid[cell], s.count = '1'+digit, s.count+1
	} else {
		s.grid[cell], s.count = board.Blank, s.count-1
	}
	s.given[row] ^= 1 << digit
	s.given[9+col] ^= 1 << digit
	s.given[18+box] ^= 1 << digit
	s.blanks[row] ^= 1 << col
	s.blanks[9+col] ^= 1 << row
	s.blanks[18+box] ^= 1 << (row%3*3 + col%3)
	s.unitsOf[digit][0] ^= 1 << row
	s.unitsOf[digit][1] ^= 1 << col
	s.unitsOf[digit][2] ^= 1 << box
}

// rivals returns the other digits that could stand in a clue's cell.
func (s *clueSet) rivals(cell uint) uint16 {
	return 0o777 &^ (s.given[cell/9] | s.given[9+cell%9] | s.given[18+boxOf(cell)])
}

// impliedBySingle reports whether the other clues give this one back as a naked
// or hidden single, so that it is not needed.
func (s *clueSet) impliedBySingle(cell uint) bool {
	row, col, box := cell/9, cell%9, boxOf(cell)
	units := &s.unitsOf[s.digitAt[cell]]
	rows, cols, boxes := units[0]&^(1<<row), units[1]&^(1<<col), units[2]&^(1<<box)
	band, stack := row/3*3, col/3
	// A set of nine places is three octal digits, one for each box or row that it crosses.
	inStack := boxes >> stack & 0o111 * 7
	inBox := cols>>(3*stack)&7*0o111 | triples(rows>>band)
	return s.rivals(cell) == 0 ||
		s.blanks[row]&^(cols|triples(boxes>>band)) == 0 ||
		s.blanks[9+col]&^(rows|inStack) == 0 ||
		s.blanks[18+box]&^inBox == 0
}

// triples repeats each of the low three bits three times.
func triples(three uint16) uint16 { return (three&1 | three&2<<2 | three&4<<4) * 7 }

// guardsSwap reports whether only this clue stops its digit from changing places
// with another in some cells, which would be a second solution.
func (s *clueSet) guardsSwap(cell uint) bool {
	for rivals := s.rivals(cell); rivals != 0; rivals &= rivals - 1 {
		if s.swapsFreely(cell, uint8(bits.TrailingZeros16(rivals))) {
			return true
		}
	}
	return false
}

// swapsFreely follows the cells that must change if a clue takes another digit,
// and reports whether all of them are blank.
func (s *clueSet) swapsFreely(start uint, rival uint8) bool {
	both := s.digitAt[start] ^ rival
	chain := [18]uint8{uint8(start)}
	var rowsSeen [9]uint16 // by digit
	rowsSeen[s.digitAt[start]] = 1 << (start / 9)
	for i, length := 0, 1; i < length; i++ {
		cell := uint(chain[i])
		other := both ^ s.digitAt[cell]
		for _, unit := range [3]uint{cell / 9, 9 + cell%9, 18 + boxOf(cell)} {
			next := s.placeOf[unit][other]
			if rowsSeen[other]>>(next/9)&1 != 0 {
				continue
			}
			if s.grid[next] != board.Blank {
				return false
			}
			rowsSeen[other] |= 1 << (next / 9)
			chain[length] = next
			length++
		}
	}
	return true
}
