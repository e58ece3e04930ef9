package slide

import (
	"errors"
	"io"

	"github.com/ninefold/ninefold/slide/internal/formats"
)

// WriteOptions say how a Writer writes. The zero value works.
type WriteOptions struct {
	Format Format // empty means FormatLine
}

// Writer writes boards with their labels, so that a Reader reads them back.
type Writer struct {
	w       io.Writer
	format  Format
	text    []byte
	started bool
}

// NewWriter returns a Writer that makes one write to w for each record.
func NewWriter(w io.Writer, opts WriteOptions) *Writer {
	return &Writer{w: w, format: opts.Format}
}

// Write writes a record's board and label. A damaged record keeps its place as
// the word "invalid", or as null in FormatJSON.
func (w *Writer) Write(record Record) error {
	if err := w.format.check(); err != nil {
		return err
	}
	b := record.Board
	if b.tiles == nil && record.Err == nil {
		return errors.New("the record has no board to write")
	}
	w.text = w.text[:0]
	if w.started && (w.format == FormatRows || w.format == FormatSized) {
		w.text = append(w.text, '\n')
	}
	w.started = true
	switch {
	case record.Err == nil:
		w.text = formats.Append(w.text, string(w.format), formats.Record{Shape: b.size.shape(), Tiles: b.tiles, Label: record.Label})
	case w.format == FormatJSON:
		w.text = append(w.text, "null\n"...)
	default:
		w.text = append(w.text, "invalid\n"...)
	}
	_, err := w.w.Write(w.text)
	return err
}
