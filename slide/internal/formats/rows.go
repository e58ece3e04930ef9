package formats

import (
	"slices"

	"github.com/ninefold/ninefold/slide/internal/board"
)

// A row of values may be a whole board, a size, or the first of several rows,
// and boards may follow each other with nothing between. What settles it is
// that a board has each number once: rows belong together until they hold a
// full set, and the next row has nothing that a taller board would need. Where
// rows make no board, the damage reaches to where the next board starts.

// surelyWhole is the width from which a row of small values is taken for a whole
// board without waiting for the next line. "1 2 3 4" more often starts a 15-puzzle.
const surelyWhole = 7

// takeRows consumes the record, or the heading, that starts with a row.
func (r *Reader) takeRows(first *entry) {
	wanted := r.wanted()
	if r.isWhole(first, wanted) {
		r.commit(1, first.record(wanted))
		return
	}
	if height := r.soundHeight(wanted); height > 0 {
		r.commitRows(height, wanted)
		return
	}
	if h, ok := r.headingOf(first); ok && wanted.Cols != 1 {
		if counts := r.countsBoards(h); r.starved {
			return
		} else if counts {
			r.drop(1)
			r.count = &h
			return
		}
		r.takeHeading(h)
		return
	}
	if r.isTooLarge(first) {
		r.skipRows(first)
		return
	}
	height := r.damagedHeight(first, wanted)
	if height == 1 && r.format != Rows && wanted.Rows != 1 {
		r.commit(1, first.record(wanted))
	} else {
		r.commitRows(height, wanted)
	}
}

func (r *Reader) commit(entries int, record Record) {
	if !r.starved {
		r.drop(entries)
		r.emit(record)
	}
}

func (r *Reader) commitRows(height int, wanted board.Shape) {
	if r.starved {
		return
	}
	rows := make([]row, height)
	for i := range rows {
		rows[i] = r.entries[i].rowOf(wanted)
	}
	record := fromRows(rows, Rows)
	record.Label = r.entries[0].label
	r.commit(height, record)
}

// rowOf returns an entry's values as one row of several.
func (e *entry) rowOf(wanted board.Shape) row {
	if wanted.Cols == 1 {
		return e.row
	}
	return e.row.unpacked()
}

// isWhole reports whether a row holds all of a board, sound or not.
func (r *Reader) isWhole(first *entry, wanted board.Shape) bool {
	flat := first.rowOf(wanted)
	width := len(flat.values)
	switch {
	case r.format == Line:
		return true
	case r.format == Rows || len(first.row.values) == 1 && len(first.row.lone) < 4 && wanted.Cells() != width:
		return false
	case wanted.Cells() > 0:
		return wanted.Rows == 1 || width > (wanted.Cols+wanted.Cells()-1)/2
	case !flat.seemsWhole():
		return width > maxCells
	}
	wait := waitNever
	if width < surelyWhole || r.previous.Cols == width {
		wait = waitForRow
	}
	next := r.peekRow(1, wait)
	if next == nil {
		return true
	}
	second := next.rowOf(wanted)
	return !continues(flat, second) || board.Abs(len(second.values)-width) > 1 || next.gap && r.soundHeight(wanted) < 2
}

// continues reports whether a row has mostly numbers that the one before has
// not, as a second row does and a second board does not.
func continues(first, second row) bool {
	var set tileSet
	for i := range first.values {
		set.add(first.values[i : i+1])
	}
	fresh := 0
	for _, value := range second.values {
		if value < 0 || value >= len(set.has) || !set.has[value] {
			fresh++
		}
	}
	return 2*fresh > len(second.values)
}

// soundHeight returns the number of rows in the board that starts here, or 0 if
// it is damaged.
func (r *Reader) soundHeight(wanted board.Shape) int {
	height := r.validAt(0, wanted)
	if height == 0 {
		return 0
	}
	for i := 1; i < height; i++ { // an empty line counts if a board starts after it
		if r.entries[i].gap && i+r.validAt(i, wanted) > height {
			return i
		}
	}
	next := r.peekRow(height, waitNever)
	if next == nil || next.gap || wanted.Cells() > 0 {
		return height
	}
	shape := board.Shape{Rows: height, Cols: len(r.entries[0].rowOf(wanted).values)}
	isDoubled := slices.Equal(next.row.values, r.entries[height-1].row.values)
	goesOn := isDoubled || belongsTo(next.rowOf(wanted), shape) || r.oneSlipAway(wanted).Rows > height
	if goesOn && !r.startsBoardAfter(shape) {
		return 0
	}
	return height
}

// belongsTo reports whether a row looks like one more row of a full board: it
// has a number that only a taller board has room for, and is no board itself.
func belongsTo(next row, shape board.Shape) bool {
	isBoard := len(next.values) > shape.Cols+1 && next.seemsWhole()
	return len(next.values) > 1 && next.above(shape.Cells()) > 0 && !isBoard
}

// startsBoardAfter reports whether a board starts right after one of a shape. If
// one more row makes that square, the writer may be done, so it is not waited for.
func (r *Reader) startsBoardAfter(shape board.Shape) bool {
	if shape.Rows+1 == shape.Cols && r.previous.Shape != shape && r.peekRow(shape.Rows+1, waitNever) == nil {
		return false
	}
	return r.validAt(shape.Rows, board.Shape{}) > 0
}

// mayEndAt reports whether rows that hold a full set are a board without waiting
// to see if more come. Two columns with no blank are too often half of one.
func (r *Reader) mayEndAt(shape, wanted board.Shape, hasBlank bool) bool {
	expectsMore := wanted.Rows > shape.Rows || r.previous.Cols == shape.Cols && r.previous.Rows > shape.Rows
	return shape.Rows >= shape.Cols && (hasBlank || shape.Cols > 2) && !expectsMore
}

// validAt returns the most rows, two or more, that make a board from an entry
// on, or 0 if none do.
func (r *Reader) validAt(start int, wanted board.Shape) (height int) {
	first := r.peekRow(start, waitForRow)
	if first == nil || len(first.row.values) > board.MaxSide {
		return 0
	}
	second := r.peekRow(start+1, waitForRow)
	if second == nil {
		return 0
	}
	full := typical([]row{first.rowOf(wanted), second.rowOf(wanted)})
	width := len(full.values)
	if width < 2 && wanted.Cols != 1 {
		return 0
	}
	var set tileSet
	for rows, wait := 1, waitForRow; rows <= board.MaxSide; rows++ {
		e := r.peekRow(start+rows-1, wait)
		if e == nil {
			break
		}
		if values := e.rowOf(wanted).filled(full); len(values) != width || !set.add(values) {
			break
		}
		wait = waitForRow
		if set.isFull() && rows >= 2 {
			height = rows
			if rows == wanted.Rows {
				break
			}
			if r.mayEndAt(board.Shape{Rows: rows, Cols: width}, wanted, set.hasBlank()) {
				wait = waitNever
			}
		}
	}
	return height
}
