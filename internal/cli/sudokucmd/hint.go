package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

// The stages of a hint. Each gives away more than the one before.
const (
	stageWhere     = "where"
	stageTechnique = "technique"
	stageMove      = "move"
)

func hintCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint [FILE | PUZZLE]...",
		Short: "Point out mistakes, or give the easiest next step",
		Long: `Hint advises a player who is stuck. It points out mistakes first. If there are none,
it gives the easiest step in stages: where to look, which technique, the move.

The player's digits and pencil marks come from --position, or from the input if that
holds a game in progress. Without either, every digit counts as a given. The exit
status is 1 if there are mistakes.

` + candidatesLegend,
		Example: `  ninefold sudoku hint puzzle.txt
  ninefold sudoku hint puzzle.txt --position mine.txt --stage where
  ninefold sudoku hint puzzle.txt --until-digit --show`,
	}
	h := hinter{c: c}
	in, flags := addInputFlags(cmd, c), cmd.Flags()
	position := flags.String("position", "", "the player's `grid` or its file: digits, and perhaps pencil marks")
	flags.StringVar(&h.stage, "stage", stageMove, "how much to give away: where, technique or move")
	flags.BoolVar(&h.untilDigit, "until-digit", false, "go on until a step places a digit, for players without pencil marks")
	flags.BoolVar(&h.show, "show", false, "draw the candidates with the move marked (default on a terminal that is wide enough)")
	stages := []string{stageWhere, stageTechnique, stageMove}
	console.Choices(cmd, "stage", stages...)
	cmd.RunE = c.Run(func(ctx context.Context, args []string) (err error) {
		if !slices.Contains(stages, h.stage) {
			return fmt.Errorf("unknown stage %q: choose from %s", h.stage, strings.Join(stages, ", "))
		}
		h.showIfItFits = !flags.Changed("show") && c.Style.Terminal
		if flags.Changed("position") {
			if h.position, err = readPosition(in, *position); h.position == nil {
				return err
			}
		}
		return task[hint]{answer: h.advise, emit: h.emit, slowNote: slowStepsNote}.run(ctx, in, args)
	})
	return cmd
}

type hinter struct {
	c                *console.Console
	position         *sudoku.Grid
	stage            string
	untilDigit, show bool
	showIfItFits     bool
	started          bool
}

// hint is advice, and with --until-digit the steps that follow its own.
type hint struct {
	sudoku.Advice
	later []sudoku.Step
}

// readPosition reads the one grid of --position. If there is none to be had, the
// reason has been reported or is returned.
func readPosition(in *inputs, argument string) (position *sudoku.Grid, err error) {
	// Flags that describe the puzzles' file need not fit this one.
	own := inputs{c: in.c, opts: sudoku.ReadOptions{Alphabet: in.opts.Alphabet, Rules: in.opts.Rules}}
	err = own.each([]string{argument}, func(input *console.Input, reader *sudoku.Reader) error {
		record, err := reader.Read()
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return input.Unreadable(err)
		case record.Err != nil:
			reportDamaged(in.c, input, record, record.Err)
			return nil
		}
		if _, err := reader.Read(); err != io.EOF {
			return input.Unreadable(errors.New("--position takes one grid, and there is more"))
		}
		position = &record.Grid
		return nil
	})
	return position, err
}

// positionIn returns how far the player has got: by --position, else by the
// record's own game, else no further than the givens.
func (h *hinter) positionIn(record sudoku.Record) (*sudoku.Grid, error) {
	if h.position != nil {
		return h.position, nil
	}
	game, err := record.Attempt()
	return cmp.Or(game, &record.Grid), err
}

func (h *hinter) advise(ctx context.Context, record sudoku.Record) (hint, error) {
	position, err := h.positionIn(record)
	if err != nil {
		return hint{}, err
	}
	advice, err := sudoku.Hint(ctx, record.Grid, *position)
	if err != nil || !h.untilDigit || advice.Step == nil || len(advice.Step.Place) > 0 {
		return hint{Advice: advice}, err
	}
	var steps []sudoku.Step
	for step, err := range sudoku.Explain(ctx, advice.Step.Before) {
		if err != nil {
			return hint{}, err
		}
		if steps = append(steps, step); len(step.Place) > 0 {
			break
		}
	}
	return hint{advice, steps[1:]}, nil
}

func (h *hinter) emit(input *console.Input, record sudoku.Record, advice hint, err error) error {
	defer reportVerdict(h.c, input, record, err)
	if len(advice.Mistakes)+len(advice.WrongMarks) > 0 {
		h.c.Raise(console.Failed)
	}
	if h.c.JSON {
		answer := report.NewSudokuHint(record.Grid, advice.Advice, err)
		answer.Locate(record)
		for _, step := range advice.later {
			answer.Steps = append(answer.Steps, report.NewSudokuStep(step))
		}
		return h.c.WriteJSON(answer)
	}
	out := h.c.Out
	if h.started {
		out.WriteByte('\n')
	}
	h.started = true
	switch {
	case err != nil:
		fmt.Fprintln(out, verdictWords(err))
	case advice.Solved():
		fmt.Fprintln(out, "The puzzle is solved.")
	case advice.Step == nil:
		writeMistakes(out, record.Grid, advice.Advice)
	default:
		for _, step := range append([]sudoku.Step{*advice.Step}, advice.later...) {
			h.writeStages(out, step)
		}
	}
	return nil
}

func writeMistakes(out io.Writer, puzzle sudoku.Grid, advice sudoku.Advice) {
	for _, c := range advice.Mistakes {
		if given := puzzle.At(c.Cell); given != 0 {
			fmt.Fprintf(out, "Mistake: %v is given as %d, not %d.\n", c.Cell, given, c.Digit)
		} else {
			fmt.Fprintf(out, "Mistake: %v is not %d.\n", c.Cell, c.Digit)
		}
	}
	for _, c := range advice.WrongMarks {
		fmt.Fprintf(out, "Mistake: the pencil marks of %v leave out its digit.\n", c)
	}
}

func (h *hinter) writeStages(out io.Writer, step sudoku.Step) {
	fmt.Fprintln(out, "Where:", step.Where)
	if h.stage == stageWhere {
		return
	}
	fmt.Fprintln(out, "Technique:", stepTitle(step, h.c.Style))
	if h.stage == stageTechnique {
		return
	}
	fmt.Fprintln(out, h.c.Style.Wrap("Move: "+step.Text, "  "))
	writeChains(out, step, "    ")
	if h.show || h.showIfItFits && h.c.Style.Fits(drawStep(step, console.Style{})) {
		io.WriteString(out, drawStep(step, h.c.Style))
	}
}
