package slidecmd

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/slide"
)

// scrambler is one run of "slide scramble".
type scrambler struct {
	boardOutput
	size  slide.Size
	goal  goalFlag
	count int
	seed  uint64
}

func scrambleCommand(c *console.Console) *cobra.Command {
	s := &scrambler{boardOutput: boardOutput{c: c, status: report.Solvable}}
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print uniformly random solvable boards",
		Example: `  ninefold slide scramble
  ninefold slide scramble --size 3x3 -n 100 --seed 7
  ninefold slide scramble --size 5x5 --goal spiral --format sized`,
		Args: cobra.NoArgs,
	}
	cmd.RunE = c.Run(func(ctx context.Context, _ []string) error { return s.run(ctx, cmd.Flags().Changed("seed")) })
	cmd.Flags().IntVarP(&s.count, "count", "n", 1, "number of boards")
	cmd.Flags().Uint64Var(&s.seed, "seed", 0, "the same seed gives the same boards (default: random, and reported)")
	addSizeFlag(cmd, &s.size, "rows x columns (default: 4x4, or as the goal)")
	s.goal.add(cmd)
	s.addFlags(cmd)
	return cmd
}

func (s *scrambler) run(ctx context.Context, seeded bool) error {
	const seedForZero = 1 << 63 // to the library, 0 means a random seed
	if s.count < 0 {
		return fmt.Errorf("-n cannot be negative: %d", s.count)
	}
	goal, size, err := s.goal.read(s.size)
	if err != nil {
		return err
	}
	if !seeded {
		s.seed = uint64(rand.Uint32())
		s.c.Notef("seed %d", s.seed)
	}
	opts, made := slide.ScrambleOptions{Goal: goal, Seed: cmp.Or(s.seed, seedForZero)}, 0
	for board, err := range slide.Scrambles(cmp.Or(size, slide.Size{Rows: 4, Cols: 4}), opts) {
		if err = cmp.Or(err, ctx.Err()); err != nil || made == s.count {
			return err
		}
		if err := s.write(slide.Record{Board: board}); err != nil {
			return err
		}
		if made++; made%1024 == 0 {
			s.c.Progress(console.Counted(made, "board"), int64(made), int64(s.count))
		}
	}
	return nil
}
