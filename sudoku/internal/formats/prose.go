package formats

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/textin"
)

// margin is the text that stands between records: titles, comments and empty lines.
type margin struct {
	kept       []byte
	title      string // the last in kept
	comment    string // the last line of kept, if it is a comment
	afterBlank bool
	// Titles that may turn out to head a table: the last, and the last few that name a column of puzzles.
	lastTitle keptLine
	headers   []keptLine

	firstProse textin.Line
	titleStyle rune        // of the last title of all, or 0
	count      textin.Line // a number above the first record
}

type keptLine struct {
	textin.Line
	offset int // in kept
}

func (m *margin) keep(line textin.Line) {
	m.kept = append(append(m.kept, line.Raw...), '\n')
	text := strings.TrimSpace(line.Text)
	m.afterBlank, m.comment = text == "", ""
	if description, ok := strings.CutPrefix(text, "#D"); ok && m.title == "" {
		m.title = strings.TrimSpace(description) // of an .sdk file
	} else if comment, ok := strings.CutPrefix(text, "# "); ok {
		m.comment = strings.TrimSpace(comment)
	}
}

func (d *detector) keepTitle(line textin.Line) {
	text := strings.TrimSpace(line.Text)
	d.lastTitle = keptLine{line, len(d.kept)}
	if d.namesPuzzles(line.Raw) {
		d.headers = append(d.headers[max(len(d.headers)-2, 0):], d.lastTitle)
	}
	if d.firstProse.Number == 0 {
		d.firstProse = line
	}
	d.keep(line)
	if d.records == 0 && isNumber(text) {
		d.count = line
	} else if !isRemark(text) {
		d.titleStyle = styleOf(text)
		d.title = strings.TrimRight(text, ",;:")
	}
}

// labelFor returns the label that the margin gives to a record. A comment above
// a single line is as often about the whole file.
func (m *margin) labelFor(body string) string {
	if m.title == "" && strings.Contains(body, "\n") {
		return m.comment
	}
	return m.title
}

func (m *margin) takeKept() string {
	text := string(m.kept)
	m.kept, m.title, m.comment, m.afterBlank = m.kept[:0], "", "", false
	m.lastTitle, m.headers = keptLine{}, m.headers[:0]
	return text
}

// isAside reports whether a line is empty or a comment. Tabs alone are a row of a spreadsheet.
func isAside(line textin.Line, text string) bool {
	return text == "" && strings.Count(line.Text, "\t") < 3 || isComment(text)
}

// aside takes an empty line or a comment.
func (d *detector) aside(line textin.Line, text string) {
	switch {
	case len(d.block.lines) == 0:
		d.keep(line)
	case text == "":
		d.addBreak(line, blankGap)
	default:
		d.addBreak(line, 0)
	}
}

// prose takes a line that is in no form. Above the first record and among grids
// it is a title. In a list of one-line puzzles it must look like one, or it is
// taken for a damaged record, whose place must be kept.
func (d *detector) prose(line textin.Line, text string) {
	if text == "" {
		d.keep(line)
		return
	}
	titled := startsLikeTitle(text) || d.countsOn(text)
	if !titled && d.block.unfinished() {
		d.addRow(row{prose: true}, line)
		return
	}
	d.closeRows()
	if d.inLines && !titled && !isRemark(text) {
		if !d.fitsAsTitle(text) {
			d.emitDamaged(line)
			return
		}
		d.notice(line.Number, "took %s for a title; with --input-format line it is a damaged puzzle", excerpt(text))
	}
	d.keepTitle(line)
}

// fitsAsTitle reports whether a line among one-line puzzles begins as their
// earlier titles did, or has the capital of a heading and the place of one.
func (m *margin) fitsAsTitle(text string) bool {
	if strings.HasSuffix(text, ":") || m.titleStyle != 0 && styleOf(text) == m.titleStyle {
		return true
	}
	return styleOf(text) == 'A' && isWords(text) && (m.afterBlank || m.titleStyle != 0)
}

// styleOf returns 'a' for a text that starts with a small letter, 'A' for any
// other letter, '0' for a digit, and else its first character.
func styleOf(text string) rune {
	switch first, _ := utf8.DecodeRuneInString(text); {
	case unicode.IsLower(first):
		return 'a'
	case unicode.IsLetter(first):
		return 'A'
	case unicode.IsDigit(first):
		return '0'
	default:
		return first
	}
}

// countsOn reports whether a line is the next number, where the puzzles are numbered from 1.
func (d *detector) countsOn(text string) bool {
	return strings.TrimSpace(d.count.Text) == "1" && text == strconv.Itoa(d.records+1)
}

// checkCount compares a number above the first record with the records found.
// A file of one puzzle may have its size or its number there.
func (d *detector) checkCount() {
	count, err := strconv.Atoi(strings.TrimSpace(d.count.Text))
	if err == nil && count != d.records && d.records > 0 && (count > 1 && d.records > 1 || count > 99) {
		d.notice(d.count.Number, "took %d for the number of puzzles, but found %d", count, d.records)
	}
}

func isComment(text string) bool {
	if text == "" {
		return false
	}
	switch text[0] {
	case '#', '%':
		return true
	case '/':
		return strings.HasPrefix(text, "//")
	case '`', '~':
		// The fence of a code block.
		return (strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")) && len(text) < 20
	}
	return false
}

var titleWords = [...]string{
	"grid", "puzzle", "puzzles", "sudoku", "board", "game", "problem", "case", "test", "example", "no", "nr", "level", "difficulty",
	"easy", "medium", "moderate", "hard", "expert", "evil", "fiendish", "diabolical", "extreme", "solution", "input", "output", "end",
}

func startsLikeTitle(text string) bool {
	text = strings.TrimLeft(text, "*_=-[( ")
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 {
		end = len(text)
	}
	// These stand where the answer to a puzzle would.
	if text == "no solution" {
		return false
	}
	return slices.Contains(titleWords[:], strings.ToLower(text[:end]))
}

// isRemark reports whether a line says something about a puzzle: a rating such
// as 5.6/5.6/3.2, a date, a "Name: value" or a sentence.
func isRemark(text string) bool {
	if name, _, ok := strings.Cut(text, ": "); ok && isWords(name) {
		return true
	}
	if strings.HasSuffix(text, ".") && strings.Contains(text, " ") && isWords(text) && isMixedCase(text) {
		return true
	}
	if len(text) > 24 {
		return false
	}
	pattern := strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return '9'
		}
		return r
	}, text)
	switch strings.ReplaceAll(pattern, "99.", "9.") {
	case "9.9": // but "12.3" is a row of a 4x4
		return len(text) == 3 || strings.HasPrefix(text, "10") || strings.HasPrefix(text, "11")
	case "9.9/9.9/9.9", "ED=9.9/9.9/9.9", "9999-99-99", "99/99/9999":
		return true
	}
	return pattern == "99.99.9999"
}

// isMixedCase tells prose from a row that is spelt in letters.
func isMixedCase(text string) bool {
	return strings.ContainsFunc(text, unicode.IsUpper) && strings.ContainsFunc(text, unicode.IsLower)
}

// isWords reports whether letters make up most of a text.
func isWords(text string) bool {
	letters, others := 0, 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		} else if r != ' ' {
			others++
		}
	}
	return letters > others
}

func isNumber(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }

// isBlank reports whether a character stands for an empty cell in every alphabet.
func isBlank(b byte) bool { return b == '.' || b == '_' || b == '-' || b == '*' }

// isPlainCell reports whether a character could be a cell of a classic puzzle.
func isPlainCell(b byte) bool { return isDigit(b) || isBlank(b) || b|0x20 == 'x' }
