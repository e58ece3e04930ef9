package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
)

// A header looks like any title. It is known for one only when a row with a
// puzzle in a field follows; the lines in between are then read again as rows.

// opensTable begins a table if a line is its first clear row.
func (d *detector) opensTable(line textin.Line) bool {
	demanded := d.opts.Format == CSV || d.opts.Format == TSV || d.opts.Column != ""
	if !d.accepts(CSV, TSV) || len(d.block.rows) > 2 || d.lastTitle.Number == 0 && !demanded {
		return false
	}
	for _, header := range slices.Backward(d.headers) {
		if t := d.tableUnder(header.Raw, line.Raw, true, demanded); t != nil {
			d.beginTable(t, header)
			return true
		}
	}
	if d.lastTitle.Number != 0 && d.records == 0 && !d.afterBlank {
		if t := d.tableUnder(d.lastTitle.Raw, line.Raw, false, demanded); t != nil {
			d.beginTable(t, d.lastTitle)
			return true
		}
	}
	if !demanded {
		return false
	}
	t := &table{d: d, separator: d.separatorOf(line.Raw)}
	fields, _ := splitCSV(nil, line.Raw, t.separator)
	if t.names = make([]string, len(fields)); !t.chooseColumns(line.Raw) {
		return false
	}
	t.names, t.doc = nil, &document{kind: tableText, separator: string(t.separator)}
	d.closeRows()
	d.open = t
	return true
}

// tableUnder returns the table that a header and a row belong to, if any.
func (d *detector) tableUnder(header, row string, named, demanded bool) *table {
	t := d.newTable(header)
	fields, open := splitCSV(nil, row, t.separator)
	alone := len(t.names) == 1 || len(fields) == 1 && !open
	switch {
	case !named && len(fields) != len(t.names):
		return nil
	case alone && !demanded:
		// Without other fields, "Puzzle" or "sudoku" is a title.
		column := t.namedColumn()
		if column < 0 || rank(t.names[column], puzzleNames) > rank("question", puzzleNames) || header == "Puzzle" {
			return nil
		}
	}
	if !t.chooseColumns(row) {
		return nil
	}
	last := len(t.names) - 1
	t.fillsLast = last > 0 && t.names[last] == "" && len(fields) == last+1 && fields[last].length() == 0
	return t
}

// namesPuzzles reports whether a line names a column of puzzles.
func (d *detector) namesPuzzles(header string) bool {
	t := d.newTable(header)
	if d.opts.Column != "" {
		return rank(d.opts.Column, plainNames(t.names)) >= 0
	}
	return t.namedColumn() >= 0
}

func (t *table) namedColumn() int {
	return bestNamed(t.names, puzzleNames, func(int) bool { return true })
}

func plainNames(names []string) []string {
	plain := make([]string, len(names))
	for i, name := range names {
		plain[i] = plainName(name)
	}
	return plain
}

func (d *detector) newTable(header string) *table {
	t := &table{d: d, separator: d.separatorOf(header), header: header}
	fields, _ := splitCSV(nil, header, t.separator)
	for _, field := range fields {
		t.names = append(t.names, field.of(header))
	}
	return t
}

func (d *detector) separatorOf(text string) byte {
	if d.opts.Format == TSV {
		return '\t'
	}
	best, most := byte(','), 1
	for _, separator := range []byte("\t,;") {
		if fields, _ := splitCSV(nil, text, separator); len(fields) > most {
			best, most = separator, len(fields)
		}
	}
	return best
}

