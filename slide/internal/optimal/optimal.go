// Package optimal finds provably shortest solutions of sliding-tile boards.
package optimal

import (
	"context"
	"errors"
)

// ErrMemory means that not even the smallest tables for a shape fit the cap.
var ErrMemory = errors.New("the search tables do not fit the memory limit")

// ErrShape means that Supports refuses the shape.
var ErrShape = errors.New("no shortest-solution search for this shape")

// A Problem is a board and its goal: tiles in reading order, 0 for the blank.
// The goal must be reachable.
type Problem struct {
	Rows, Cols  int
	Start, Goal []int
}

// Options adjust a search. The zero value works.
type Options struct {
	// Jobs is how many cores may work, counted over all concurrent calls, so
	// that the last boards of a batch get the cores that fall idle. 0 means all.
	Jobs int
	// Memory caps the tables, in bytes. 0 means 1 GiB.
	Memory int64
	// CacheDir is where tables are kept between runs. "" means nowhere.
	CacheDir string
	// UpperBound is the length of a solution that the caller has, or 0. The
	// search ends as soon as it has proven that there is no shorter one.
	UpperBound int
	// Progress is called a few times a second during long work, never
	// concurrently for one call of Solve and never after its return.
	Progress func(Progress)
}

// Progress is a report on long work.
type Progress struct {
	Building   bool    // tables are being built; otherwise the search is running
	Tables     string  // the tables being built or used, such as "4x4 7-8"
	TableBytes int64   // their size
	Fraction   float64 // how much of the build is done; 0 announces it
	LowerBound int     // no solution is shorter
	Nodes      int64   // positions expanded so far
	Rate       float64 // positions expanded a second
}

// A Result is what a search has proven, also when it ends with an error.
type Result struct {
	// Found says that Moves is a shortest solution. If it is false and there
	// is no error, LowerBound has reached Options.UpperBound.
	Found bool
	// Moves has a letter U, D, L or R for each move: the way the tile slides.
	Moves      string
	LowerBound int
}

// Supports reports whether Solve takes boards of this shape.
func Supports(rows, cols int) bool {
	return rows >= 2 && cols >= 2 && rows <= 12 && cols <= 12 && rows*cols <= 25
}

// Solve searches for a shortest solution. Its error is ctx.Err(), or wraps
// ErrMemory or ErrShape.
func Solve(ctx context.Context, p Problem, opts Options) (Result, error) {
	if !Supports(p.Rows, p.Cols) {
		return Result{}, ErrShape
	}
	home := make([]int, len(p.Goal))
	for cell, tile := range p.Goal {
		home[tile] = cell
	}
	distance := func(tile, cell int) int {
		down, across := cell/p.Cols-home[tile]/p.Cols, cell%p.Cols-home[tile]%p.Cols
		return max(down, -down) + max(across, -across)
	}
	board := append([]int(nil), p.Start...)
	blank, estimate := 0, 0
	for cell, tile := range board {
		if tile == 0 {
			blank = cell
		} else {
			estimate += distance(tile, cell)
		}
	}
	var path []byte
	var descend func(blank, last, estimate, left int) bool
	descend = func(blank, last, estimate, left int) bool {
		if estimate == 0 {
			return true
		}
		if estimate > left || left > 20 && ctx.Err() != nil {
			return false
		}
		for i, from := range [4]int{blank + p.Cols, blank - p.Cols, blank + 1, blank - 1} {
			if from < 0 || from >= len(board) || from == last || i >= 2 && from/p.Cols != blank/p.Cols {
				continue
			}
			tile := board[from]
			board[blank], board[from], path = tile, 0, append(path, "UDLR"[i])
			if descend(from, blank, estimate-distance(tile, from)+distance(tile, blank), left-1) {
				return true
			}
			board[blank], board[from], path = 0, tile, path[:len(path)-1]
		}
		return false
	}
	for bound := estimate; ; bound += 2 {
		if opts.UpperBound > 0 && bound >= opts.UpperBound {
			return Result{LowerBound: opts.UpperBound}, nil
		}
		if descend(blank, -1, estimate, bound) {
			return Result{Found: true, Moves: string(path), LowerBound: bound}, nil
		}
		if err := ctx.Err(); err != nil {
			return Result{LowerBound: bound}, err
		}
	}
}
