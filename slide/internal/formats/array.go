package formats

import (
	"io"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
)

// maxNesting is how deep brackets may go.
const maxNesting = 16

// arrayReader reads JSON, and arrays as they are written in source code. What
// a pair of brackets means is known when it closes: values make a row, rows
// make a board, and whatever holds boards is a list of them. Each board is
// emitted as it closes, so a list may be of any length.
type arrayReader struct {
	*Reader
	lexer
	label string // what stood before the array
	open  []*group
	last  tokenKind
}

// group is what has been read since an opening bracket.
type group struct {
	opening token
	values  row   // the values directly in it
	rows    []row // the rows directly in it
	cells   int   // in both
	isList  bool  // it has yielded a record

	isObject bool
	key      string // of the value that comes next
	name     string
	boards   []Record // they await the object's name
}

func newArrayReader(r *Reader, first *entry) *arrayReader {
	return &arrayReader{Reader: r, lexer: lexer{rest: span{first.Line, first.opening, len(first.Text)}}, label: first.label}
}

// continueArray reads one token, or moves on to the next line.
func (r *Reader) continueArray() {
	a := r.array
	t := a.next()
	switch t.kind {
	case endOfLine:
		a.nextLine()
		return
	case openToken:
		a.push(t)
	case closeToken:
		a.pop()
	case keyToken:
		a.top().isObject, a.top().key = true, t.unquoted()
	case stringToken, wordToken:
		a.addValue(t)
	}
	a.last = t.kind
	if len(a.open) == 0 {
		a.findAnother()
	} else if a.top().cells > maxCells+1 || len(a.top().rows) > maxCells {
		a.refuse(a.top().opening, tooLarge)
	}
}

func (a *arrayReader) top() *group { return a.open[len(a.open)-1] }

// refuse ends the input, since nothing tells where the next record starts.
func (a *arrayReader) refuse(at token, format string, args ...any) {
	a.Reader.err = at.line.Errorf(at.from, format, args...)
}

// findAnother goes on with the next array of the line, if there is one.
func (a *arrayReader) findAnother() {
	a.label = ""
	if at, ok := findArray(a.rest); ok && !strings.ContainsAny(a.rest.before(at).text(), "#/") {
		a.rest.from = at
	} else {
		a.array = nil
	}
}

func (a *arrayReader) nextLine() {
	line, ok := a.lookahead.nextLine()
	switch {
	case a.starved:
	case !ok && a.lookahead.err != io.EOF:
		a.array = nil
	case !ok:
		a.abandon()
	case line.Partial:
		a.Reader.err = classify(line).whole.Err
	case a.startsAfresh(line):
		a.abandon()
		a.entries = slices.Insert(a.entries, 0, classify(line))
	default:
		a.rest = span{line, 0, len(line.Text)}
	}
}

// startsAfresh reports whether a line is the next record of a list whose last
// one was cut short: it is not indented, and no comma leads to it.
func (a *arrayReader) startsAfresh(line textin.Line) bool {
	text := line.Text
	if text == "" || a.inComment || a.last == commaToken || a.last == openToken || a.last == keyToken || !strings.Contains(openers+"0123456789", text[:1]) {
		return false
	}
	e := classify(line)
	isNextRow := a.last == closeToken && len(a.top().rows) > 0 && e.bracket
	return !isNextRow && e.kind > ignoredKind
}

func (a *arrayReader) abandon() {
	outer := a.open[0].opening
	err := outer.line.Errorf(outer.from, "this %s is never closed", outer.text())
	a.emit(Record{Line: err.Line, Format: JSON, Err: err})
	a.array = nil
}

func (a *arrayReader) push(opening token) {
	if len(a.open) == maxNesting {
		a.refuse(opening, "brackets are nested more than %d deep", maxNesting)
		return
	}
	a.open = append(a.open, &group{opening: opening, values: row{line: opening.line.Number}})
}

