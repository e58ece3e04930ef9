package sudokucmd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/draw/sheet"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

// A collector solves and rates the puzzles to be printed, and reports their faults.
type collector struct {
	c       *console.Console
	opts    sheet.EntryOptions
	most    int
	tooMany error
	reports *json.Encoder // since c.Out is the drawing
	entries []sheet.Entry
}

func (f *printFlags) collector(c *console.Console, reports io.Writer) *collector {
	col := &collector{
		c: c, reports: json.NewEncoder(reports),
		opts:    sheet.EntryOptions{NoAnswer: f.noAnswers, NoLevel: f.noLevels, Verify: c.JSON},
		most:    sheet.MaxPuzzles,
		tooMany: fmt.Errorf("a book holds at most %s", console.Counted(sheet.MaxPuzzles, "puzzle")),
	}
	if f.format != "pdf" {
		col.opts.NoAnswer, col.opts.NoLevel = !f.solution, true
		col.most, col.tooMany = 1, errors.New("a picture holds one puzzle, but there are more; print them to a .pdf")
	}
	return col
}

func (col *collector) collect(ctx context.Context, in *inputs, args []string) ([]sheet.Entry, error) {
	err := task[sheet.Entry]{answer: col.prepare, emit: col.add}.run(ctx, in, args)
	return col.entries, err
}

func (col *collector) prepare(ctx context.Context, record sudoku.Record) (sheet.Entry, error) {
	return sheet.NewEntry(ctx, record.Grid, col.opts)
}

func (col *collector) add(input *console.Input, record sudoku.Record, entry sheet.Entry, err error) error {
	if len(col.entries) == col.most {
		return col.tooMany
	}
	if record.Err != nil {
		entry.Note = "Unreadable"
	}
	col.entries = append(col.entries, entry)
	head := report.NewSudoku(record.Grid, err)
	switch {
	case record.Err != nil:
		reportDamaged(col.c, input, record, record.Err)
	case errors.Is(err, sheet.ErrNoLevel):
		head = report.NewSudoku(record.Grid, nil)
		col.c.Report(input, record.Line, console.Limited, err.Error())
	case head.Status == report.Timeout:
		col.c.Report(input, record.Line, console.Limited, head.Error+"; printed without an answer")
	case err != nil:
		col.c.Report(input, record.Line, console.Failed, head.Error+"; printed without an answer")
	}
	if !col.c.JSON {
		return nil
	}
	head.Locate(record)
	return col.reports.Encode(report.SudokuPrint{Sudoku: head, Number: len(col.entries)})
}
