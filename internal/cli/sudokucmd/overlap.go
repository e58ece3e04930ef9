package sudokucmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/sudoku"
)

func overlapCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "overlap FIRST SECOND",
		Short: "List the puzzles that two files share, in any disguise",
		Long: `List each 9x9 puzzle of the second file that is equivalent to one in the first,
with the lines of both, and end with the totals.`,
		Example: `  ninefold sudoku overlap train.csv test.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return fmt.Errorf("overlap compares two files, not %d", len(args))
			}
			if args[0] == "-" && args[1] == "-" {
				return errors.New("only one of the two files can be standard input")
			}
			return nil
		},
	}
	in := addInputFlags(cmd, c)
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error { return overlap(ctx, in, args[0], args[1]) })
	return cmd
}

func overlap(ctx context.Context, in *inputs, firstArg, secondArg string) error {
	c, seen := in.c, sightings{}
	if err := seen.addAll(ctx, in, firstArg); err != nil {
		return err
	}
	total, shared := 0, 0
	err := eachLeastForm(ctx, in, []string{secondArg}, nil, func(input *console.Input, record sudoku.Record, least leastForm) error {
		first := seen.find(least)
		if least.form != "" {
			total++
		}
		switch {
		case c.JSON:
			return c.WriteJSON(first.report(record, least))
		case first.found():
			shared++
			fmt.Fprintf(c.Out, "%v = %v\n", sighting{input, record.Line}, first)
		}
		return nil
	})
	if err == nil && !c.JSON && total > 0 {
		fmt.Fprintf(c.Out, "%s of %s in %s (%.1f%%) also in %s\n", console.Grouped(int64(shared)), console.Counted(total, "puzzle"),
			console.Printable(secondArg), 100*float64(shared)/float64(total), console.Printable(firstArg))
	}
	return err
}
