package formats

import "github.com/ninefold/ninefold/slide/internal/board"

// damagedHeight returns the number of rows in the damaged board that starts here.
func (r *Reader) damagedHeight(first *entry, wanted board.Shape) int {
	usual := r.usualHeight(first, wanted)
	run := r.rowsFrom(0, 2*usual)
	if shape := r.oneSlipAway(wanted); shape.Rows >= usual || 0 < shape.Rows && shape.Rows < run && r.startsBoardAfter(shape) {
		return shape.Rows
	}
	if run <= usual {
		return run
	}
	for _, height := range [...]int{usual, usual - 1, usual + 1} {
		if 0 < height && height < run && r.validAt(height, wanted) == usual {
			return height
		}
	}
	for height := 2; height < run; height++ {
		if r.validAt(height, wanted) == height {
			return height
		}
	}
	if run < 2*usual {
		return run
	}
	return usual
}

// oneSlipAway returns the shape of the tallest board that the rows from here
// would make but for one value that is repeated, stray, extra or left out. It is
// the zero Shape if there is none. Without it, a slip in a board that is not
// square would cut the board in two, and its top might pass for a smaller one.
func (r *Reader) oneSlipAway(wanted board.Shape) (shape board.Shape) {
	second := r.peekRow(1, waitNever)
	if second == nil || wanted.Cells() > 0 {
		return shape
	}
	full := typical([]row{r.entries[0].rowOf(wanted), second.rowOf(wanted)})
	width := len(full.values)
	var set tileSet
	for rows, slips := 1, 0; rows <= board.MaxSide && slips <= 1 && width > 1; rows++ {
		e := r.peekRow(rows-1, waitNever)
		if e == nil || e.gap && rows > 1 {
			break
		}
		values := e.rowOf(wanted).filled(full)
		slips += board.Abs(len(values) - width)
		for i := range values {
			if !set.add(values[i : i+1]) {
				slips++
			}
		}
		if slips == 1 && rows >= 2 && len(set.has) <= rows*width+1 {
			shape = board.Shape{Rows: rows, Cols: width}
		}
	}
	return shape
}

// usualHeight guesses the height of a damaged board: as wanted, as before, or square.
func (r *Reader) usualHeight(first *entry, wanted board.Shape) int {
	if wanted.Rows > 0 {
		return min(wanted.Rows, board.MaxSide)
	}
	rows := []row{first.rowOf(wanted)}
	for i := 1; i <= 2; i++ {
		if e := r.peekRow(i, waitForRow); e != nil && !e.gap && rows[0].above(0) > 0 {
			rows = append(rows, e.rowOf(wanted))
		} else {
			break
		}
	}
	width := len(typical(rows).values)
	if r.previous.Cols == width && r.previous.Rows > 1 {
		return r.previous.Rows
	}
	return min(max(width, 1), board.MaxSide)
}

// rowsFrom counts the rows from an entry to the next empty line, size or whole
// board, up to a limit. It waits for the first half of them.
func (r *Reader) rowsFrom(start, limit int) int {
	width := len(r.entries[start].row.unpacked().values)
	for run := 1; run < limit; run++ {
		wait := waitForRow
		if 2*run >= limit {
			wait = waitNever
		}
		e := r.peekRow(start+run, wait)
		if e == nil || e.gap {
			return run
		}
		next := e.row.unpacked()
		isSize := len(next.values) == 1 && width > 2
		if isSize || len(next.values) > max(2*width, surelyWhole) && next.seemsWhole() || len(next.values) > 2*board.MaxSide {
			return run
		}
	}
	return limit
}

// isTooLarge reports whether the rows from here are of one board past the limit.
func (r *Reader) isTooLarge(first *entry) bool {
	width := len(first.row.values)
	if width > board.MaxSide {
		return true
	}
	seen := map[int]bool{}
	for rows := 0; rows <= board.MaxSide; rows++ {
		e := r.peekRow(rows, waitNever)
		if e == nil || e.gap && rows > 0 || len(e.row.values) != width || width < 2 || seen[e.row.values[0]] {
			return false
		}
		seen[e.row.values[0]] = true
	}
	return true
}

// skipRows passes over a board that is too large, without holding it.
func (r *Reader) skipRows(first *entry) {
	if r.starved = r.trial; r.starved {
		return
	}
	for e := first; e != nil && (e == first || !e.gap) && len(e.row.values) == len(first.row.values); e = r.peekRow(0, waitForRow) {
		r.drop(1)
	}
	r.emit(damaged(first.Number, tooLarge))
}
