package formats

import (
	"encoding/json"
	"strings"
)

const (
	openers = "[{("
	closers = "]})"
)

// findArray returns where an array or object opens in a line. It passes over
// the brackets of a declaration, a call or a title: int[][] b, array(, [easy].
func findArray(s span) (at int, ok bool) {
	text := s.text()
	for at := range len(text) {
		if c := text[at]; c != '[' && c != '{' && c != '(' {
			continue
		}
		inside := strings.TrimLeft(text[at+1:], " \t")
		end := strings.IndexAny(inside[:min(len(inside), 64)], openers+closers+",\"':/")
		if end < 0 {
			end = min(len(inside), 64)
		}
		first, rest := strings.Fields(inside[:end]), inside[end:]
		switch {
		case text[at] == '{':
		case len(first) == 0 && text[at] == '[' && !strings.HasPrefix(rest, "]"):
		case len(first) == 0 && (rest == "" || rest[0] == '('):
		case len(first) == 1 && strings.HasPrefix(rest, ",") && (text[at] == '[' || isValue(first[0])):
		case len(first) > 1 && text[at] == '[' && isValue(first[0]) && isValue(first[1]):
		case len(first) > 0 && strings.ContainsAny(rest[:min(len(rest), 1)], "[(") && isCall(rest):
		default:
			continue
		}
		return s.from + at, true
	}
	return 0, false
}

// isCall reports whether a bracket after a name opens a row, as in vec![1, 2] or List.of(1, 2).
func isCall(text string) bool {
	first, _, found := strings.Cut(text[1:min(len(text), 16)], ",")
	return found && isValue(strings.TrimSpace(first))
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

type tokenKind int

const (
	endOfLine tokenKind = iota
	openToken
	closeToken
	commaToken
	keyToken    // a word or string before a colon
	stringToken // its span is what stands between the quotes
	wordToken
)

type token struct {
	kind tokenKind
	span
}

// lexer cuts a line of JSON, or of source code that resembles it, into tokens.
type lexer struct {
	rest      span
	inComment bool // within /* */
}

func (l *lexer) next() token {
	for {
		l.skipSpace()
		text := l.rest.text()
		switch {
		case text == "" || text[0] == '#' || strings.HasPrefix(text, "//"):
			return l.take(endOfLine, len(text))
		case isDimension(text):
			l.rest.from += len("[]")
		case strings.IndexByte(openers, text[0]) >= 0:
			return l.take(openToken, 1)
		case strings.IndexByte(closers, text[0]) >= 0:
			return l.take(closeToken, 1)
		case text[0] == ',':
			return l.take(commaToken, 1)
		case text[0] == '"' || text[0] == '\'':
			return l.orKey(l.takeString())
		default:
			if t := l.takeWord(); !l.isTypeName(t) {
				return l.orKey(t)
			}
		}
	}
}

// isDimension reports whether a text starts with the [] of "new int[]{".
func isDimension(text string) bool {
	return strings.HasPrefix(text, "[]") && strings.IndexAny(strings.TrimLeft(text[2:min(len(text), 16)], " "), "[{i") == 0
}

func (l *lexer) skipSpace() {
	for {
		if l.inComment {
			_, after, found := strings.Cut(l.rest.text(), "*/")
			l.rest.from, l.inComment = l.rest.to-len(after), !found
		}
		text := strings.TrimLeft(l.rest.text(), " \t")
		if l.rest.from = l.rest.to - len(text); !strings.HasPrefix(text, "/*") {
			return
		}
		l.inComment = true
	}
}

func (l *lexer) take(kind tokenKind, size int) token {
	t := token{kind, l.rest.before(l.rest.from + size)}
	l.rest.from += size
	return t
}

func (l *lexer) takeWord() token {
	size := strings.IndexAny(l.rest.text(), " \t,:\"'"+openers+closers)
	if size < 0 {
		size = len(l.rest.text())
	}
	return l.take(wordToken, max(size, 1))
}

// takeString reads a quoted string. The end of the line ends it too.
func (l *lexer) takeString() token {
	text, end := l.rest.text(), 1
	for ; end < len(text) && text[end] != text[0]; end++ {
		if text[end] == '\\' && end+1 < len(text) {
			end++
		}
	}
	l.rest.from++
	t := l.take(stringToken, end-1)
	l.rest.from = min(l.rest.from+1, l.rest.to)
	return t
}

// isTypeName reports whether a word is code that stands before a bracket.
func (l *lexer) isTypeName(t token) bool {
	return !isValue(t.text()) && (t.text() == "new" || strings.IndexAny(l.rest.text()[:min(1, len(l.rest.text()))], openers) == 0)
}

func (l *lexer) orKey(t token) token {
	if l.skipSpace(); strings.HasPrefix(l.rest.text(), ":") {
		l.rest.from++
		t.kind = keyToken
	}
	return t
}

// unquoted returns a token as its author meant it, with JSON's escapes undone.
func (t token) unquoted() string {
	text := t.raw()
	if strings.Contains(text, `\`) {
		json.Unmarshal([]byte(`"`+text+`"`), &text) // an escape that JSON lacks stays as it is
	}
	return text
}
