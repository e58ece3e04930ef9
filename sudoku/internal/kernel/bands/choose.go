package bands

import "math/bits"

// cellInfo is what the search needs to know of each position.
type cellInfo struct {
	alone  cellSet // just this cell
	inBand uint32  // its row and box
	column uint32  // its column, in any band
}

func describeCells() (cells [128]cellInfo) {
	for cell := range 81 {
		at := positionOf(cell)
		row, bit := at%32/10, at%32%10
		cells[at].alone[at/32] = 1 << (at % 32)
		cells[at].inBand = 0x1FF<<(10*row) | firstBox*eachRow<<(bit%3)
		cells[at].column = eachRow << bit
	}
	return cells
}

// mostConnected returns the cell with two candidates that sees the most open
// cells, which halves the guesses on hard puzzles. If no cell has two
// candidates it takes one with three, which saves another sixth.
func (s *Search) mostConnected(at *state) position {
	a, b, c := allCells&^at.single[0], allCells&^at.single[1], allCells&^at.single[2]
	choices := at.pairs
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = at.narrowest()
	}
	best := uint(0)
	for band := range uint(3) {
		for left := choices[band]; left != 0; left &= left - 1 {
			here := band*32 + uint(bits.TrailingZeros32(left))
			cell := &s.cells[here%128]
			seen := uint64(a&cell.inBand)<<32 | uint64(b&cell.column<<1|c&cell.column)
			best = max(best, uint(bits.OnesCount64(seen))<<7|(127-here))
		}
		a, b, c = b, c, a
	}
	return 127 - best%128
}

// narrowest returns the cells with three candidates or, failing that, all open cells.
func (s *state) narrowest() cellSet {
	var triples, unfilled cellSet
	for band := range 3 {
		var one, two, three, four uint32
		for _, places := range s.places[:9] {
			x := places[band]
			one, two, three, four = one|x, two|one&x, three|two&x, four|three&x
		}
		triples[band], unfilled[band] = three&^four, two
	}
	if triples == (cellSet{}) {
		return unfilled
	}
	return triples
}

// firstOpen returns the first cell in reading order that has several candidates.
func firstOpen(at *state) position {
	band := uint(0)
	for at.single[band] == allCells {
		band++
	}
	cells := allCells &^ at.single[band]
	box := uint32(firstBox) << (bits.TrailingZeros32(cells) / 10 * 10)
	for cells&box == 0 {
		box <<= 1
	}
	return band*32 + uint(bits.TrailingZeros32(cells&box))
}
