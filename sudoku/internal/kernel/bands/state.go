package bands

import "math/bits"

// A band word holds three rows of a digit's places, ten bits apart. The tenth
// bit catches carries, so that one addition tests three rows. Within a row the
// boxes alternate, which puts what is known of a row's boxes in three
// neighbouring bits after two shifts:
//
//	bit     9  8  7  6  5  4  3  2  1  0
//	column  -  9  6  3  8  5  2  7  4  1
const (
	eachRow  = 1 | 1<<10 | 1<<20
	allCells = 0x1FF * eachRow
	carries  = 0x200 * eachRow
	firstBox = 0o111
)

// cellSet is a band word for each band, and a fourth that is always zero.
type cellSet [4]uint32

// state is a grid of candidates. The assembly relies on this layout.
type state struct {
	places [10]cellSet // by digit from 0; the tenth fills a register and is empty
	single cellSet     // cells known to have one candidate
	pairs  cellSet     // cells with two candidates, once propagate has said open
}

// position is 32 × band + bit.
type position = uint

// Tables as strings cost nothing at start-up.
const (
	bitOfColumn = "\x00\x03\x06\x01\x04\x07\x02\x05\x08"
	// cellOfBit gives the cell within the band.
	cellOfBit = "\x00\x03\x06\x01\x04\x07\x02\x05\x08\x00" +
		"\x09\x0c\x0f\x0a\x0d\x10\x0b\x0e\x11\x00" +
		"\x12\x15\x18\x13\x16\x19\x14\x17\x1a\x00\x00\x00"
)

func positionOf(cell int) position {
	return position(cell/27*32 + cell/9%3*10 + int(bitOfColumn[cell%9]))
}

// setGrid starts from the clues of a grid.
func (s *state) setGrid(grid *Grid) {
	*s = state{}
	for band := range 3 {
		var bySymbol [16]uint32
		for row := range 3 {
			for col, symbol := range grid[27*band+9*row:][:9] {
				bySymbol[symbol&15] |= 1 << ((10*uint(row) + uint(bitOfColumn[col])) & 31)
			}
		}
		blanks := bySymbol['.'&15]
		for digit := range 9 {
			s.places[digit][band] = blanks | bySymbol[digit+1]
		}
		s.single[band] = allCells &^ blanks
	}
}

// setCandidates starts from pencil marks.
func (s *state) setCandidates(candidates *Candidates) {
	*s = state{}
	for cell, digits := range candidates {
		at := positionOf(cell)
		for digit := range 9 {
			s.places[digit][at/32] |= digits >> digit & 1 << (at % 32)
		}
	}
}

func (s *state) candidates() *Candidates {
	var candidates Candidates
	for cell := range candidates {
		candidates[cell] = s.digitsAt(positionOf(cell))
	}
	return &candidates
}

// digitsAt returns the candidates of a cell.
func (s *state) digitsAt(at position) uint32 {
	band, bit, p := at/32%4, at%32, &s.places
	return p[0][band]>>bit&1 | p[1][band]>>bit&1<<1 | p[2][band]>>bit&1<<2 |
		p[3][band]>>bit&1<<3 | p[4][band]>>bit&1<<4 | p[5][band]>>bit&1<<5 |
		p[6][band]>>bit&1<<6 | p[7][band]>>bit&1<<7 | p[8][band]>>bit&1<<8
}

// write spells out a solved state.
func (s *state) write(grid *Grid) {
	for band := range 3 {
		cells := grid[27*band:][:27]
		for digit := range 9 {
			places := s.places[digit][band]
			for range 3 {
				cells[cellOfBit[bits.TrailingZeros32(places)%32]] = byte('1' + digit)
				places &= places - 1
			}
		}
	}
}
