package sudokucmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

func canonCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon [FILE | PUZZLE]...",
		Short: "Print the least form, which equivalent puzzles share",
		Long: `Print the least form of each 9x9 grid, one to a line: the first in reading order
of all that it can become by transposing, reordering bands, stacks, rows and
columns, and renaming digits. The grid need not have one solution.

'ninefold sudoku dedupe' removes equivalent puzzles from a file, and
'ninefold sudoku overlap' compares two files.`,
		Example: `  ninefold sudoku canon puzzles.txt
  ninefold sudoku canon puzzles.txt | sort -u | wc -l`,
	}
	in := addInputFlags(cmd, c)
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		return eachLeastForm(ctx, in, args, nil, func(_ *console.Input, record sudoku.Record, least leastForm) error {
			if c.JSON {
				return c.WriteJSON(least.report(record))
			}
			c.Out.WriteString(cmp.Or(least.form, "invalid"))
			return c.Out.WriteByte('\n')
		})
	})
	return cmd
}

// leastForm is what is found out about one record.
type leastForm struct {
	form string // empty if it has none
	err  error  // why it has none, or else the verdict on its solutions for --json
}

func (l leastForm) report(record sudoku.Record) report.SudokuCanon {
	return report.NewSudokuCanon(record, l.form, l.err)
}

// eachLeastForm calls emit for every record of the inputs in order, and reports
// those that have no least form. flush, if set, is called before any wait.
func eachLeastForm(ctx context.Context, in *inputs, args []string, flush func() error,
	emit func(*console.Input, sudoku.Record, leastForm) error,
) error {
	return task[string]{
		flush: flush,
		answer: func(ctx context.Context, record sudoku.Record) (string, error) {
			least, err := sudoku.Canon(record.Grid)
			if err != nil {
				return "", err
			}
			if in.c.JSON {
				_, err = sudoku.Solve(ctx, record.Grid) // for the status
			}
			return least.String(), err
		},
		emit: func(input *console.Input, record sudoku.Record, form string, err error) error {
			if form == "" {
				defer reportDamaged(in.c, input, record, err)
			}
			return emit(input, record, leastForm{form, err})
		},
	}.run(ctx, in, args)
}
