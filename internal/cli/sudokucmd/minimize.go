package sudokucmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

func minimizeCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "minimize [FILE | PUZZLE]...",
		Short: "Remove every clue that is not needed",
		Long: `Remove clues from a puzzle, or from a full grid, until each one left is needed
for the solution to be unique. Prints one line a puzzle, with its rules.`,
		Example: `  ninefold sudoku minimize puzzles.txt
  ninefold sudoku minimize --symmetry rotate180 solution.txt`,
	}
	m := &minimizer{c: c}
	in := addInputFlags(cmd, c)
	addSymmetryFlag(cmd, &m.opts.Symmetry, "keep this symmetry of the clues")
	var format sudoku.Format
	addFormatFlag(cmd, &format, "write this form (default: one line a puzzle)")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		if c.JSON {
			format = ""
		}
		m.writer = sudoku.NewWriter(c.Out, sudoku.WriteOptions{Format: format})
		err := in.each(args, func(input *console.Input, reader *sudoku.Reader) error {
			return console.Batch[sudoku.Record, minimized]{
				Input: input, Reader: reader, Line: func(r sudoku.Record) int { return r.Line },
				Answer: m.answer, Flush: m.writer.Flush,
				Emit: func(r sudoku.Record, a minimized) error { return m.emit(input, r, a) },
			}.Run(ctx, c)
		})
		return errors.Join(err, m.writer.Close())
	})
	return cmd
}

type minimizer struct {
	c      *console.Console
	opts   sudoku.MinimizeOptions
	writer *sudoku.Writer
}

type minimized struct {
	grid sudoku.Grid
	err  error
}

func (m *minimizer) answer(ctx context.Context, record sudoku.Record) minimized {
	if record.Err != nil {
		return minimized{err: record.Err}
	}
	grid, err := sudoku.Minimize(ctx, record.Grid, m.opts)
	return minimized{grid, err}
}

func (m *minimizer) emit(input *console.Input, record sudoku.Record, a minimized) (err error) {
	unproven := errors.Is(a.err, sudoku.ErrMinimalUnproven)
	switch {
	case m.c.JSON:
		err = m.c.WriteJSON(report.NewSudokuMinimize(record, a.grid, a.err))
	case a.err != nil && !unproven:
		err = m.writer.WriteVerdict(sudoku.Record{Grid: record.Grid, Err: record.Err}, refusal(a.err))
	default:
		if err = m.writer.Write(sudoku.Record{Grid: a.grid}); errors.Is(err, sudoku.ErrCannotHold) {
			return m.emit(input, record, minimized{err: err})
		}
	}
	switch {
	case unproven:
		m.c.Report(input, record.Line, console.OK, a.err.Error())
	case errors.Is(a.err, sudoku.ErrSeveralSolutions):
		m.c.Report(input, record.Line, console.Failed, "several solutions, so it has too few clues already")
	case a.err != nil:
		reportRefusal(m.c, input, record, a.err)
	}
	return err
}
