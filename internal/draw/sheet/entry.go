package sheet

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/ninefold/ninefold/sudoku"
)

// ErrNoLevel is the error of an entry that is complete but for its level.
var ErrNoLevel = errors.New("the level was not found in time, and is left out")

// levelTime is the longest that a level may hold up a book.
const levelTime = 5 * time.Second

// Entry is a puzzle in a book.
type Entry struct {
	Puzzle   *sudoku.Grid // nil leaves the number's place empty
	Solution *sudoku.Grid // nil leaves it out of the answers
	Note     string       // printed opposite the number: the level, or what is wrong
}

// EntryOptions say what to leave out of an entry.
type EntryOptions struct {
	NoAnswer, NoLevel bool
	// Verify has the puzzle solved even if both are left out. Otherwise any grid
	// passes then, such as a blank one.
	Verify bool
}

// NewEntry solves and rates a puzzle. Even with an error, the entry is fit to
// print: it has no answer or level that is not certain, and its note names a
// fault of the puzzle.
func NewEntry(ctx context.Context, puzzle sudoku.Grid, opts EntryOptions) (Entry, error) {
	entry := Entry{Puzzle: &puzzle}
	if opts.NoAnswer && opts.NoLevel && !opts.Verify {
		return entry, nil
	}
	solution, err := sudoku.Solve(ctx, puzzle)
	switch {
	case errors.Is(err, sudoku.ErrSeveralSolutions):
		entry.Note = "Several solutions"
		return entry, sudoku.ErrSeveralSolutions
	case errors.Is(err, sudoku.ErrNoSolution):
		entry.Note = "No solution"
	}
	if err != nil {
		return entry, err
	}
	if !opts.NoAnswer {
		entry.Solution = &solution
	}
	if !opts.NoLevel {
		entry.Note, err = levelOf(ctx, puzzle)
	}
	return entry, err
}

// levelOf stops rating where the last level starts, since all the slow ratings
// lie beyond that.
func levelOf(ctx context.Context, puzzle sudoku.Grid) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, levelTime)
	defer cancel()
	_, ceiling := sudoku.Expert.Ratings()
	rating, err := sudoku.Rate(ctx, puzzle, sudoku.RateOptions{Ceiling: ceiling})
	if errors.Is(err, context.DeadlineExceeded) {
		return "", ErrNoLevel
	} else if err != nil {
		return "", err
	}
	name := string(rating.Level)
	return strings.ToUpper(name[:1]) + name[1:], nil
}
