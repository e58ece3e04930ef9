package formats

import (
	"bytes"
	"strings"
)

// nested is what JSON and XML have in common: records that stand anywhere in a
// larger text, which must be written back around their answers. Only the text
// since the last record is kept, however long the document is.
type nested struct {
	d    *detector
	kind documentKind
	doc  *document // nil until there is a record
	text []byte
	base int // the offset of text in the document

	// The last record waits here, to learn whether the document ends after it.
	held    Record
	holding bool
}

func (n *nested) append(raw string, endsLine bool) {
	if n.text = append(n.text, raw...); endsLine {
		n.text = append(n.text, '\n')
	}
}

func (n *nested) slice(s span) string { return string(n.text[s.start-n.base : s.end-n.base]) }

// add makes a record of a part of the document. The reading has offsets in the document.
func (n *nested) add(r *reading, body span, line, column int) {
	d := n.d
	body.start = max(body.start, n.base)
	body.end = max(body.end, body.start)
	before := n.slice(span{n.base, body.start})
	if n.doc == nil {
		if r.label == "" && !strings.ContainsAny(d.title, "={(") {
			r.label = d.title
		}
		n.doc, before = &document{kind: n.kind, opening: d.takeKept() + before}, ""
	}
	n.release()
	r.move(func(offset int) int { return max(offset-body.start, 0) })
	d.doc = n.doc
	n.held, n.holding = *d.push(r, n.slice(body), line, column), true
	n.held.before = before
	d.queue = d.queue[:len(d.queue)-1]
	n.text, n.base = n.text[body.end-n.base:], body.end
}

// pause lets go of a record after which a comma has promised another.
func (n *nested) pause() {
	if bytes.HasSuffix(bytes.TrimSpace(n.text), []byte(",")) {
		n.release()
	}
}

func (n *nested) release() {
	if n.holding {
		n.d.queue, n.holding = append(n.d.queue, n.held), false
	}
}

// finish ends the document after the text that is left.
func (n *nested) finish() {
	if n.doc == nil {
		n.d.kept = append(n.d.kept, n.text...)
	} else {
		closing := string(n.text)
		n.doc.closing.Store(&closing)
		n.held.last = true
		n.release()
	}
	n.text = nil
}
