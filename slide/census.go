package slide

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/ninefold/ninefold/internal/ordered"
	"github.com/ninefold/ninefold/slide/internal/bfs"
)

// CensusOptions adjust a census. The zero value works.
type CensusOptions struct {
	Goal Goal // from which distances are measured
	Jobs int  // how many cores may work; 0 means all
}

// Layer is the positions at one distance from the goal.
type Layer struct {
	Distance int   // the number of moves that each needs
	Count    int64 // how many there are
}

// Census counts every position that can reach the goal, and yields the layers
// in order as it finds them, from distance 0. It takes boards of up to 12
// cells, for which it needs 120 MB, and single rows and columns of any length.
func Census(ctx context.Context, size Size, opts CensusOptions) iter.Seq2[Layer, error] {
	return func(yield func(Layer, error) bool) {
		distance := -1
		err := census(ctx, size, opts, func(count int64) bool {
			distance++
			return yield(Layer{distance, count}, nil)
		})
		if err != nil {
			yield(Layer{}, err)
		}
	}
}

func census(ctx context.Context, size Size, opts CensusOptions, found func(count int64) bool) error {
	goal, err := opts.Goal.Board(size)
	if err != nil {
		return err
	}
	shape, blankHome := size.shape(), slices.Index(goal.tiles, 0)
	if shape.IsLine() {
		censusOfLine(blankHome, shape.Cells()-1-blankHome, found)
		return nil
	}
	if shape.Cells() > bfs.MaxCensusCells {
		return fmt.Errorf("a %v board has %d cells: a census takes at most %d", size, shape.Cells(), bfs.MaxCensusCells)
	}
	return bfs.Census(ctx, shape, blankHome, ordered.Jobs(opts.Jobs), found)
}

// censusOfLine counts the places of a blank that has so many cells on either side.
func censusOfLine(before, after int, found func(count int64) bool) {
	for distance := range max(before, after) + 1 {
		count := int64(1)
		if 0 < distance && distance <= min(before, after) {
			count = 2
		}
		if !found(count) {
			return
		}
	}
}
