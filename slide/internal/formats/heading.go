package formats

import (
	"github.com/ninefold/ninefold/slide/internal/board"
)

// heading is a line that gives the size of the next board, or counts the boards.
type heading struct {
	board.Shape
	line  int
	label string
}

// over returns a record as it stands under its size line.
func (h *heading) over(record Record) Record {
	record.Line, record.Label = h.line, joinLabels(h.label, record.Label)
	if record.Format == Rows || record.Format == Line {
		record.Format = Sized
	}
	if record.Err == nil && record.Shape != h.Shape {
		record.fail("the size is given as %v, but the board is %v", h.Shape, record.Shape)
	}
	return record
}

func (h *heading) unmet() Record {
	return damaged(h.line, "this is no board, and if it is a size, no %v board follows", h.Shape)
}

func (r *Reader) takeHeading(h heading) {
	if r.head != nil {
		r.emit(r.head.unmet())
	}
	r.drop(1)
	r.head = &h
}

// headingOf reads a row that is one number, or rows and columns, as a size.
func (r *Reader) headingOf(first *entry) (heading, bool) {
	h := heading{line: first.Number, label: first.label}
	values := first.row.values
	if r.head != nil || first.row.err != nil || first.bracket || len(values) == 0 || len(values) > 2 || values[0] == 0 {
		return h, false
	}
	next := r.peek(1, waitAlways)
	if len(values) == 2 {
		h.Shape = board.Shape{Rows: values[0], Cols: values[1]}
		fits := next != nil && h.Cols > 2 && len(next.row.values) == h.Cols
		return h, fits && (h.Rows == h.Cols || r.validAt(1, h.Shape) == h.Rows) // or it is a short row
	}
	h.Shape = board.Shape{Rows: values[0], Cols: values[0]}
	digits := len(first.row.lone)
	if digits == 1 {
		return h, true
	}
	// Otherwise it may be a packed row or board, as the next line then is.
	return h, digits <= 6 && next != nil && next.kind != titleKind && (next.row.lone == "" || len(next.row.lone) >= 9)
}

// countsBoards reports whether a number at the top of the input is the number
// of boards, as judges give it, rather than the size of the first.
func (r *Reader) countsBoards(h heading) bool {
	next := r.peek(1, waitAlways)
	if r.records > 0 || r.count != nil || h.Rows != h.Cols || next == nil {
		return false
	}
	height := r.validAt(1, board.Shape{})
	if width := len(next.row.unpacked().values); height == h.Rows && width == h.Cols {
		return false
	}
	if height == 0 && next.kind == rowKind && (len(next.row.unpacked().values) < 9 || !next.row.unpacked().seemsWhole()) {
		return h.Rows != len(next.row.values) && r.rowsFrom(1, 2*len(next.row.values)) == 2*len(next.row.values)
	}
	return h.Rows == 1 || r.peek(1+max(height, 1), waitAlways) != nil
}
