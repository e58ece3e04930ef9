package ordered

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

func TestRunKeepsOrderBoundsItsLeadAndStopsAtAnError(t *testing.T) {
	const batches, jobs, failAt = 1000, 4, 600
	failure := errors.New("failure")
	for stage, wantEmitted := range map[string]int{"none": batches, "fill": failAt + 1, "work": failAt, "emit": failAt} {
		failsIn := func(name string, batch int) error {
			if name == stage && batch == failAt {
				return failure
			}
			return nil
		}
		var filled, emitted atomic.Int64
		var order []int
		err := Run(t.Context(), jobs, Stages[int]{
			Fill: func(b *int) error {
				if *b = int(filled.Add(1) - 1); *b-int(emitted.Load()) > jobs*batchesPerJob/2 {
					t.Errorf("batch %d is too far ahead", *b)
				}
				if *b == batches-1 {
					return io.EOF
				}
				return failsIn("fill", *b)
			},
			Items: func(*int) int { return itemsPerBatch },
			Work: func(_ context.Context, b *int) error {
				for range *b % 100 / 99 * 500 {
					runtime.Gosched() // lets later batches overtake
				}
				return failsIn("work", *b)
			},
			Emit: func(b *int) error {
				err := failsIn("emit", *b)
				if err == nil {
					order = append(order, *b)
					emitted.Add(1)
				}
				return err
			},
		})
		if (err == failure) != (stage != "none") || len(order) != wantEmitted || !slices.IsSorted(order) {
			t.Errorf("failing in %s: got %v after %d batches, in order %v", stage, err, len(order), slices.IsSorted(order))
		}
	}
}

func TestPaceGrowsSlowlyAndShrinksAtOnce(t *testing.T) {
	var pace Pace
	var sizes []int
	for _, each := range []time.Duration{1, 1, 1, 1, batchTime / 3, time.Minute} {
		size := pace.Size(10)
		pace.Observe(size, time.Duration(size)*each)
		sizes = append(sizes, pace.Size(10))
	}
	if want := []int{2, 4, 8, 10, 3, 1}; !slices.Equal(sizes, want) {
		t.Errorf("got %v, want %v", sizes, want)
	}
}
