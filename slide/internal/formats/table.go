package formats

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/slide/internal/board"
)

// boardField finds the first field of a table's line that is a board by
// itself, by the separator that leaves least beside it. The other fields are its label.
func boardField(s span) (field span, label string, ok bool) {
	for _, separator := range "\t;,|" {
		if !strings.ContainsRune(s.text(), separator) || !strings.ContainsAny(s.text(), " /\"") && len(s.words(wordBreaks)) > 8 {
			continue
		}
		fields := splitFields(s, separator)
		at := slices.IndexFunc(fields, holdsBoard)
		if at < 0 || slices.ContainsFunc(fields, holdsRow) || ok && len(fields[at].text()) >= len(field.text()) {
			continue
		}
		var others []string
		for i, other := range fields {
			if i != at {
				others = append(others, other.label())
			}
		}
		field, label, ok = fields[at], joinLabels(others...), true
	}
	return field, label, ok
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
