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

func rateCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate [FILE | PUZZLE]...",
		Short: "Rate how hard puzzles are",
		Long: `Rate prints PUZZLE RATING LEVEL TECHNIQUE for each puzzle: the rating of the
hardest step that solving it by logic needs, on the scale of Sudoku Explainer 1.2.1.

Levels are easy (up to 1.5), medium (2.5), hard (4.4), expert (7.0) and extreme.
A rating that --timeout or --ceiling cut short is a lower bound, written as 9.5+.
The line ends in "nonstandard" if the puzzle is not classic 9x9. A puzzle without
exactly one solution has no rating.`,
		Example: `  ninefold sudoku rate puzzles.txt
  ninefold sudoku rate --timeout 1s --json hardest.txt
  ninefold sudoku rate --ceiling 7 puzzles.txt | grep ' expert '`,
	}
	r := rater{c: c, levels: map[sudoku.Level]int{}}
	in := addInputFlags(cmd, c)
	cmd.Flags().Float64Var(&r.opts.Ceiling, "ceiling", 0, "stop at a lower bound once a puzzle is known to be above this `rating`")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		if !(r.opts.Ceiling >= 0) {
			return fmt.Errorf("--ceiling must be a rating, such as 7, not %v", r.opts.Ceiling)
		}
		if err := deduceEach(ctx, in, args, r.rate, r.write); err != nil {
			return err
		}
		r.showHistogram()
		return nil
	})
	return cmd
}

type rater struct {
	c      *console.Console
	opts   sudoku.RateOptions
	levels map[sudoku.Level]int
	total  int
}

func (r *rater) rate(ctx context.Context, record sudoku.Record) (sudoku.Rating, error) {
	return sudoku.Rate(ctx, record.Grid, r.opts)
}

func (r *rater) write(record sudoku.Record, rating sudoku.Rating, err error) error {
	r.total++
	if !rating.LowerBound || rating.Level == sudoku.Extreme {
		r.levels[rating.Level]++
	}
	if r.c.JSON {
		answer := report.NewSudokuRate(record.Grid, rating, err)
		answer.Line, answer.Label = record.Line, record.Label
		return r.c.WriteJSON(answer)
	}
	switch {
	case record.Err != nil:
		fmt.Fprintln(r.c.Out, refusal(err))
	case err != nil && !rating.LowerBound:
		fmt.Fprintln(r.c.Out, oneWord(record.Grid), refusal(err))
	default:
		fmt.Fprintln(r.c.Out, oneWord(record.Grid), ratingWords(rating))
	}
	return nil
}

// oneWord writes a puzzle without spaces, and with its rules and pencil marks.
func oneWord(g sudoku.Grid) string {
	for _, format := range []sudoku.Format{sudoku.FormatLine, sudoku.FormatTatham, sudoku.FormatCandidates, sudoku.FormatJSON} {
		if text, err := g.Text(format); err == nil && !strings.Contains(text, " ") {
			return text
		}
	}
	return g.String()
}

// ratingWords returns RATING LEVEL TECHNIQUE.
func ratingWords(rating sudoku.Rating) string {
	var bound, scale string
	if rating.LowerBound {
		bound = "+"
	}
	if !rating.Standard {
		scale = " nonstandard"
	}
	if rating.Hardest == "" {
		rating.Hardest = "none"
	}
	return fmt.Sprintf("%.1f%s %s %s%s", rating.Value, bound, rating.Level, rating.Hardest, scale)
}

// showHistogram ends a run over several puzzles with their levels, on a terminal.
func (r *rater) showHistogram() {
	const longestBar = 40
	if r.total < 2 || !r.c.NoteStyle.Terminal {
		return
	}
	most, unrated := 1, r.total
	for _, level := range sudoku.Levels() {
		most, unrated = max(most, r.levels[level]), unrated-r.levels[level]
	}
	line := func(name string, count int, bar string) {
		r.c.Notef("%-8s %*s %5.1f%% %s", name, len(console.Grouped(int64(r.total))), console.Grouped(int64(count)), 100*float64(count)/float64(r.total), bar)
	}
	inks := []console.Ink{console.Green, console.Cyan, console.Yellow, console.Magenta, console.Red}
	for i, level := range sudoku.Levels() {
		bar := strings.Repeat("█", (r.levels[level]*longestBar+most-1)/most)
		line(string(level), r.levels[level], r.c.NoteStyle.Paint(bar, inks[i%len(inks)]))
	}
	if unrated > 0 {
		line("no level", unrated, "")
	}
}
