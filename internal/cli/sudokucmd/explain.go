package sudokucmd

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

func explainCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [FILE | PUZZLE]...",
		Short: "Solve a puzzle step by step, by logic alone",
		Long: `Explain lists the steps that solve a puzzle without guessing, each the easiest that
there is. A grid of pencil marks is explained from those candidates.

` + candidatesLegend,
		Example: `  ninefold sudoku explain puzzle.txt
  ninefold sudoku explain --show --above 2.3 puzzle.txt
  ninefold sudoku explain --json puzzle.txt`,
	}
	e := explainer{c: c}
	in := addInputFlags(cmd, c)
	cmd.Flags().BoolVar(&e.show, "show", false, "draw the candidates at each step, with the step marked")
	cmd.Flags().Float64Var(&e.above, "above", 0, "give only the move of steps up to this `rating`, not the reason")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		return deduceEach(ctx, in, args, allSteps, e.write)
	})
	return cmd
}

type explainer struct {
	c       *console.Console
	show    bool
	above   float64
	started bool
}

func allSteps(ctx context.Context, record sudoku.Record) (steps []sudoku.Step, err error) {
	for step, err := range sudoku.Explain(ctx, record.Grid) {
		if err != nil {
			return steps, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (e *explainer) write(record sudoku.Record, steps []sudoku.Step, err error) error {
	if e.c.JSON {
		answer := report.NewSudokuExplain(record.Grid, steps, err)
		answer.Line, answer.Label = record.Line, record.Label
		return e.c.WriteJSON(answer)
	}
	var out strings.Builder
	if e.started {
		out.WriteByte('\n')
	}
	if e.started = true; record.Err == nil {
		fmt.Fprintln(&out, "Puzzle:", oneWord(record.Grid))
	}
	for i, step := range steps {
		e.writeStep(&out, i+1, step)
	}
	if err != nil {
		fmt.Fprintln(&out, refusal(err))
	} else {
		fmt.Fprintln(&out, "Solution:", report.AfterSteps(record.Grid, steps))
		fmt.Fprintln(&out, "Rating:", ratingWords(report.RatingOfSteps(record.Grid, steps)))
	}
	_, err = e.c.Out.WriteString(out.String())
	return err
}

func (e *explainer) writeStep(out *strings.Builder, number int, step sudoku.Step) {
	if step.Rating <= e.above {
		fmt.Fprintf(out, "%d. %s: %s\n", number, stepTitle(step, console.Style{}), moveOf(step))
		return
	}
	fmt.Fprintf(out, "%d. %s: %s\n", number, stepTitle(step, e.c.Style), step.Text)
	writeChains(out, step, "    ")
	if e.show {
		out.WriteString(drawStep(step, e.c.Style) + "\n")
	}
}

// moveOf writes what a step does as players do, such as "r1c1=5" or "r1c1<>5".
func moveOf(step sudoku.Step) string {
	var moves []string
	for _, c := range step.Place {
		moves = append(moves, c.String())
	}
	for _, c := range step.Eliminate {
		moves = append(moves, fmt.Sprintf("%v<>%d", c.Cell, c.Digit))
	}
	return strings.Join(moves, " ")
}
