package generate

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/sudoku/internal/board"
	"github.com/ninefold/ninefold/sudoku/internal/kernel"
)

// The kernel is fastest on many grids at once, so classic drafts are dug in
// lockstep. In each round every draft goes on until it meets a clue that the
// tests in clues.go cannot decide, and one call to the kernel decides them all.

// A lane is the progress of one draft.
type lane struct {
	*draft
	clues   clueSet
	removed int // how many cells of the orbit in hand
}

// lanes is the memory for digging in lockstep.
type lanes struct {
	all    []lane
	active []*lane
	grids  []kernel.Grid
	cells  []uint8
	needed []bool
}

func (ls *lanes) dig(ctx context.Context, solver *kernel.Solver, orbits []orbit, drafts []draft) error {
	ls.all = slices.Grow(ls.all[:0], len(drafts))[:len(drafts)]
	ls.needed = slices.Grow(ls.needed[:0], len(drafts))
	ls.active = ls.active[:0]
	for i := range drafts {
		l := &ls.all[i]
		l.draft, l.removed = &drafts[i], 0
		l.clues.reset(l.Cells, l.Solution.Cells)
		ls.active = append(ls.active, l)
	}
	for ls.gather(orbits); len(ls.active) > 0; ls.gather(orbits) {
		needed := ls.needed[:len(ls.active)]
		if err := solver.Needed(ctx, ls.grids, ls.cells, needed); err != nil {
			return err
		}
		for i, l := range ls.active {
			l.settle(orbits[l.turns[0]], needed[i])
		}
	}
	for _, l := range ls.all {
		l.Puzzle.Puzzle = board.Puzzle{Rules: l.Rules, Cells: string(l.clues.grid[:])}
	}
	return ctx.Err()
}

// gather collects the next question of each lane, and drops the lanes that have none.
func (ls *lanes) gather(orbits []orbit) {
	ls.grids, ls.cells = ls.grids[:0], ls.cells[:0]
	ls.active = slices.DeleteFunc(ls.active, func(l *lane) bool {
		cell, found := l.nextQuestion(orbits)
		if found {
			ls.grids, ls.cells = append(ls.grids, l.clues.grid), append(ls.cells, uint8(cell))
		}
		return !found
	})
}

func (l *lane) nextQuestion(orbits []orbit) (cell int, found bool) {
	for len(l.turns) > 0 {
		o := orbits[l.turns[0]]
		cell := o[l.removed]
		switch {
		case l.clues.count+l.removed-len(o) < l.floor:
			l.settle(o, true)
		case l.clues.impliedBySingle(uint(cell)):
			l.settle(o, false)
		case l.clues.guardsSwap(uint(cell)):
			l.settle(o, true)
		default:
			return cell, true
		}
	}
	return 0, false
}

// settle removes the next cell of the orbit in hand, or else puts the orbit back.
func (l *lane) settle(o orbit, needed bool) {
	if needed {
		for _, cell := range o[:l.removed] {
			l.clues.toggle(uint(cell))
		}
	} else {
		l.clues.toggle(uint(o[l.removed]))
	}
	if l.removed++; needed || l.removed == len(o) {
		l.turns, l.removed = l.turns[1:], 0
	}
}
