package formats

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// rowLine takes a line that is a row or a border.
func (d *detector) rowLine(line textin.Line, text string) bool {
	if !d.accepts(Rows, Spaced, Framed, SDK, Marks) {
		return false
	}
	b := &d.block
	cells := splitRow(line.Text)
	blanks := len(cells) >= board.MinSize && len(cells) <= board.MaxSize+2 && len(cells[0].text) <= 1 &&
		!slices.ContainsFunc(cells, func(c cell) bool { return c.text != cells[0].text })
	switch border := isBorder(text) || len(words(text, 0)) == 0; {
	case border && blanks && !strings.ContainsAny(text, "+=~") && (!b.blankKnown || b.blank == cells[0].text):
		d.addRow(row{cells: cells, optional: true}, line)
	case border && d.inLines && strings.ContainsAny(text, "[{"):
		return false
	case border:
		d.addBreak(line, borderGap)
	case len(cells) > 0 && len(cells) < board.MinSize && plainShare(text) == 1 && !isNumber(text) && b.unfinished():
		d.addRow(row{cells: cells}, line)
	case len(cells) < board.MinSize || !mostlyCells(cells):
		return false
	case isMixedCase(text) && startsLikeTitle(text), isRemark(text) && rowPrefix(text) == 0:
		return false
	case d.inLines && len(b.lines) == 0 && !hasBoxes(len(cells)) && d.titleStyle != '0' && !d.afterBlank:
		d.emitDamaged(line)
	default:
		d.addRow(row{cells: cells}, line)
	}
	return true
}

func (d *detector) addRow(r row, line textin.Line) {
	b := &d.block
	if !r.prose && (b.endsAtGap() || hasRowNames(b.rows) && isHeading(r)) {
		d.cutRows(between)
	}
	b.add(r, line)
	d.boundRows()
}

func (d *detector) addBreak(line textin.Line, gap int) {
	d.block.lines = append(d.block.lines, line)
	d.block.gap += gap
	d.boundRows()
}

func (d *detector) boundRows() {
	b := &d.block
	// No grid has so many empty rows, but a spreadsheet may end in thousands.
	trailing := b.rows[max(len(b.rows)-board.MaxSize-1, 0):]
	idle := len(trailing) > board.MaxSize && !slices.ContainsFunc(trailing, func(r row) bool { return !r.optional })
	switch {
	case idle || b.gap > 64 || len(b.lines) >= mostLines && len(b.rows) < 4*board.MaxSize:
		d.closeRows()
	case len(b.lines) >= mostLines:
		d.cutRows(goingOn)
	}
}

// closeRows makes records of all the rows gathered.
func (d *detector) closeRows() {
	if len(d.block.lines) > 0 {
		d.cutRows(ended)
	}
}

// sequel is what follows the rows that are being cut.
type sequel uint8

const (
	ended   sequel = iota // something else
	between               // another grid, whose top border may have come
	goingOn               // more rows, perhaps of the same grid
)

func (d *detector) cutRows(next sequel) {
	b := d.block
	d.block = block{}
	n := b.size()
	if given := d.givenSize(nil); given != 0 && b.votes[min(given, board.MaxSize)] > 0 {
		n = given
	}
	if !b.blankKnown && b.solid%n == 0 {
		b.dropOptional(func(row) bool { return true })
	}
	if b.hasBlankRules() {
		upper, lower := b.rows[3].index, b.rows[7].index
		b.dropOptional(func(r row) bool { return r.index == upper || r.index == lower })
	}
	done := 0 // lines
	switch {
	case len(b.rows) == 0:
	case d.records == 0 && b.isCount() || d.titleStyle == '0' && b.isCount():
		d.keepLines(&b, 0, len(b.lines))
		return
	case d.opts.Format == Detect && (b.holdsFourByFours() || b.solid < 3 && (d.inLines || len(b.rows) == 1)):
		done = d.emitEachRow(&b)
	default:
		done = d.emitGrids(&b, n, next)
	}
	last := len(b.lines)
	switch {
	case next == goingOn:
		last = done
	case next == between && last > done && isBorder(b.lines[last-1].Text):
		last--
	}
	d.keepLines(&b, done, last)
	for _, line := range b.lines[last:] {
		if text := strings.TrimSpace(line.Text); isAside(line, text) {
			d.aside(line, text)
		} else if !d.rowLine(line, text) {
			d.addRow(row{prose: true}, line)
		}
	}
}

// keepLines puts lines that belong to no grid in the margin.
func (d *detector) keepLines(b *block, from, to int) {
	for _, line := range b.lines[from:to] {
		if text := strings.TrimSpace(line.Text); isComment(text) || isBorder(text) || len(words(text, 0)) == 0 {
			d.keep(line)
		} else {
			d.keepTitle(line)
		}
	}
}

// emitEachRow makes a record of each row, where they are one-line puzzles or what is left of some.
func (d *detector) emitEachRow(b *block) (done int) {
	for _, r := range b.rows {
		if r.optional || r.prose && !d.inLines {
			continue
		}
		d.keepLines(b, done, r.index)
		line := b.lines[r.index]
		if read := (reading{}); d.line(&read, line.Text, nil) {
			d.emitLine(&read, line)
		} else {
			d.emitDamaged(line)
		}
		done = r.index + 1
	}
	return done
}

