package formats

// What a value of an array or object stands for: a row, a board or a list of boards.

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/literal"
	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/slide/internal/board"
)

// boardIn reads a value that stands for one board, of the wanted size if there is one.
func boardIn(v literal.Value, wanted board.Shape) Record {
	if v.Kind == literal.Word && len(v.Text) < 9 {
		return damaged(v.Line, "%s is not a board", quoted(v.Text))
	}
	if v.Scalar() {
		if record, ok := readWhole(spanOf(v)); ok {
			return record
		}
	}
	if !isNested(v) {
		return fromFlat(rowIn(v), wanted, Array)
	}
	var rows []row
	for _, item := range v.Items {
		if item.Kind == literal.Word {
			return damaged(item.Line, "the array mixes values and rows; a bracket may be missing")
		}
		rows = append(rows, rowIn(item))
	}
	if len(rows) == 1 && wanted.Rows > 1 {
		return fromFlat(rows[0], wanted, Array)
	}
	return fromRows(rows, Array)
}

// rowIn reads a list of values, or a string of them.
func rowIn(v literal.Value) row {
	if v.Scalar() {
		return scanRow(spanOf(v)).unpacked()
	}
	r := row{line: v.Line}
	for _, item := range v.Items {
		value, ok := valueOf(strings.TrimSpace(item.Text))
		if (!ok || !item.Scalar()) && r.err == nil {
			r.err = &textin.Error{Line: item.Line, Column: item.Column, Reason: quoted(item.Text) + " is not a tile"}
		}
		r.values = append(r.values, value)
	}
	return r
}

// spanOf returns the text of a value as a line of its own.
func spanOf(v literal.Value) span {
	line := textin.LineOf(v.Text)
	line.Number = v.Line
	return span{line, 0, len(line.Text)}
}

// holdsBoards reports whether a list has boards for items, rather than rows.
func holdsBoards(list literal.Value) bool {
	if list.Taken > 0 || len(list.Items) == 0 {
		return list.Taken > 0
	}
	switch last := list.Items[len(list.Items)-1]; {
	case last.Kind == literal.Object || last.Taken > 0 || isNested(last):
		return true
	case last.Kind == literal.String && len(last.Text) > 3:
		_, parted := readWhole(spanOf(last))
		r := rowIn(last)
		return parted || len(r.values) >= surelyWhole && r.seemsWhole()
	case len(list.Items) == 2: // two rows with the same values are not of one board
		return rowIn(list.Items[0]).seemsWhole() && !continues(rowIn(list.Items[0]), rowIn(last))
	}
	return false
}

// isNested reports whether a value is a list of rows.
func isNested(v literal.Value) bool {
	isRow := func(item literal.Value) bool { return item.Kind == literal.List && len(item.Items) > 0 }
	isSpelt := func(item literal.Value) bool { return item.Kind == literal.String && len(rowIn(item).values) > 1 }
	squareOfWords := len(v.Items) > 1 && len(v.Items) == len(rowIn(v.Items[0]).values) && isSpelt(v.Items[len(v.Items)-1])
	return v.Kind == literal.List && (slices.ContainsFunc(v.Items, isRow) || squareOfWords)
}
