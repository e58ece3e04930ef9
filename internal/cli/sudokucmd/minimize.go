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
	addFormatFlag(cmd, &format, "write this form (default: by the ending of -o, else one line a puzzle)")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		m.writer = sudoku.NewWriter(c.Out, sudoku.WriteOptions{Format: formatToWrite(c, format)})
		err := task[sudoku.Grid]{answer: m.minimize, emit: m.emit, flush: m.writer.Flush}.run(ctx, in, args)
		return errors.Join(err, m.writer.Close())
	})
	return cmd
}

type minimizer struct {
	c      *console.Console
	opts   sudoku.MinimizeOptions
	writer *sudoku.Writer
}

func (m *minimizer) minimize(ctx context.Context, record sudoku.Record) (sudoku.Grid, error) {
	return sudoku.Minimize(ctx, record.Grid, m.opts)
}

func (m *minimizer) emit(input *console.Input, record sudoku.Record, minimal sudoku.Grid, verdict error) (err error) {
	unproven := errors.Is(verdict, sudoku.ErrMinimalUnproven)
	switch {
	case m.c.JSON:
		err = m.c.WriteJSON(report.NewSudokuMinimize(record, minimal, verdict))
	case verdict != nil && !unproven:
		err = m.writer.WriteVerdict(sudoku.Record{Grid: record.Grid, Err: record.Err}, verdictWords(verdict))
	default:
		if err = m.writer.Write(sudoku.Record{Grid: minimal}); errors.Is(err, sudoku.ErrCannotHold) {
			return m.emit(input, record, sudoku.Grid{}, err)
		}
	}
	if unproven {
		m.c.Report(input, record.Line, console.OK, verdict.Error())
	} else {
		reportVerdict(m.c, input, record, verdict)
	}
	return err
}
