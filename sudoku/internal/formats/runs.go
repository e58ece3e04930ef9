package formats

import (
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// A line is searched for runs: unbroken stretches of characters that could be
// cells. A run is a puzzle only if its whole length is that of one, so no cell
// is ever taken from a label, nor a label from a damaged puzzle.

// findRuns returns the run that is the puzzle, and the one that is its solution.
func findRuns(text string) (puzzle, other span) {
	for at := 0; at+16 <= len(text); at++ {
		run := span{at, runEnd(text, at)}
		switch at = run.end; {
		case !isGridRun(run.of(text)):
		case puzzle.length() == 0 || puzzle.length() == 16 && run.length() > 16:
			puzzle = run
		case run.length() > 16 || puzzle.length() == 16:
			if !hasBlanks(puzzle.of(text)) && hasBlanks(run.of(text)) {
				return run, puzzle
			}
			return puzzle, run
		}
		if puzzle.length() > 0 && at < len(text) && text[at] == '#' {
			break
		}
	}
	return puzzle, span{}
}

func runEnd(text string, at int) int {
	for at+8 <= len(text) && digitsAndDots(textin.Word(text[at:])) == highs {
		at += 8
	}
	for at < len(text) && (isDigit(text[at]) || isLetter(text[at]) || isBlank(text[at])) {
		at++
	}
	return at
}

// isGridRun tells a grid, sound or not, from a word, a hash or a rule.
func isGridRun(run string) bool {
	switch {
	case len(run) == 16:
		return strings.Trim(run, ".01234") == ""
	case len(run) <= widestRow || !isDigit(run[1]) && run[1] != '.' && isBorder(run):
		return false
	case len(run) > 70:
		return len(run) != 128 // SHA-512
	}
	letters := 0
	for i := range len(run) {
		if !isPlainCell(run[i]) {
			letters++
		}
	}
	return letters < 4
}

func hasBlanks(run string) bool {
	return strings.IndexByte(run, '.') >= 0 || 5*strings.Count(run, "0") >= len(run) || strings.ContainsAny(run, "_-*")
}

// isAnotherPuzzle reports whether a grid is unfinished and lacks a puzzle's clues.
func isAnotherPuzzle(puzzle, grid string) bool {
	if strings.IndexByte(grid, board.Blank) < 0 {
		return false
	}
	differences := 0
	for i := range len(puzzle) {
		if puzzle[i] != board.Blank && puzzle[i] != grid[i] {
			differences++
		}
	}
	return differences > 2
}

// widen joins a run to the cells beyond a stray character or a space. Without
// that, 64 cells before a slip would pass for an 8x8 puzzle with a label.
func widen(text string, run span) span {
	grow := func(stops string) span {
		start := strings.LastIndexAny(text[:run.start], stops) + 1
		if end := strings.IndexAny(text[run.end:], stops); end >= 0 {
			return span{start, run.end + end}
		}
		return span{start, len(text)}
	}
	trimmed := strings.TrimSpace(text)
	if spare := len(trimmed) - classicCells; run.length() < classicCells-2 && spare >= 0 && spare <= 2 && plainShare(trimmed) > 0.95 {
		start := strings.Index(text, trimmed)
		return span{start, start + len(trimmed)}
	}
	return grow(" \t\n,;:|=&#\"'`()[]{}/")
}

func labelAround(text string, grids span) string {
	before, after := trimLabel(text[:grids.start]), trimLabel(text[grids.end:])
	switch {
	case before == "":
		return after
	case strings.Contains(before, "://"): // the puzzle is part of an address
		return ""
	}
	return before // the name comes first, and ratings follow
}

func trimLabel(text string) string {
	isEdge := func(b byte) bool {
		return b <= ' ' || b == ',' || b == ';' || b == ':' || b == '|' || b == '#' || b == '=' || b == '"' || b == '\'' || b == '`'
	}
	for text != "" && isEdge(text[0]) {
		text = text[1:]
	}
	for text != "" && isEdge(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}
