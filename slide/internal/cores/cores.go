// Package cores shares the processor among the searches of one process. Each
// search holds one core, and borrows more only while they would stand idle. So
// a lone board gets them all, the boards of a batch get one each, and the last
// hard board of a batch gets those that the others leave.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

var busy atomic.Int64

// Hold counts the calling goroutine as busy until it calls Release.
func Hold() { busy.Add(1) }

// Release undoes Hold.
func Release() { busy.Add(-1) }

// Limit returns how many cores a request for jobs of them gets; 0 asks for all.
func Limit(jobs int) int {
	if all := runtime.GOMAXPROCS(0); jobs <= 0 || jobs > all {
		return all
	}
	return jobs
}

// Each calls do for 0 to n-1, in about that order, until a call returns false.
// The caller, which should Hold a core, takes part; helpers join it while
// fewer than limit cores are busy.
func Each(limit, n int, do func(i int) bool) {
	var next, helpers atomic.Int64
	step := func() bool {
		i := int(next.Add(1)) - 1
		if i < n && do(i) {
			return true
		}
		next.Store(int64(n))
		return false
	}
	var wg sync.WaitGroup
	for more := true; more; more = step() {
		for next.Load()+helpers.Load()+1 < int64(n) && borrow(limit) {
			helpers.Add(1)
			wg.Go(func() {
				defer Release()
				defer helpers.Add(-1)
				for busy.Load() <= int64(limit) && step() {
				}
			})
		}
	}
	wg.Wait()
}

func borrow(limit int) bool {
	now := busy.Load()
	return now < int64(limit) && busy.CompareAndSwap(now, now+1)
}