func (a *arrayReader) addValue(t token) {
	g := a.top()
	text := strings.TrimSpace(t.text())
	value, isTile := valueOf(text)
	switch {
	case g.isObject && namesBoard(g.key), g.isObject && strings.EqualFold(g.key, "goal"):
		a.yield(a.fromString(t))
	case g.isObject:
		if slices.Contains([]string{"label", "name", "title", "id"}, strings.ToLower(g.key)) && g.name == "" {
			g.name = t.unquoted()
		}
	case t.kind == stringToken && (!isTile || len(text) > 2 && len(g.values.values) == 0):
		if record, ok := readWhole(t.span); ok {
			a.yield(record)
		} else if r := scanRow(t.span).unpacked(); len(r.values) >= surelyWhole && r.seemsWhole() {
			a.yield(fromFlat(r, a.wanted(), JSON))
		} else {
			a.addRow(r)
		}
	default:
		if !isTile && g.values.err == nil {
			g.values.err = t.line.Errorf(t.from, "%s is not a tile", quoted(text))
		}
		g.values.values = append(g.values.values, value)
		g.cells++
	}
}

func (a *arrayReader) fromString(t token) Record {
	if record, ok := readWhole(t.span); ok {
		return record
	}
	return fromFlat(scanRow(t.span).unpacked(), a.wanted(), JSON)
}

func (a *arrayReader) pop() {
	g := a.top()
	if len(g.rows) > 0 && g.isList {
		a.yieldStrayRows()
	}
	a.open = a.open[:len(a.open)-1]
	line := g.opening.line.Number
	switch {
	case g.isObject:
		a.yieldObject(g)
	case g.isList:
	case len(g.rows) > 0 && len(g.values.values) > 0:
		a.yield(damaged(line, "the array mixes values and rows; a bracket may be missing"))
	case len(g.rows) == 1 && g.rows[0].seemsWhole() && a.wanted().Cells() > 0:
		a.yield(fromFlat(g.rows[0], a.wanted(), JSON))
	case len(g.rows) > 0:
		record := fromRows(g.rows, JSON)
		record.Line = line
		a.yield(record)
	case len(a.open) == 0 || a.top().isObject && namesBoard(a.top().key) || a.top().key == "goal":
		a.yield(fromFlat(g.values, a.wanted(), JSON))
	case !a.top().isObject:
		a.addRow(g.values)
	}
}

// addRow adds a row to the innermost group. Two rows with the same values are
// not of one board: each is a whole one.
func (a *arrayReader) addRow(r row) {
	g := a.top()
	g.rows, g.cells = append(g.rows, r), g.cells+len(r.values)
	if len(g.rows) == 2 && g.rows[0].seemsWhole() && !continues(g.rows[0], r) || g.isList && r.seemsWhole() {
		rows := g.rows
		g.rows, g.cells = nil, 0
		for _, whole := range rows {
			a.yield(fromFlat(whole, a.wanted(), JSON))
		}
	}
}

// yieldStrayRows reports rows that stand in a list beside whole boards.
func (a *arrayReader) yieldStrayRows() {
	g := a.top()
	line := g.rows[0].line
	g.rows, g.cells = nil, 0
	a.yield(damaged(line, "these rows are not in a board; a bracket may be missing"))
}

// yield hands a record to the innermost group: an object keeps it until it closes.
func (a *arrayReader) yield(record Record) {
	record.Format = JSON
	if len(a.open) > 0 && len(a.top().rows) > 0 {
		a.yieldStrayRows()
	}
	for _, g := range a.open {
		g.isList = true
	}
	if len(a.open) == 0 || !a.top().isObject {
		if record.Label == "" {
			record.Label = a.label
		}
		a.emit(record)
		return
	}
	switch g := a.top(); {
	case strings.EqualFold(g.key, "goal"):
		g.boards = append(g.boards[:0], damaged(record.Line, "a goal cannot be read from the input: leave it out, and give it as an option (--goal)"))
		g.values.err = g.boards[0].Err
	case g.values.err != nil:
	case namesBoard(g.key):
		g.boards = append(g.boards, record)
		g.cells += len(record.Tiles) + 1
	default:
		if record.Label == "" {
			record.Label = g.key
		}
		a.emit(record)
	}
}

func (a *arrayReader) yieldObject(g *group) {
	if !g.isList && (len(a.open) == 0 || !slices.ContainsFunc(a.open, func(outer *group) bool { return outer.isObject })) {
		g.boards = append(g.boards, damaged(g.opening.line.Number, `the object has no "board"`))
	}
	for _, record := range g.boards {
		record.Line, record.Label = g.opening.line.Number, g.name
		a.yield(record)
	}
}

// namesBoard reports whether a key or a column heading announces a board.
func namesBoard(name string) bool {
	return slices.Contains([]string{"board", "puzzle", "tiles", "start", "state", "grid", "initial", "scramble"}, strings.ToLower(name))
}
