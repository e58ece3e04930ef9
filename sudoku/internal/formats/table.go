package formats

import (
	"strings"

	"github.com/ninefold/ninefold/internal/literal"
	"github.com/ninefold/ninefold/internal/textin"
)

// table reads the rows of CSV or TSV. It does not use encoding/csv, which gives
// neither the original text nor a way on after a quote that is never closed.
type table struct {
	d         *detector
	doc       *document
	separator byte
	header    string
	names     []string
	fillsLast bool // every row ends in an empty field, which can take the answer
	err       *textin.Error

	puzzle, solution, label int // columns, or -1
	rules                   []int

	fields  []span
	pending textin.Line // a row that ends inside quotes
}

func (t *table) feed(line textin.Line) (done bool, err error) {
	if t.err != nil {
		return false, t.err
	}
	if line.Partial {
		return false, line.Errorf(0, "the line is longer than %d KiB", maxLine>>10)
	}
	if t.pending.Number != 0 {
		// A line that is a row by itself shows that the quote was a slip.
		if len(t.pending.Raw) > maxLine/16 || t.isRow(line.Raw) {
			t.end()
		} else {
			line.Raw, line.Number = t.pending.Raw+"\n"+line.Raw, t.pending.Number
			line.Text, t.pending = "", textin.Line{}
		}
	}
	var open bool
	if t.fields, open = splitCSV(t.fields[:0], line.Raw, t.separator); open {
		t.pending = line
		return false, nil
	}
	if t.row(line); len(t.d.kept) > maxRecord {
		return false, tooLong(line.Number, "the text between two puzzles")
	}
	return false, nil
}

func (t *table) isRow(text string) bool {
	fields, open := splitCSV(nil, text, t.separator)
	if open || t.puzzle >= len(fields) {
		return false
	}
	_, sound := t.d.probe(fields[t.puzzle].of(text))
	// The last line of a field that runs over several has the closing quote.
	return sound && strings.Count(text, `"`)%2 == 0
}

func (t *table) pause() {}

func (t *table) end() {
	if line := t.pending; line.Number != 0 {
		t.pending = textin.Line{}
		t.fields, _ = splitCSV(t.fields[:0], line.Raw, t.separator)
		t.emit(&reading{fault: faultf(t.fields[len(t.fields)-1].start-1, "this quote is never closed")}, line)
	}
}

func (t *table) row(line textin.Line) {
	var r reading
	d, raw := t.d, line.Raw
	field := t.field(t.puzzle, raw)
	if field.length() != classicCells && t.isAside(line) {
		d.keep(line)
		return
	}
	stated, f := t.statedRules(raw)
	if r.fault = f; f == nil {
		if d.field(&r, field.of(raw), stated.spec()); r.fault == nil && r.layout == nil && r.attemptFault == nil {
			r.start, r.end = r.start+field.start, r.end+field.start
		} else {
			r.shift(field.start)
		}
		stated.finish(&r)
	}
	if r.layout != nil {
		r.start, r.end = field.start, field.end
	}
	if solution := t.field(t.solution, raw); solution.length() > 0 && r.fault == nil {
		text := solution.of(raw)
		if line.Text != raw {
			text = textin.LineOf(text).Text
		}
		d.attempt(&r, text, solution.start)
	}
	if t.label >= 0 {
		r.label = strings.ReplaceAll(t.field(t.label, raw).of(raw), `""`, `"`)
	}
	t.emit(&r, line)
}

func (t *table) field(column int, raw string) span {
	if column < 0 || column >= len(t.fields) {
		return span{len(raw), len(raw)}
	}
	return t.fields[column]
}

// isAside reports whether a line holds no row: it is empty, a comment, or the header again.
func (t *table) isAside(line textin.Line) bool {
	text := strings.TrimSpace(line.Text)
	if isComment(text) && !strings.HasPrefix(text, "#N/A") && !strings.Contains(text, "!") {
		found, _ := t.d.probe(t.field(t.puzzle, line.Raw).of(line.Raw))
		return !found || t.puzzle == 0
	}
	return strings.Trim(line.Raw, " \t,;\"\u00a0") == "" || text == strings.TrimSpace(textin.LineOf(t.header).Text) && text != ""
}

func (t *table) statedRules(raw string) (*statedRules, *fault) {
	var members []literal.Value
	for _, column := range t.rules {
		field := t.field(column, raw)
		members = append(members, literal.Value{Kind: literal.String, Key: t.names[column], Text: field.of(raw), Start: field.start})
	}
	return readRules(members)
}

func (t *table) emit(r *reading, line textin.Line) {
	d := t.d
	d.doc = t.doc
	record := d.push(r, line.Raw, line.Number, 1)
	if len(d.kept) > 0 {
		record.before = d.takeKept()
	}
	record.missing = max(len(t.names)-len(t.fields), 0)
	if t.fillsLast && len(t.fields) <= len(t.names) && t.field(len(t.names)-1, line.Raw).length() == 0 && !strings.HasSuffix(line.Raw, `""`) {
		record.missing--
	}
}

// splitCSV appends the fields of a row, without their quotes and padding. It
// reports whether the row ends inside quotes.
func splitCSV(fields []span, row string, separator byte) (_ []span, open bool) {
	for at := 0; ; at++ {
		for at < len(row) && row[at] == ' ' {
			at++
		}
		field, quoted := span{at, at}, at < len(row) && row[at] == '"'
		if quoted {
			if field = (span{at + 1, closingQuote(row, at+1)}); field.end == len(row) {
				return append(fields, field), true
			}
			at = field.end + 1
		}
		if next := strings.IndexByte(row[at:], separator); next >= 0 {
			at += next
		} else {
			at = len(row)
		}
		if !quoted {
			field.end = at
		}
		for field.end > field.start && row[field.end-1] == ' ' {
			field.end--
		}
		if fields = append(fields, field); at == len(row) {
			return fields, false
		}
	}
}

func closingQuote(row string, at int) int {
	for {
		next := strings.IndexByte(row[at:], '"')
		if next < 0 {
			return len(row)
		}
		if at += next; !strings.HasPrefix(row[at:], `""`) {
			return at
		}
		at += 2
	}
}
