package formats

import (
	"bytes"
	"html"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/textin"
)

// xmlReader reads OpenSudoku, in which each <game data="…"/> is a puzzle. It
// does not use encoding/xml, which stops for good at the first damaged tag.
type xmlReader struct {
	nested
	at           int // how far the document has been read
	line, column int // of at
	searched     int // how far it is known that the markup at that place does not end
	root         string
	closed       bool
}

func startsXML(text string) bool {
	return strings.HasPrefix(text, "<?xml") || strings.HasPrefix(text, "<opensudoku") || strings.HasPrefix(text, "<game ")
}

func (x *xmlReader) feed(line textin.Line) (done bool, err error) {
	x.append(line.Raw, !line.Partial)
	for x.markup() {
	}
	if x.closed && !line.Partial && x.at == x.base+len(x.text) {
		x.finish()
		return true, nil
	}
	if len(x.text) > maxRecord {
		return false, tooLong(line.Number, "the text between two puzzles")
	}
	return false, nil
}

// markup reads up to the end of the next tag or comment, if that has come.
func (x *xmlReader) markup() bool {
	rest := x.text[x.at-x.base:]
	start := bytes.IndexByte(rest, '<')
	if start < 0 {
		x.advance(len(rest))
		return false
	}
	x.advance(start)
	rest = rest[start:]
	from := max(x.searched-x.at-2, 1)
	// A tag that has lost its end stops at the next.
	end, length := bytes.IndexAny(rest[from:], "<>"), 1
	if bytes.HasPrefix(rest, []byte("<!--")) {
		end, length = bytes.Index(rest[from:], []byte("-->")), 3
	} else if bytes.HasPrefix(rest, []byte("<![CDATA[")) {
		end, length = bytes.Index(rest[from:], []byte("]]>")), 3
	}
	if end < 0 {
		x.searched = x.at + len(rest)
		return false
	}
	if rest[from+end] == '<' {
		length = 0
	}
	x.tag(strings.TrimRight(string(rest[:from+end+length]), " \t\n"))
	return true
}

func (x *xmlReader) advance(size int) { x.count(x.text[x.at-x.base:][:size]) }

func (x *xmlReader) count(text []byte) {
	x.at += len(text)
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		x.line, x.column, text = x.line+bytes.Count(text, []byte{'\n'}), 1, text[last+1:]
	}
	x.column += utf8.RuneCount(text)
}

func (x *xmlReader) tag(tag string) {
	name := tag[1:]
	if end := strings.IndexAny(name[min(1, len(name)):], " \t\n/>"); end >= 0 {
		name = name[:end+1]
	}
	switch {
	case name == "game":
		x.game(tag)
		x.closed = x.root == ""
	case name == "" || name[0] == '?' || name[0] == '!':
	case x.root == "" || x.closed:
		x.root, x.closed = name, strings.HasSuffix(tag, "/>")
	case name == "/"+x.root:
		x.closed = true
	}
	x.count([]byte(tag))
}

func (x *xmlReader) game(tag string) {
	var r reading
	x.d.lineNumber = x.line
	if data, ok := attribute(tag, "data"); ok {
		x.d.field(&r, data.of(tag), nil)
		r.shift(data.start)
	} else {
		r.fault, r.end = faultf(0, `the game has no data="…"`), len(tag)
	}
	if note, ok := attribute(tag, "note"); ok {
		r.label = html.UnescapeString(note.of(tag))
	}
	r.shift(x.at)
	x.add(&r, span{x.at, x.at + len(tag)}, x.line, x.column)
}

// attribute returns where the value of an attribute stands in a tag.
func attribute(tag, name string) (span, bool) {
	for at := 0; ; {
		equals := strings.IndexByte(tag[at:], '=')
		if equals < 0 {
			return span{}, false
		}
		names := strings.Fields(tag[at : at+equals])
		value := strings.TrimLeft(tag[at+equals+1:], " \t\n")
		if value == "" || value[0] != '"' && value[0] != '\'' {
			return span{}, false
		}
		start, length := len(tag)-len(value)+1, strings.IndexByte(value[1:], value[0])
		if length < 0 {
			return span{}, false
		}
		if len(names) > 0 && names[len(names)-1] == name {
			return span{start, start + length}, true
		}
		at = start + length + 1
	}
}

func (x *xmlReader) end() {
	if rest := x.text[x.at-x.base:]; bytes.HasPrefix(rest, []byte("<game")) {
		x.game(strings.TrimRight(string(rest), "\n"))
	} else if !x.closed {
		end := x.base + len(x.text)
		r := reading{fault: faultf(0, "the file ends in the middle of the XML")}
		x.add(&r, span{end, end}, x.d.lineNumber, 1)
		x.append("", true)
	}
	x.finish()
}
