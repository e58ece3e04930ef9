package sudokucmd

import (
	"context"
	"errors"
	"time"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

// deduceEach is the frame of rate, explain and hint. It calls deduce for each
// readable record, in parallel, and write for every record, in order. An error,
// whether the record's or from deduce, goes to write and is then reported.
func deduceEach[A any](ctx context.Context, in *inputs, args []string,
	deduce func(context.Context, sudoku.Record) (A, error), write func(sudoku.Record, A, error) error,
) error {
	type outcome struct {
		answer A
		err    error
	}
	return in.each(args, func(input *console.Input, reader *sudoku.Reader) error {
		return console.Batch[sudoku.Record, outcome]{
			Input: input, Reader: reader,
			Line: func(record sudoku.Record) int { return record.Line },
			Answer: func(ctx context.Context, record sudoku.Record) (o outcome) {
				if o.err = record.Err; o.err == nil {
					defer noteIfSlow(in.c, input, record)()
					o.answer, o.err = deduce(ctx, record)
				}
				return o
			},
			Emit: func(record sudoku.Record, o outcome) error {
				err := write(record, o.answer, o.err)
				if o.err != nil {
					reportRefusal(in.c, input, record, o.err)
				}
				return err
			},
		}.Run(ctx, in.c)
	})
}

// noteIfSlow tells someone who waits at a terminal, with no time limit, why nothing
// comes. Calling the result calls the note off.
func noteIfSlow(c *console.Console, input *console.Input, record sudoku.Record) (stop func() bool) {
	const patience = 10 * time.Second
	if !c.NoteStyle.Terminal || c.Timeout > 0 {
		return func() bool { return false }
	}
	return time.AfterFunc(patience, func() {
		c.Notef("%s:%d: this puzzle is extremely hard and may take hours; with --timeout you get what is known by then", console.Printable(input.Name), record.Line)
	}).Stop
}

func reportRefusal(c *console.Console, input *console.Input, record sudoku.Record, err error) {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		c.Report(input, record.Line, console.Limited, "the time limit ended the search")
	case errors.Is(err, sudoku.ErrSeveralSolutions):
		c.Report(input, record.Line, console.Failed, "several solutions, so logic cannot solve it")
	case errors.Is(err, sudoku.ErrNoSolution):
		c.Report(input, record.Line, console.Failed, err.Error())
	default:
		reportDamaged(c, input, record, err)
	}
}

// refusal is what stands in the output for a puzzle that got no answer.
func refusal(err error) string {
	switch status := report.SudokuStatus(err); status {
	case report.None:
		return "no solution"
	case report.Several:
		return "several solutions"
	default:
		return string(status)
	}
}
