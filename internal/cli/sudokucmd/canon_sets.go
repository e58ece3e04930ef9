package sudokucmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

func dedupeCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dedupe [FILE]...",
		Short: "Remove puzzles that are equivalent to earlier ones",
		Long: `Copy 9x9 puzzles as they are written, leaving out each that is equivalent to an
earlier one, or to one in a file named by --exclude. A record that cannot be
compared is reported and kept.`,
		Example: `  ninefold sudoku dedupe puzzles.txt -o puzzles.txt
  ninefold sudoku dedupe train.csv --exclude test.csv -o clean.csv`,
	}
	var excluded []string
	in := addInputFlags(cmd, c)
	cmd.Flags().StringArrayVar(&excluded, "exclude", nil, "also leave out the puzzles of this `file`, in any disguise")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		seen := sightings{}
		for _, name := range excluded {
			if err := seen.addAll(ctx, in, name); err != nil {
				return err
			}
		}
		return dedupe(ctx, in, args, seen)
	})
	return cmd
}

func dedupe(ctx context.Context, in *inputs, args []string, seen sightings) error {
	c, writer := in.c, sudoku.NewWriter(in.c.Out, sudoku.WriteOptions{})
	total, removed := 0, 0
	err := eachLeastForm(ctx, in, args, writer.Flush, func(input *console.Input, record sudoku.Record, least leastForm) error {
		first := seen.add(least, input, record)
		if total++; first.found() {
			removed++
		}
		switch {
		case c.JSON:
			return c.WriteJSON(first.report(record, least))
		case first.found():
			return nil
		}
		return writer.WriteOriginal(record)
	})
	if err = errors.Join(err, writer.Close(), c.Flush()); err == nil && total > 0 {
		c.Notef("kept %s of %s, removed %s", console.Grouped(int64(total-removed)), console.Counted(total, "puzzle"), console.Grouped(int64(removed)))
	}
	return err
}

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

// A sighting is where a puzzle was met. The zero value is nowhere.
type sighting struct {
	input *console.Input
	line  int
}

func (s sighting) found() bool { return s.input != nil }

func (s sighting) String() string {
	return fmt.Sprintf("%s:%d", console.Printable(s.input.Name), s.line)
}

func (s sighting) report(record sudoku.Record, least leastForm) report.SudokuMatch {
	r := report.SudokuMatch{SudokuCanon: least.report(record), Duplicate: s.found()}
	if s.found() {
		r.FirstFile, r.FirstLine = s.input.Name, s.line
	}
	return r
}

// packedForm is a least form with two cells to a byte, as files hold millions.
type packedForm [41]byte

func pack(form string) (packed packedForm) {
	for cell := range len(form) {
		packed[cell/2] |= form[cell] & 0xf << (cell % 2 * 4)
	}
	return packed
}

// sightings holds where each least form was first met.
type sightings map[packedForm]sighting

func (s sightings) find(least leastForm) sighting { return s[pack(least.form)] }

// add notes a record, and returns where an equivalent one was met before.
func (s sightings) add(least leastForm, input *console.Input, record sudoku.Record) sighting {
	first := s.find(least)
	if !first.found() && least.form != "" {
		s[pack(least.form)] = sighting{input, record.Line}
	}
	return first
}

// addAll notes every puzzle of an input. It fails unless all of it can be read,
// since a comparison with part of a file would understate the overlap.
func (s sightings) addAll(ctx context.Context, in *inputs, arg string) error {
	err := eachLeastForm(ctx, in, []string{arg}, nil, func(input *console.Input, record sudoku.Record, least leastForm) error {
		s.add(least, input, record)
		return nil
	})
	if err == nil && in.c.Incomplete() {
		return errors.New("nothing was compared")
	}
	return err
}