// chooseColumns finds the puzzles by their name and by what a row holds. It
// reports false if the row holds none.
func (t *table) chooseColumns(row string) bool {
	fields, open := splitCSV(nil, row, t.separator)
	var holding []int
	for i, field := range fields[:min(len(fields), len(t.names))] {
		text := field.of(row)
		found, _ := t.d.probe(text)
		// A grid in one field starts with its first row.
		if found || isRounded(text) || open && i == len(fields)-1 && len(text) >= 4 && mostlyCells(splitRow(text)) {
			holding = append(holding, i)
		}
	}
	// If the row goes on in the next line, its puzzle may be yet to come.
	if named := bestNamed(t.names, puzzleNames, func(i int) bool { return i >= len(fields) }); open && named >= 0 {
		holding = append(holding, named)
		fields = append(fields, make([]span, len(t.names)-len(fields))...)
	}
	if len(holding) == 0 {
		return false
	}
	holds := func(i int) bool { return slices.Contains(holding, i) }
	isSolved := func(i int) bool { return holds(i) && !hasBlanks(fields[i].of(row)) }
	unsolved := slices.DeleteFunc(slices.Clone(holding), func(i int) bool { return isSolutionName(t.names[i]) || isSolved(i) })
	if t.puzzle = bestNamed(t.names, puzzleNames, holds); t.puzzle < 0 && len(unsolved) > 0 {
		t.puzzle = unsolved[0]
	} else if t.puzzle < 0 {
		if t.puzzle = t.namedColumn(); t.puzzle < 0 {
			t.puzzle = holding[0]
		}
	}
	if t.d.opts.Column != "" {
		t.obeyColumnOption()
	} else if len(unsolved) > 1 {
		t.d.notice(t.d.lineNumber, "took the puzzles from column %d; --column names another", t.puzzle+1)
	}
	t.chooseOthers(isSolved)
	return true
}

func (t *table) obeyColumnOption() {
	column := t.d.opts.Column
	if t.puzzle = rank(column, plainNames(t.names)); t.puzzle >= 0 {
		return
	}
	if number, err := strconv.Atoi(column); err == nil && number >= 1 && number <= len(t.names) {
		t.puzzle = number - 1
		return
	}
	t.err = &textin.Error{Line: t.d.lineNumber, Reason: fmt.Sprintf("there is no column %q", column)}
	if t.header != "" {
		t.err.Reason += ": the header has " + excerpt(t.header)
	}
}

func (t *table) chooseOthers(isSolved func(column int) bool) {
	t.solution, t.label = -1, bestNamed(t.names, labelNames, func(i int) bool { return i != t.puzzle })
	for i, name := range t.names {
		switch {
		case i == t.puzzle:
		case isSolved(i) && (t.solution < 0 || !isSolved(t.solution)), isSolutionName(name) && t.solution < 0:
			t.solution = i
		case isRuleName(name) && plainName(name) != "marks": // in a table, those are a pupil's
			t.rules = append(t.rules, i)
		}
	}
}

// beginTable makes a header of a title, and rows of the lines after it.
func (d *detector) beginTable(t *table, header keptLine) {
	for _, line := range d.block.lines {
		d.keep(line)
	}
	d.block = block{}
	kept := d.takeKept()
	t.doc = &document{kind: tableText, opening: kept[:header.offset], header: header.Raw, afterHeader: "\n", separator: string(t.separator)}
	if t.doc.column = freshName(t.names); !t.fillsLast {
		t.doc.column = t.doc.separator + t.doc.column
	}
	d.open = t
	number := header.Number
	for raw := range strings.Lines(kept[header.offset+len(header.Raw)+1:]) {
		line := textin.LineOf(strings.TrimSuffix(raw, "\n"))
		number++
		line.Number = number
		t.feed(line) // only a line of the input itself can pass a limit
	}
}

// lateTable begins a table whose every row is damaged, or that has none.
func (d *detector) lateTable() {
	for _, header := range d.headers {
		t := d.newTable(header.Raw)
		if t.puzzle = t.namedColumn(); t.puzzle >= 0 && len(t.names) > 1 && d.records == 0 && d.accepts(CSV, TSV) {
			t.chooseOthers(func(int) bool { return false })
			d.beginTable(t, header)
			return
		}
	}
}
