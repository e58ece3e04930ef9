package formats

import (
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/slide/internal/board"
)

type kind int

const (
	emptyKind   kind = iota
	ignoredKind      // a comment or a border
	titleKind
	sizeKind  // 3x4
	rowKind   // values that may be one row of a board, or all of it
	wholeKind // a board whose rows are parted, or one that cannot be read
	arrayKind // where an array or object opens
)

// entry is a classified line.
type entry struct {
	textin.Line
	kind  kind
	gap   bool // an empty line came before
	label string

	shape   board.Shape // of sizeKind
	row     row         // of rowKind
	bracket bool        // the row is a flat array
	whole   Record      // of wholeKind
	opening int         // of arrayKind: where it starts
}

// record returns the board of an entry that holds all of one.
func (e *entry) record(wanted board.Shape) Record {
	record := e.whole
	if e.kind == rowKind {
		record = fromFlat(e.row.unpacked(), wanted, Line)
	}
	if e.bracket {
		record.Format = Array
	}
	if e.label != "" {
		record.Label = e.label
	}
	return record
}

func classify(line textin.Line) *entry {
	e := &entry{Line: line}
	if line.Partial {
		e.kind, e.whole = wholeKind, damaged(line.Number, "the line is longer than %d MiB", textin.MaxLine>>20)
		return e
	}
	content, comment := cutComment(span{line, 0, len(line.Text)})
	text := strings.Trim(content.text(), " \t\"',;")
	switch {
	case text == "" && content.to == len(line.Text):
		e.kind = emptyKind
	case text == "" || isBorder(text):
		e.kind = ignoredKind
	default:
		if e.classifyContent(content); e.kind != titleKind && e.kind != arrayKind {
			e.label = joinLabels(e.label, comment)
		}
	}
	return e
}

// cutComment parts a line at # or //. Within a line, #1 is a name.
func cutComment(s span) (content span, comment string) {
	text := s.text()
	start := len(text) - len(strings.TrimLeft(text, " \t\""))
	for at := start; at < len(text); at++ {
		if text[at] != '#' && text[at] != '/' {
			continue
		}
		apart := at == start || text[at-1] == ' ' || text[at-1] == '\t'
		switch next := text[at+1:]; {
		case text[at] == '/':
			if apart && strings.HasPrefix(next, "/") {
				return s.before(at), s.after(at + 2).raw()
			}
		case at == start || (apart || isDigit(text[at-1])) && (next == "" || !isDigit(next[0])):
			return s.before(at), s.after(at + 1).raw()
		}
	}
	return s, ""
}

func isBorder(text string) bool {
	return len(text) >= 3 && strings.Trim(text, "+-=|:*_ \t") == "" || strings.HasPrefix(text, "```") || strings.HasPrefix(text, "sep=")
}

func (e *entry) classifyContent(content span) {
	if at, ok := findArray(content); ok {
		before, array := content.before(at), content.after(at)
		if isCode := strings.ContainsAny(before.text(), "=([!") || array.text()[0] == '(' && !strings.HasSuffix(before.text(), " "); !isCode {
			e.label = before.label()
		}
		if end, flat := flatArrayEnd(array); flat {
			e.bracket = true
			e.classifyValues(array.before(end))
		} else {
			e.kind, e.opening = arrayKind, at
		}
		return
	}
	if shape, ok := parseShape(strings.Trim(content.text(), padding+separators)); ok {
		e.kind, e.shape = sizeKind, shape
		return
	}
	if strings.Trim(content.text(), "0123456789 /") == "" { // the usual line has no labels to look for
		e.classifyValues(content)
		return
	}
	if field, others, ok := boardField(content); ok {
		e.label = others
		e.classifyValues(field)
		return
	}
	values, label := cutLabels(content)
	e.label = label
	e.classifyValues(values)
	isNumber := len(e.row.values) == 1 && len(e.row.lone) < 9 // as in "Grid 0", which is no 1x1 board
	switch {
	case isTitle(content) && (label == "" || isNumber || e.record(board.Shape{}).Err != nil):
		e.kind, e.label = titleKind, strings.Trim(content.raw(), " \t\",;")
	case e.kind == rowKind && values.from > content.from && len(e.row.unpacked().values) < surelyWhole && !strings.Contains(content.text(), ":"):
		e.label, e.row = "", scanRow(content) // a word before part of a board stands for a tile
	}
}

// classifyValues reads a span that has nothing but a board or a row.
func (e *entry) classifyValues(s span) {
	if record, ok := readWhole(s); ok {
		e.kind, e.whole = wholeKind, record
	} else {
		e.kind, e.row = rowKind, scanRow(s)
	}
}
