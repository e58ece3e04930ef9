package lanes

import (
	"context"
	"iter"
	"math/bits"
)

// Grid is a grid in line form. A blank must be '.'.
type Grid = [81]byte

// Unfinished is the count of a puzzle that does not suit this engine: its search
// is too deep or too long, or too few others were left to share the work.
const Unfinished = -1

const (
	width = 64 * parts

	// The cost of a branch, and of an exchange, as a share of a sweep's.
	overheadNumerator, overheadDenominator = 3, 4

	// A puzzle is given up after this many sweeps, which the hardest known rarely need.
	mostSweeps = 8192
	// Sweeps between looks at the context and at the puzzles' ages.
	reviewEvery = 512
)

// routines are the vector code for one kind of machine.
type routines struct {
	name                         string
	sweep, branch, unload, admit func(*memory)
	// With fewer puzzles left, it is quicker to start each again on its own.
	fewestBusy int
}

func portable() routines { return routines{"go", sweepGo, branchGo, unloadGo, admitGo, 64} }

// Name says which routines this CPU gets: "avx2" or "go".
func Name() string { return fastest().name }

// Suits reports whether so many puzzles are worth filling the lanes for.
func Suits(puzzles int) bool { return puzzles >= 4*fastest().fewestBusy }

// Engine holds the lanes. It serves one goroutine at a time.
type Engine struct {
	routines
	m      *memory
	groups [parts]group
	job
}

// job is one call of Count.
type job struct {
	grids, solutions []Grid
	counts           []int
	limit            int
	next             int // the first grid that has had no lane yet
	sweeps           int
}

// group is the state of 64 lanes. A lane in neither set is free.
type group struct {
	*view
	busy    uint64
	reading uint64  // holds a first solution, which the next exchange copies out
	puzzle  [64]int // the lane's place in grids
	started [64]int // in sweeps
}

// New returns an engine that uses the best code for this CPU.
func New() *Engine {
	e := &Engine{routines: fastest(), m: newMemory()}
	for part := range e.groups {
		e.groups[part].view = e.m.part(part)
	}
	return e
}

// Count sets counts[i] to the number of solutions of grids[i], up to limit, or
// to Unfinished. Unless solutions is nil, solutions[i] gets the first one found.
func (e *Engine) Count(ctx context.Context, grids []Grid, limit int, counts []int, solutions []Grid) error {
	e.job = job{grids: grids, solutions: solutions, counts: counts, limit: limit}
	defer e.clear()
	e.exchange()

	// A lane that waits for a branch or an exchange wastes sweeps. Each is done
	// when the waste has grown to its cost, which suits any mix of puzzles.
	branchWaste, exchangeWaste := 0, 0
	for useful := width; useful >= e.fewestBusy; {
		e.sweep(e.m)
		if e.sweeps++; e.sweeps%reviewEvery == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			e.giveUpBefore(e.sweeps - mostSweeps)
		}
		busy, stuck, reading := e.sortLanes()
		if e.next == len(grids) {
			useful = busy + reading
		}
		cost := useful * overheadNumerator / overheadDenominator
		if branchWaste += stuck; branchWaste >= cost {
			e.branch(e.m)
			branchWaste = 0
		}
		if exchangeWaste += useful - busy; exchangeWaste >= cost {
			e.exchange()
			exchangeWaste = 0
		}
	}
	e.exchange()
	e.giveUpBefore(e.sweeps + 1)
	return nil
}

func (e *Engine) clear() {
	e.job = job{}
	for part := range e.groups {
		e.groups[part].busy, e.groups[part].reading = 0, 0
	}
}

// sortLanes acts on the verdicts of a sweep, and says what branch is to do. It
// returns how many lanes are busy, how many of those wait for a branch, and how
// many wait to be read.
func (e *Engine) sortLanes() (busy, stuck, reading int) {
	for part := range e.groups {
		g := &e.groups[part]
		solved := g.get(slotSolved) & g.busy
		e.record(g, solved)
		dead := g.get(slotDead) | solved // a solved lane backtracks like any other
		g.set(slotDead, dead)

		someGuess, full := g.depths()
		settled := g.busy &^ dead &^ g.get(slotMoving)
		g.busy &^= dead &^ someGuess
		e.giveUp(g, settled&full)
		g.set(slotGuessing, g.busy&settled)
		g.set(slotBacktracking, g.busy&dead)

		busy += bits.OnesCount64(g.busy)
		stuck += bits.OnesCount64(g.busy & (settled | dead))
		reading += bits.OnesCount64(g.reading)
	}
	return busy, stuck, reading
}

// record counts a solution in each of the lanes.
func (e *Engine) record(g *group, solved uint64) {
	for lane := range each(solved) {
		count, bit := &e.counts[g.puzzle[lane]], uint64(1)<<lane
		*count++
		if *count == 1 && e.solutions != nil {
			g.busy, g.reading = g.busy&^bit, g.reading|bit
		} else if *count == e.limit {
			g.busy &^= bit
		}
	}
}

func (e *Engine) giveUp(g *group, lanes uint64) {
	for lane := range each(lanes) {
		e.counts[g.puzzle[lane]] = Unfinished
	}
	g.busy &^= lanes
}

func (e *Engine) giveUpBefore(sweep int) {
	for part := range e.groups {
		g := &e.groups[part]
		for lane := range each(g.busy) {
			if g.started[lane] < sweep {
				e.giveUp(g, 1<<lane)
			}
		}
	}
}

// exchange copies out the solutions found, and gives free lanes new puzzles.
func (e *Engine) exchange() {
	for part := range e.groups {
		g := &e.groups[part]
		if someGuess, _ := g.depths(); e.limit > 1 {
			g.busy |= g.reading & someGuess
		}
		g.set(slotReplaced, ^g.busy)
	}
	e.unload(e.m)
	for part := range e.groups {
		g := &e.groups[part]
		for lane := range each(g.reading) {
			g.read(lane, &e.solutions[g.puzzle[lane]])
		}
		g.reading = 0
		for lane := range each(^g.busy) {
			if e.next == len(e.grids) {
				break
			}
			g.write(lane, &e.grids[e.next])
			g.puzzle[lane], g.started[lane], e.counts[e.next] = e.next, e.sweeps, 0
			g.busy |= 1 << lane
			e.next++
		}
	}
	e.admit(e.m)
}

func each(lanes uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; lanes != 0 && yield(bits.TrailingZeros64(lanes)&63); lanes &= lanes - 1 {
		}
	}
}
