package slide

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/slide/internal/anytime"
	"github.com/ninefold/ninefold/slide/internal/bfs"
	"github.com/ninefold/ninefold/slide/internal/board"
	"github.com/ninefold/ninefold/slide/internal/cores"
	"github.com/ninefold/ninefold/slide/internal/deepen"
	"github.com/ninefold/ninefold/slide/internal/optimal"
)

// mostProvenCells is the size up to which a proof is sought without being asked for.
const mostProvenCells = 16

// search picks the engine.
func search(ctx context.Context, p board.Position, opts Options) (Solution, error) {
	switch {
	case ctx.Err() != nil:
		return Solution{}, ctx.Err()
	case p.Solved():
		return Solution{}, nil
	case p.IsLine():
		return shortest(p.SolveLine(), nil)
	case p.Cells() <= bfs.MaxSolveCells:
		return shortest(bfs.Solve(ctx, p))
	case p.Cells() <= mostProvenCells:
		return proveAtOnce(ctx, p, opts)
	}
	known, err := shorten(ctx, p, opts.budget(), opts.Jobs)
	switch {
	case err != nil || !opts.Optimal || len(known.Moves) == known.LowerBound:
		return known, err
	case p.Cells() <= optimal.MaxCells:
		return searchWithTables(ctx, p, known, opts)
	}
	return searchWithoutTables(ctx, p, known, opts)
}

// budget returns how long to shorten a solution, leaving some of the timeout to
// finish in, or most of it for a proof.
func (opts Options) budget() time.Duration {
	budget := cmp.Or(opts.Time, time.Second)
	switch {
	case opts.Timeout == 0:
		return budget
	case opts.Optimal:
		return min(budget, opts.Timeout/4)
	}
	return min(budget, opts.Timeout/5*4)
}

// shorten returns the best solution that can be found in some time.
func shorten(ctx context.Context, p board.Position, budget time.Duration, jobs int) (Solution, error) {
	result := anytime.Solve(ctx, p, budget, cores.Limit(jobs))
	return Solution{Moves: Moves(board.Spell(result.Path)), LowerBound: result.LowerBound}, ctx.Err()
}

// proveAtOnce is for boards whose proof mostly takes less time than an unproven
// solution would. It settles for one only if the proof is cut short.
func proveAtOnce(ctx context.Context, p board.Position, opts Options) (Solution, error) {
	const lastMoment = 10 * time.Millisecond
	proven, err := searchWithTables(ctx, p, Solution{}, opts)
	if err == nil {
		return proven, nil
	}
	quick, _ := shorten(context.WithoutCancel(ctx), p, lastMoment, 1)
	quick.LowerBound = max(quick.LowerBound, proven.LowerBound)
	if len(quick.Moves) == quick.LowerBound && ctx.Err() == nil {
		return quick, nil
	}
	return quick, err
}

// searchWithoutTables goes on with a proof for a board that has no tables.
// Since it may well never end, it needs a deadline.
func searchWithoutTables(ctx context.Context, p board.Position, known Solution, opts Options) (Solution, error) {
	if _, ok := ctx.Deadline(); !ok {
		return known, fmt.Errorf("%w: a board of more than 25 cells has no search tables, so its proof goes on only under a timeout", context.DeadlineExceeded)
	}
	proof, start := deepen.New(p), time.Now()
	proof.LowerBound = known.LowerBound
	if reported := start; opts.Progress != nil {
		proof.Tick = func() {
			if time.Since(reported) > time.Second/4 {
				reported = time.Now()
				opts.Progress(Progress{LowerBound: proof.LowerBound, Nodes: proof.Nodes, Rate: float64(proof.Nodes) / time.Since(start).Seconds()})
			}
		}
	}
	if path, found := proof.Run(ctx, len(known.Moves)); found {
		return shortest(path, nil)
	}
	if known.LowerBound = proof.LowerBound; known.LowerBound == len(known.Moves) {
		return known, nil
	}
	return known, ctx.Err()
}

func shortest(path []board.Move, err error) (Solution, error) {
	return Solution{Moves: Moves(board.Spell(path)), LowerBound: len(path)}, err
}

// searchWithTables seeks a shorter solution than the one known, if any, or the
// proof that there is none.
func searchWithTables(ctx context.Context, p board.Position, known Solution, opts Options) (Solution, error) {
	if report := opts.Progress; report != nil {
		bound := known.LowerBound
		opts.Progress = func(progress Progress) {
			progress.LowerBound = max(progress.LowerBound, bound)
			report(progress)
		}
	}
	result, err := optimal.Solve(ctx, p, optimal.Options{
		Jobs: opts.Jobs, Memory: opts.Memory, CacheDir: opts.Cache.Path(),
		UpperBound: len(known.Moves), Progress: engineProgress(opts.Progress),
	})
	known.LowerBound = max(known.LowerBound, result.LowerBound)
	if result.Found {
		known.Moves = Moves(result.Moves)
	}
	return known, err
}
