package formats

import (
	"io"

	"github.com/ninefold/ninefold/internal/textin"
)

// patience says whether to wait for a line that has not arrived. A program
// that has written a whole board to a pipe writes no more until it is answered.
type patience int

const (
	waitNever  patience = iota
	waitForRow          // unless an empty line has ended the board
	waitAlways
)

// lookahead is the classified lines that have been read but not consumed.
// Empty lines, comments and borders are not among them.
type lookahead struct {
	scanner *textin.Scanner
	entries []*entry
	gap     bool  // an empty line follows the last entry
	err     error // what the input ended with

	trial   bool // do not wait, but set starved
	starved bool
}

func newLookahead(source io.Reader) *lookahead {
	return &lookahead{scanner: textin.NewScanner(source)}
}

// peek returns the i-th entry from here, or nil if there is none to be had.
func (l *lookahead) peek(i int, wait patience) *entry {
	for i >= len(l.entries) {
		line, ok := l.scan(wait)
		if !ok {
			return nil
		}
		l.add(line)
	}
	return l.entries[i]
}

func (l *lookahead) add(line textin.Line) {
	switch e := classify(line); e.kind {
	case emptyKind:
		l.gap = true
	case ignoredKind:
	default:
		e.gap, l.gap = l.gap, false
		l.entries = append(l.entries, e)
	}
}

// peekRow is peek for an entry that must be a row.
func (l *lookahead) peekRow(i int, wait patience) *entry {
	if e := l.peek(i, wait); e != nil && e.kind == rowKind {
		return e
	}
	return nil
}

func (l *lookahead) drop(entries int) { l.entries = l.entries[entries:] }

// nextLine consumes a line without regard to its kind.
func (l *lookahead) nextLine() (textin.Line, bool) {
	if len(l.entries) == 0 {
		return l.scan(waitAlways)
	}
	defer l.drop(1)
	return l.entries[0].Line, true
}

func (l *lookahead) scan(wait patience) (line textin.Line, ok bool) {
	if l.err != nil {
		return line, false
	}
	if !l.scanner.Ready() {
		if wait == waitNever || wait == waitForRow && l.gap {
			return line, false
		}
		if l.trial {
			l.starved = true
			return line, false
		}
	}
	line, l.err = l.scanner.Next()
	return line, l.err == nil
}
