// Package lanes solves 256 classic puzzles at once, one in each bit of a vector.
package lanes

import "context"

//go:generate go run -C ../_asm ./lanes -out ../lanes/routines_amd64.s -go ../lanes/routines.go

// Grid is a grid in line form. A blank must be '.'.
type Grid = [81]byte

// Unfinished is the count of a puzzle that does not suit this engine.
const Unfinished = -1

var (
	BranchCost                                    = Width * 3 / 4
	ExchangeCost                                  = Width * 3 / 4
	Sweeps, Branches, Exchanges, Guesses, Evicted int
)

const (
	// A puzzle is given up after this many sweeps, which the hardest known rarely need.
	mostSweeps = 8192
	// How often the context and the puzzles' ages are looked at, in sweeps.
	reviewEvery = 512
)

// routines are the vector code for one kind of machine.
type routines struct {
	sweep, branch, unload, admit func(*memory)
	// With fewer puzzles left, it is quicker to start each again on its own.
	fewestBusy int
}

var portable = routines{sweepGo, branchGo, unloadGo, admitGo, 64}

// Engine holds the lanes. It serves one goroutine at a time.
type Engine struct {
	routines
	m *memory

	// The call under way.
	grids, solutions []Grid
	counts           []int
	limit            int
	next             int // the first grid that has had no lane yet
	sweeps           int

	// Each lane is in one of these sets, or has nothing left to do.
	busy     set
	reading  set // holds a first solution, which the next exchange copies out
	finished set // is replaced at the next exchange

	puzzle  [Width]int // the lane's place in grids
	started [Width]int // in sweeps
}

// New returns an engine that uses the best code for this CPU.
func New() *Engine { return &Engine{routines: fastest(), m: newMemory()} }

// Suits reports whether so many puzzles are worth filling the lanes for.
func Suits(puzzles int) bool { return puzzles >= 4*fastest().fewestBusy }

// Count sets counts[i] to the number of solutions of grids[i], up to limit, or
// to Unfinished. Unless solutions is nil, solutions[i] gets the first one found.
func (e *Engine) Count(ctx context.Context, grids []Grid, limit int, counts []int, solutions []Grid) error {
	e.grids, e.solutions, e.counts, e.limit = grids, solutions, counts, limit
	e.next, e.sweeps = 0, 0
	e.busy, e.reading, e.finished = set{}, set{}, *e.m.word(slotAllLanes)
	defer func() { e.grids, e.solutions, e.counts = nil, nil, nil }()
	e.exchange()

	// A lane that waits for a branch or an exchange wastes sweeps. Each is done
	// when the waste has grown to its cost, which is the best trade for any mix of puzzles.
	branchWaste, exchangeWaste := 0, 0
	for e.next < len(grids) || e.busy.or(e.reading).count() >= e.fewestBusy {
		e.sweep(e.m)
		Sweeps++
		if e.sweeps++; e.sweeps%reviewEvery == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			e.giveUp(e.overdue())
		}
		e.recordSolutions()
		guessing, backtracking := e.stuckLanes()
		unused := Width - e.busy.or(e.reading).count()
		if e.next < len(grids) {
			exchangeWaste += unused
			unused = 0
		}
		exchangeWaste += e.reading.count()
		branchWaste += guessing.or(backtracking).count()
		if branchWaste*Width >= BranchCost*(Width-unused) {
			*e.m.word(slotGuessing), *e.m.word(slotBacktracking) = guessing, backtracking
			e.branch(e.m)
			Branches++
			Guesses += guessing.count()
			branchWaste = 0
		}
		if exchangeWaste*Width >= ExchangeCost*(Width-unused) {
			e.exchange()
			exchangeWaste = 0
		}
	}
	e.exchange()
	e.giveUp(e.busy)
	return nil
}

// recordSolutions counts the solutions of the last sweep. A solved lane is then
// marked dead, so that it backtracks like any other.
func (e *Engine) recordSolutions() {
	solved := e.m.word(slotSolved).and(e.busy)
	*e.m.word(slotDead) = e.m.word(slotDead).or(solved)
	for lane := range solved.each() {
		count := &e.counts[e.puzzle[lane]]
		*count++
		switch {
		case *count == 1 && e.solutions != nil:
			e.busy.remove(lane)
			e.reading.add(lane)
		case *count == e.limit:
			e.busy.remove(lane)
			e.finished.add(lane)
		}
	}
}

// stuckLanes returns the lanes that more sweeps will not help. It retires those
// that have nothing left to try, or no room for another guess.
func (e *Engine) stuckLanes() (guessing, backtracking set) {
	dead := e.m.word(slotDead).and(e.busy)
	guessing = e.busy.without(dead).without(*e.m.word(slotMoving))
	someGuess, full := e.depths()
	e.retire(dead.without(someGuess))
	e.giveUp(guessing.and(full))
	return guessing.without(full), dead.and(someGuess)
}

// depths returns the lanes that have a guess to take back, and those that can hold no more.
func (e *Engine) depths() (someGuess, full set) {
	full = *e.m.word(slotAllLanes)
	for bit := range depthBits {
		lanes := *e.m.word(slotDepth + bit)
		someGuess, full = someGuess.or(lanes), full.and(lanes)
	}
	return someGuess, full
}

func (e *Engine) overdue() (lanes set) {
	for lane := range e.busy.each() {
		if e.sweeps-e.started[lane] > mostSweeps {
			lanes.add(lane)
		}
	}
	return lanes
}

func (e *Engine) retire(lanes set) { e.busy, e.finished = e.busy.without(lanes), e.finished.or(lanes) }

func (e *Engine) giveUp(lanes set) {
	for lane := range lanes.each() {
		e.counts[e.puzzle[lane]] = Unfinished
		Evicted++
	}
	e.retire(lanes)
}

// exchange copies out the solutions found, and gives finished lanes new puzzles.
func (e *Engine) exchange() {
	Exchanges++
	searching, _ := e.depths()
	if e.limit == 1 {
		searching = set{}
	}
	e.busy, e.finished = e.busy.or(e.reading.and(searching)), e.finished.or(e.reading.without(searching))
	*e.m.word(slotReplaced) = e.finished
	e.unload(e.m)
	for lane := range e.reading.each() {
		e.m.read(lane, &e.solutions[e.puzzle[lane]])
	}
	for lane := range e.finished.each() {
		if e.next == len(e.grids) {
			break
		}
		e.m.write(lane, &e.grids[e.next])
		e.puzzle[lane], e.started[lane], e.counts[e.next] = e.next, e.sweeps, 0
		e.busy.add(lane)
		e.next++
	}
	e.admit(e.m)
	e.reading, e.finished = set{}, set{}
}
