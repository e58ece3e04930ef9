// Package bfs finds the exact distance of every position of a small board, by
// breadth-first search from the goal.
//
// A position is the blank's cell and the order of the tiles as they are read.
// Orders are numbered by their Lehmer code, whose i-th digit counts the later
// tiles that are smaller than the i-th. A set of positions is then one bitset
// of orders for each cell.
//
// A sideways move keeps the order, so it takes 64 positions at a time to the
// next cell's bitset. A vertical move takes one tile past cols-1 others. That
// changes only the cols digits of those tiles, and in a way that depends only
// on those digits, so it is a division and a look-up in a small table. No
// position is ever unpacked.
package bfs

import (
	"math/bits"

	"github.com/ninefold/ninefold/slide/internal/board"
)

// bitset is a set of orders.
type bitset []uint64

func (s bitset) add(order uint32)      { s[order/64] |= 1 << (order % 64) }
func (s bitset) has(order uint32) bool { return s[order/64]>>(order%64)&1 != 0 }

// newSets returns an empty set of orders for each cell.
func newSets(shape board.Shape) []bitset {
	words := (factorial(shape.Cells()-1) + 63) / 64
	sets := make([]bitset, shape.Cells())
	for cell := range sets {
		sets[cell] = make(bitset, words)
	}
	return sets
}

func factorial(n int) uint32 {
	product := uint32(1)
	for ; n > 1; n-- {
		product *= uint32(n)
	}
	return product
}

// orderOf returns the number of the order of a position's tiles.
func orderOf(p board.Position) uint32 {
	var order uint32
	unread := uint(1)<<p.Cells() - 1 - 1<<p.BlankHome()
	for cell, home := range p.Home {
		if cell != p.Blank {
			order = order*uint32(bits.OnesCount(unread)) + uint32(bits.OnesCount(unread&(1<<home-1)))
			unread &^= 1 << home
		}
	}
	return order
}

// window is the run of digits that the vertical moves between two cells change.
type window struct {
	unit     uint32  // what its last digit is worth in an order's number
	up, down []int32 // for each value of the digits, what the move adds to the number
}

// newWindow returns the window for moves between a cell and the one below it.
func newWindow(shape board.Shape, upper int) window {
	tiles := shape.Cells() - 1 - upper // in the window and after it
	unit := factorial(tiles - shape.Cols)
	values := factorial(tiles) / unit
	w := window{unit: unit, up: make([]int32, values), down: make([]int32, values)}
	digits := make([]int, shape.Cols)
	for value := range values {
		for i, rest := len(digits)-1, int(value); i >= 0; i-- {
			digits[i], rest = rest%(tiles-i), rest/(tiles-i)
		}
		sendFirstToEnd(digits)
		moved := 0
		for i, digit := range digits {
			moved = moved*(tiles-i) + digit
		}
		w.down[value] = int32(moved-int(value)) * int32(unit)
		w.up[moved] = -w.down[value]
	}
	return w
}

// sendFirstToEnd changes Lehmer digits as their first tile passes the others.
func sendFirstToEnd(digits []int) {
	for i := range len(digits) - 1 {
		if passing, passed := digits[i], digits[i+1]; passing > passed {
			digits[i], digits[i+1] = passed, passing-1
		} else {
			digits[i], digits[i+1] = passed+1, passing
		}
	}
}

// step is a move from one cell of the blank, as it acts on orders.
type step struct {
	move   board.Move
	to     int // the blank's next cell
	unit   uint32
	change []int32 // nil for a sideways move
}

// newSteps returns the steps from each cell of the blank.
func newSteps(shape board.Shape) [][]step {
	windows := make([]window, shape.Cells()-shape.Cols)
	for upper := range windows {
		windows[upper] = newWindow(shape, upper)
	}
	steps := make([][]step, shape.Cells())
	for blank := range steps {
		for move := range board.Move(4) {
			to, ok := shape.Mover(blank, move)
			if !ok {
				continue
			}
			s := step{move: move, to: to}
			switch move {
			case board.Up:
				s.unit, s.change = windows[blank].unit, windows[blank].up
			case board.Down:
				s.unit, s.change = windows[to].unit, windows[to].down
			}
			steps[blank] = append(steps[blank], s)
		}
	}
	return steps
}

// after returns the order that the step leads to.
func (s *step) after(order uint32) uint32 {
	if s.change == nil {
		return order
	}
	return order + uint32(s.change[order/s.unit%uint32(len(s.change))])
}

// spread adds to a set the orders that the step leads to from some words of another.
func (s *step) spread(to, from bitset, first, end int) {
	if s.change == nil {
		for i := first; i < end; i++ {
			to[i] |= from[i]
		}
		return
	}
	for i := first; i < end; i++ {
		for word := from[i]; word != 0; word &= word - 1 {
			to.add(s.after(uint32(i*64 + bits.TrailingZeros64(word))))
		}
	}
}
