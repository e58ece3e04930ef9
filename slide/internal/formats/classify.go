package formats

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
		record.Format = JSON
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
	if field, others, ok := boardField(content); ok {
		e.label = others
		e.classifyValues(field)
		return
	}
	values, label := cutLabels(content)
	e.label = label
	if e.classifyValues(values); isTitle(content) && (label == "" || e.record(board.Shape{}).Err != nil || len(e.row.values) == 1 && len(e.row.lone) < 9) {
		e.kind, e.label = titleKind, strings.Trim(content.raw(), " \t\",;")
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

const wordBreaks = padding + separators + "/"

func isValue(word string) bool {
	if _, ok := valueOf(word); ok {
		return true
	}
	_, ok := unpack(word)
	return ok
}

// isName tells a word of a label from a tile with a slip in it, such as l2 or O.
func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return !isValue(word) && !unicode.IsDigit(first) && len(word) > 1 && (first == '#' || !mostlyDigits(word))
}

func mostlyDigits(word string) bool {
	digits := 0
	for _, c := range []byte(word) {
		if isDigit(c) {
			digits++
		}
	}
	return 2*digits > len(word) || word[0] == '-' && digits > 0
}

// isTitle reports whether a line is words, with at most a date or a few numbers.
func isTitle(s span) bool {
	const fewestInBoard = 6
	names, values := 0, 0
	words := s.words(wordBreaks)
	for _, w := range words {
		switch {
		case isValue(w.text) && len(w.text) < fewestInBoard:
			values++
		case mostlyDigits(w.text) && len(w.text) >= fewestInBoard && !strings.ContainsAny(w.text, "-:"):
			values += len(w.text)
		case strings.ContainsFunc(w.text, unicode.IsLetter) && !mostlyDigits(w.text):
			names++
		}
	}
	if len(words) == 0 || names > values {
		return true
	}
	return values < fewestInBoard && len(words[0].text) > 2 && isName(words[0].text)
}

// cutLabels takes the words before and after the values of a line for its label.
func cutLabels(s span) (values span, label string) {
	var before, after string
	if colon := strings.Index(s.text(), ": "); colon >= 0 && !strings.Contains(s.text()[:colon], "/") {
		if _, isSize := parseShape(strings.TrimSpace(s.text()[:colon])); !isSize {
			before, s = s.before(s.from+colon).label(), s.after(s.from+colon+1)
		}
	}
	if bracket := strings.Index(s.text(), " ("); bracket > 0 && isRemark(s.after(s.from+bracket)) {
		s, after = s.before(s.from+bracket), s.after(s.from+bracket).raw()
	}
	words := s.words(wordBreaks)
	first := slices.IndexFunc(words, func(w word) bool { return !isName(w.text) })
	if first < 0 {
		return s, ""
	}
	if first > 0 {
		before, s = joinLabels(before, s.before(words[first].at).label()), s.after(words[first].at)
	}
	if name := slices.IndexFunc(words[first:], func(w word) bool { return isName(w.text) }); name >= 0 {
		last := words[first+name-1]
		if rest := s.after(last.at + len(last.text)); isRemark(rest) {
			s, after = s.before(rest.from), joinLabels(rest.label(), after)
		}
	}
	return s, joinLabels(before, after)
}

// isRemark reports whether the end of a line has too few numbers to be the rest of a board.
func isRemark(s span) bool {
	balance := 0
	for _, w := range s.words(wordBreaks) {
		if balance++; isValue(w.text) {
			balance -= 2
		}
	}
	return balance >= 0 && !strings.HasPrefix(strings.TrimSpace(s.text()), "/")
}

func joinLabels(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// label returns a span without the quotes and separators around it.
func (s span) label() string {
	return strings.ReplaceAll(strings.Trim(s.raw(), " \t\",;|:"), `""`, `"`)
}

// boardField finds the first field of a table's line that is a board by
// itself. The other fields are its label.
func boardField(s span) (field span, label string, ok bool) {
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(s.text(), separator) || !strings.ContainsAny(s.text(), " /\"") && len(s.words(wordBreaks)) > 8 {
			continue
		}
		fields := splitFields(s, separator)
		at := slices.IndexFunc(fields, holdsBoard)
		if at < 0 || slices.ContainsFunc(fields, holdsRow) {
			continue
		}
		var others []string
		for i, other := range fields {
			if i != at {
				others = append(others, other.label())
			}
		}
		return fields[at], joinLabels(others...), true
	}
	return s, "", false
}

// splitFields returns the fields of a line of CSV, with their quotes.
func splitFields(s span, separator rune) []span {
	const mostFields = 100
	if strings.Count(s.text(), string(separator)) > mostFields && !strings.Contains(s.text(), `"`) || s.to-s.from > 1<<20 {
		return nil
	}
	reader := csv.NewReader(strings.NewReader(s.text()))
	reader.Comma, reader.LazyQuotes = separator, true
	texts, err := reader.Read()
	if err != nil {
		return nil
	}
	fields := make([]span, len(texts))
	for i := len(texts) - 1; i >= 0; i-- {
		_, column := reader.FieldPos(i)
		fields[i] = s.after(s.from + column - 1)
		s.to = fields[i].from - 1
	}
	return fields
}

// holdsBoard reports whether a field has the shape of a board, even a damaged one.
func holdsBoard(field span) bool {
	if _, ok := readTatham(field); ok {
		return strings.Contains(field.text(), ",")
	}
	words := field.words(wordBreaks)
	if len(words) == 1 {
		return len(words[0].text) >= 9 && isValue(words[0].text) && fromFlat(scanRow(field).unpacked(), board.Shape{}, Line).Err == nil
	}
	if isTitle(field) {
		return false
	}
	if strings.Contains(field.text(), "/") {
		record, _ := readParted(field)
		return len(words) >= 6 || record.Err == nil && record.Cells() >= 4
	}
	return len(words) >= 8 && scanRow(field).seemsWhole()
}

// holdsRow reports whether a field is part of a board, so that the line is no table.
func holdsRow(field span) bool {
	r := scanRow(field)
	return len(r.values) > 1 && r.err == nil && !holdsBoard(field)
}