func (d *detector) emitGrids(b *block, n int, next sequel) (done int) {
	rows := b.rows
	if hasRowNames(rows) {
		rows = withoutRowNames(rows)
		n = len(rows)
	} else if len(rows) == n+1 && isHeading(rows[0]) {
		rows = rows[1:]
	}
	d.trimMargins(b, rows, n)
	rules, _ := d.rules(n, nil)
	for _, seg := range cut(rows, n, rules, next == goingOn) {
		first, end := rows[seg.from].index, rows[seg.to-1].index+1
		if first > done && isFrame(b.lines[first-1]) {
			if first--; end < len(b.lines) && isFrame(b.lines[end]) && (seg.to == len(rows) || rows[seg.to].index > end) {
				end++
			}
		}
		d.noticeSkipped(b, rows, seg)
		d.keepLines(b, done, first)
		d.emitGrid(b.lines[first:end], first, rows[seg.from:seg.to], n, seg.doubtful)
		done = end
	}
	return done
}

func isFrame(line textin.Line) bool { return isBorder(line.Text) && !strings.Contains(line.Text, ",") }

func (d *detector) noticeSkipped(b *block, rows []row, seg segment) {
	if seg.skipped == 0 {
		return
	}
	before := rows[seg.from-1]
	line := b.lines[before.index]
	if before.optional && seg.from == seg.skipped && (rows[seg.from].optional || seg.to < len(rows) && rows[seg.to].optional) {
		d.notice(line.Number, "took this empty row for a margin, not for the top row of the grid; 0 or . in the blank cells would settle it")
	} else if !before.optional && !before.prose {
		d.notice(line.Number, "took %s for a title, as it does not fit the grid below", excerpt(line.Text))
	}
}

func withoutRowNames(rows []row) []row {
	if !areNames(len(rows), func(i int) string { return rows[i].cells[0].text }) || !hasBoxes(len(rows)) {
		rows = rows[1:]
	}
	for i := range rows {
		cells := rows[i].cells
		if last := len(cells) - 1; last == len(rows)+1 && cells[last].text == cells[0].text {
			cells = cells[:last]
		}
		rows[i].cells = cells[1:]
	}
	return rows
}

// trimMargins cuts off the empty fields beside a grid. All rows must have the
// same, or a separator too many would move the cells after it.
func (d *detector) trimMargins(b *block, rows []row, n int) {
	widths := map[int]int{}
	usual := 0
	for _, r := range rows {
		if len(r.cells) > n {
			if widths[len(r.cells)]++; widths[len(r.cells)] > widths[usual] {
				usual = len(r.cells)
			}
		}
	}
	left, right := usual, usual
	for i, r := range rows {
		lead, width := r.core()
		if len(r.cells) == usual && width > 0 && width <= n {
			left, right = min(left, lead), min(right, usual-lead-width)
		}
		if width == n {
			rows[i].cells = r.cells[lead : lead+n]
		}
	}
	spare := usual - n
	if 2*widths[usual] <= len(rows) || left+right < spare {
		return
	}
	line := b.lines[rows[0].index]
	from := max(spare-right, 0)
	if strings.Contains(line.Text, "|") && left > 0 && spare == 2 {
		from = 1
	} else if from < min(left, spare) {
		d.notice(line.Number, "took the first empty column for part of the grid; 0 or . in the blank cells would settle it")
	}
	for i, r := range rows {
		if _, width := r.core(); len(r.cells) == usual && width < n {
			rows[i].cells = r.cells[from : from+n]
		}
	}
}

// emitGrid makes a record of some lines, the first of which has an index in the block.
func (d *detector) emitGrid(lines []textin.Line, first int, rows []row, n int, doubtful bool) {
	var body strings.Builder
	starts := make([]int, len(lines))
	for i, line := range lines {
		if i > 0 {
			body.WriteByte('\n')
		}
		starts[i] = body.Len()
		body.WriteString(line.Raw)
	}
	var r reading
	cells := make([]cell, 0, n*len(rows))
	aligned := true
	for _, row := range rows {
		line, start := lines[row.index-first], starts[row.index-first]
		if f := rowFault(row, line.Text, n); f != nil && r.fault == nil {
			r.fault = &fault{start + line.RawOffset(f.offset), f.reason}
		}
		for _, c := range row.cells {
			c.span = span{start + line.RawOffset(c.start), start + line.RawOffset(c.end)}
			cells = append(cells, c)
		}
		aligned = aligned && isAligned(row, rows[0]) && line.Text == line.Raw
	}
	top, number := starts[rows[0].index-first], lines[rows[0].index-first].Number
	switch {
	case r.fault != nil:
	case len(rows) != n:
		r.fault = faultf(top, "the grid has %s, but %d cells to a row", counted(len(rows), "row"), n)
	case doubtful:
		r.fault = faultf(top, "a row is missing or extra near here, so it is not clear where this grid starts: part the grids with empty lines")
	default:
		current := d.lineNumber
		d.lineNumber = number
		if d.grid(&r, cells, n, nil); r.layout != nil {
			r.layout.aligned = aligned
		}
		d.lineNumber = current
	}
	r.start, r.end = 0, body.Len()
	d.emit(&r, body.String(), lines[0].Number).Line = number
	d.claimState()
}

// isAligned reports whether the cells of two rows stand in the same columns.
func isAligned(a, b row) bool {
	return slices.EqualFunc(a.cells, b.cells, func(x, y cell) bool { return x.start == y.start || x.end == y.end })
}

func rowFault(r row, text string, n int) *fault {
	if r.prose {
		return faultf(0, "%s is not a row of the grid", excerpt(strings.TrimSpace(text)))
	}
	if len(r.cells) == n {
		return nil
	}
	for _, c := range r.cells {
		if !isCellText(c.text, n) {
			return strayFault(c)
		}
	}
	at, hint := r.cells[len(r.cells)-1].end, ""
	if len(r.cells) > n {
		at = r.cells[n].start
	} else if text = strings.TrimSpace(text); isNumber(text) && text[0] != '0' {
		hint = " (a spreadsheet may have dropped the leading zeros)"
	}
	return faultf(at, "the row has %s, not %d%s", counted(len(r.cells), "cell"), n, hint)
}
