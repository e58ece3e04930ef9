package kernel

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/timelimit"
	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/kernel/bands"
	"github.com/ninefold/ninefold/sudoku/internal/kernel/lanes"
)

// Count sets counts[i] to the number of solutions of grids[i], up to limit.
// Unless solutions is nil, solutions[i] gets one of them if there are any; which
// of several depends on the CPU. It is quickest with thousands of grids.
func (s *Solver) Count(ctx context.Context, grids []Grid, limit int, counts []int, solutions []Grid) error {
	inLanes := lanes.Suits(len(grids))
	if inLanes {
		if s.lanes == nil {
			s.lanes = lanes.New()
		}
		if err := s.lanes.Count(ctx, grids, limit, counts, solutions); err != nil {
			return err
		}
	}
	for i := range grids {
		if inLanes && counts[i] != lanes.Unfinished {
			continue
		}
		var solution *Grid
		if solutions != nil {
			solution = &solutions[i]
		}
		s.search.Start(&grids[i], bands.Quickest)
		if counts[i] = s.countInTime(ctx, limit, solution); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// Solve sets counts[i] to whether grids[i] has 0, 1 or at least 2 solutions, and
// solutions[i] to the smallest in reading order.
func (s *Solver) Solve(ctx context.Context, grids []Grid, counts []int, solutions []Grid) error {
	if err := s.Count(ctx, grids, 2, counts, solutions); err != nil {
		return err
	}
	for i := range grids {
		if counts[i] != 2 {
			continue
		}
		s.search.Start(&grids[i], bands.Reading)
		if s.countInTime(ctx, 1, &solutions[i]) == TimedOut {
			counts[i] = TimedOut
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Solver) countInTime(ctx context.Context, limit int, solution *Grid) int {
	ctx, cancel := timelimit.Within(ctx, s.Timeout)
	defer cancel()
	n, err := s.count(ctx, limit, solution)
	if err != nil {
		return TimedOut
	}
	return n
}

// Needed sets needed[i] to whether grids[i], which must have one solution, would
// have more without its clue in cells[i].
func (s *Solver) Needed(ctx context.Context, grids []Grid, cells []uint8, needed []bool) error {
	s.opened = append(s.opened[:0], grids...)
	for i := range grids {
		s.opened[i][cells[i]] = board.Blank
	}
	s.counts = slices.Grow(s.counts[:0], len(grids))[:len(grids)]
	err := s.Count(ctx, s.opened, 2, s.counts, nil)
	for i, n := range s.counts {
		needed[i] = n != 1
	}
	return err
}
