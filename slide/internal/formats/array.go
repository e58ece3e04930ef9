package formats

import (
	"io"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/literal"
	"github.com/ninefold/ninefold/internal/textin"
)

const openers, closers = "[{(", "]})"

// arrayReader reads JSON, and arrays as they are written in source code. Values
// make a row, rows make a board, and whatever holds boards is a list of them.
// Each board is emitted as it closes, so a list may be of any length.
type arrayReader struct {
	*Reader
	parser   literal.Parser
	label    string        // what stood before the array
	last     byte          // the last character of the line before
	reported *textin.Error // a fault reaches the lists around it, but is reported once
}

// findArray returns where in a span an array or object opens.
func findArray(s span) (at int, ok bool) {
	if !strings.ContainsAny(s.text(), openers) {
		return 0, false
	}
	at, ok = literal.Start(textin.Line{Text: s.text(), Raw: s.text()})
	return s.from + at, ok
}

// flatArrayEnd returns where an array of bare values ends, if it does so in its
// line and no other follows. Such an array reads as any row does.
func flatArrayEnd(s span) (end int, ok bool) {
	inside := s.text()[1:]
	at := strings.IndexAny(inside, openers+closers+"\"':")
	if at < 0 || !strings.Contains(closers, inside[at:at+1]) || strings.ContainsAny(inside[at:], openers) {
		return 0, false
	}
	return s.from + 1 + at, true
}

func (r *Reader) startArray(first *entry) {
	r.drop(1)
	r.array = &arrayReader{Reader: r, label: first.label}
	r.array.parser.Visit, r.array.parser.Limit = r.array.visit, 2*maxCells
	r.array.feed(first.Line, first.RawOffset(first.opening))
}

// continueArray reads the next line of an array.
func (r *Reader) continueArray() {
	line, ok := r.nextLine()
	switch {
	case r.starved:
	case !ok && r.lookahead.err != io.EOF:
		r.array = nil
	case !ok:
		r.array.end()
	case line.Partial:
		r.err = classify(line).whole.Err
	case r.array.startsAfresh(line):
		r.array.end()
		r.entries = slices.Insert(r.entries, 0, classify(line))
	default:
		r.array.feed(line, 0)
	}
}

func (a *arrayReader) feed(line textin.Line, from int) {
	if err := a.parser.Feed(line, from); err != nil {
		a.Reader.err = err // nothing tells where the next record starts
		return
	}
	content, _ := cutComment(span{line, 0, len(line.Text)})
	if text := strings.TrimSpace(content.text()); text != "" {
		a.last = text[len(text)-1]
	}
	if !a.parser.Open() {
		a.end()
	}
}

// startsAfresh reports whether a line is the next record of a list whose last
// one was cut short: it is not indented, and no comma leads to it.
func (a *arrayReader) startsAfresh(line textin.Line) bool {
	if line.Text == "" || strings.IndexByte(openers+",:", a.last) >= 0 || !isDigit(line.Text[0]) && strings.IndexByte(openers, line.Text[0]) < 0 {
		return false
	}
	e := classify(line)
	isNextRow := line.Text[0] == '[' && e.kind == rowKind // as NumPy prints them
	return !isNextRow && e.kind > ignoredKind
}

func (a *arrayReader) end() {
	a.parser.End()
	for _, value := range a.parser.Take() {
		if !value.Scalar() {
			a.take(value, a.label)
		}
	}
	a.array = nil
}

// visit takes the boards of a list as they close.
func (a *arrayReader) visit(open []literal.Value) {
	list := &open[len(open)-1]
	if len(open) == 1 || list.Kind != literal.List {
		return
	}
	// A word or [] may yet turn out to be part of "new int[]{".
	last := list.Items[len(list.Items)-1]
	if (last.Kind == literal.String || len(last.Items)+last.Taken > 0) && holdsBoards(*list) {
		for _, item := range list.Items {
			a.take(item, "")
		}
		list.Taken, list.Items = list.Taken+len(list.Items), nil
	}
}

// take emits the records of a value that has closed.
func (a *arrayReader) take(v literal.Value, label string) {
	switch {
	case v.Fault != nil && v.Fault == a.reported:
	case v.Fault != nil:
		a.reported = v.Fault
		a.emit(Record{Line: v.Fault.Line, Format: Array, Err: v.Fault})
	case v.Kind == literal.Object:
		a.takeObject(v)
	case v.Taken > 0:
		for _, item := range v.Items {
			if item.Key == "" { // not the dtype=int of a call
				a.take(item, "")
			}
		}
	default:
		record := boardIn(v, a.wanted())
		record.Line, record.Label, record.Format = v.Line, label, Array
		a.emit(record)
	}
}

// takeObject emits the member that is named as a board, or else each that looks like one.
func (a *arrayReader) takeObject(object literal.Value) {
	member := func(isWanted func(key string) bool) int {
		return slices.IndexFunc(object.Items, func(v literal.Value) bool { return isWanted(strings.ToLower(v.Key)) })
	}
	if member(func(key string) bool { return key == "goal" }) >= 0 {
		a.emitDamaged(object.Line, "a goal cannot be read from the input: leave it out, and give it as an option (--goal)")
		return
	}
	if at := member(namesBoard); at >= 0 {
		value, label := object.Items[at], ""
		if name := member(func(key string) bool { return slices.Contains([]string{"label", "name", "title", "id"}, key) }); name >= 0 {
			label = object.Items[name].Text
		}
		value.Line = object.Line
		a.take(value, label)
		return
	}
	found := false
	for _, value := range object.Items {
		if value.Taken > 0 || isNested(value) || boardIn(value, a.wanted()).Cells() >= 4 && value.Kind != literal.Word {
			a.take(value, value.Key)
			found = true
		}
	}
	if !found {
		a.emitDamaged(object.Line, `the object has no "board"`)
	}
}

func (a *arrayReader) emitDamaged(line int, reason string) {
	record := damaged(line, "%s", reason)
	record.Format = Array
	a.emit(record)
}

// namesBoard reports whether a key or a column heading announces a board.
func namesBoard(name string) bool {
	return slices.Contains([]string{"board", "puzzle", "tiles", "start", "state", "grid", "initial", "scramble"}, strings.ToLower(name))
}
