package sudokucmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/sudoku"
)

// answerTogether puts the records of an input to a batch function of the library.
// A damaged record is emitted with its error as the result.
func answerTogether(ctx context.Context, c *console.Console, input *console.Input, r *sudoku.Reader,
	answer func(context.Context, []sudoku.Grid, sudoku.BatchOptions) ([]sudoku.Result, error),
	emit func(sudoku.Record, sudoku.Result) error,
) error {
	return console.Batch[sudoku.Record, sudoku.Result]{
		Input: input, Reader: r, Emit: emit,
		Line: func(record sudoku.Record) int { return record.Line },
		AnswerAll: func(ctx context.Context, records []sudoku.Record, results []sudoku.Result) error {
			grids := make([]sudoku.Grid, 0, len(records))
			for i := range records {
				if records[i].Err == nil {
					grids = append(grids, records[i].Grid)
				}
			}
			answers, err := answer(ctx, grids, sudoku.BatchOptions{Jobs: 1, Timeout: c.Timeout})
			for i := 0; i < len(records) && err == nil; i++ {
				if results[i].Err = records[i].Err; records[i].Err == nil {
					results[i], answers = answers[0], answers[1:]
				}
			}
			return err
		},
	}.Run(ctx, c)
}

// reportUnanswered reports a record that is damaged or ran out of time, if there is an error.
func reportUnanswered(c *console.Console, input *console.Input, record sudoku.Record, err error) {
	if errors.Is(err, context.DeadlineExceeded) {
		c.Report(input, record.Line, console.Limited, fmt.Sprintf("no answer within the --timeout of %v", c.Timeout))
	} else if err != nil {
		reportDamaged(c, input, record, err)
	}
}
