package formats

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
	// A name in the place of one value, as in "Infinity,2,3", leaves a row a row.
	if names == 1 && values >= 2 && values == len(words)-1 && !strings.ContainsAny(s.text(), "/:(") {
		return false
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
