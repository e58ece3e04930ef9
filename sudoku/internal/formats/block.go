package formats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// block is the rows that have not yet been cut into grids, and the borders,
// comments and empty lines among them.
type block struct {
	lines []textin.Line
	rows  []row
	gap   int // since the last row

	votes      [board.MaxSize + 1]int // how many rows would fit each size
	solid      int                    // rows that are neither prose nor optional
	paragraph  int                    // the first row after the last empty line or prose
	blank      string                 // how the rows spell a blank
	blankKnown bool
}

type row struct {
	index int    // in lines
	cells []cell // with offsets in the line's Text
	gap   int    // how much stands between this row and the one before
	// A line of prose is a title, or what is left of a row.
	prose bool
	// A row of nothing but dashes or empty fields is blanks, or parts two grids.
	optional bool
}

// What a line adds to the gap between two rows.
const (
	borderGap = 1
	blankGap  = 2
)

// mostLines is how many lines are gathered before some grids must be let go.
const mostLines = 1000

// core returns how many empty fields a row starts with, and its width without
// those at both ends, which may be a margin.
func (r *row) core() (lead, width int) {
	cells := r.cells
	for len(cells) > 0 && cells[0].text == "" {
		cells, lead = cells[1:], lead+1
	}
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	return lead, len(cells)
}

func (b *block) add(r row, line textin.Line) {
	r.index, r.gap, b.gap = len(b.lines), b.gap, 0
	b.lines = append(b.lines, line)
	if r.prose {
		b.paragraph = len(b.rows) + 1
	} else if r.gap >= blankGap {
		b.paragraph = len(b.rows)
	}
	if b.rows = append(b.rows, r); r.prose || r.optional {
		return
	}
	b.solid++
	_, least := r.core()
	for n := least; n <= min(len(r.cells), board.MaxSize); n++ {
		b.votes[n]++
	}
	if i := slices.IndexFunc(r.cells, func(c cell) bool { return c.text == "0" || isBlankText(c.text) }); i >= 0 && !b.blankKnown {
		b.blank, b.blankKnown = r.cells[i].text, true
		b.dropOptional(func(r row) bool { return r.cells[0].text != b.blank })
	}
}

// dropOptional makes borders of the optional rows that turn out to be no blanks.
func (b *block) dropOptional(isBorder func(row) bool) {
	kept, gap := b.rows[:0], 0
	for _, r := range b.rows {
		if r.optional && isBorder(r) {
			gap += r.gap + borderGap
			continue
		}
		r.gap, gap = r.gap+gap, 0
		kept = append(kept, r)
	}
	b.rows, b.gap, b.paragraph = kept, b.gap+gap, min(b.paragraph, len(kept))
}

// size returns the width that most rows agree on. Where empty fields leave a
// choice, the number of rows decides.
func (b *block) size() int {
	best, bestScore := classicSize, 0
	for n := board.MinSize; n <= board.MaxSize; n++ {
		if b.votes[n] == 0 {
			continue
		}
		score := 8 * b.votes[n]
		if n == classicSize {
			score += 4
		}
		if len(b.rows) == n {
			score += 2
		}
		if hasBoxes(n) {
			score++
		}
		if score >= bestScore {
			best, bestScore = n, score
		}
	}
	return best
}

// complete reports whether the rows end with a whole grid.
func (b *block) complete() bool {
	n, count := b.size(), len(b.rows)
	if !b.blankKnown {
		count = b.solid
	}
	switch {
	case count < board.MinSize || slices.ContainsFunc(b.rows[b.paragraph:], func(r row) bool { return r.prose }):
		return false
	case b.paragraph > 0 && len(b.rows)-b.paragraph == n:
		return true
	case isNumberTitle(b.rows[0], n):
		return count == n+1
	case isHeading(b.rows[0]) && b.rows[0].index == 0 && b.rows[1].gap > 0 && b.rows[2].gap > 0:
		return count == len(b.rows[0].cells)+1
	}
	return count == n && count == b.solid+b.optionals() || hasRowNames(b.rows) || b.hasBlankRules() || count == n+1 && isHeading(b.rows[0])
}

// hasBlankRules reports whether the rows are a 9x9 grid whose bands are parted by
// what would else be rows of blanks.
func (b *block) hasBlankRules() bool {
	return len(b.rows) == classicSize+2 && b.rows[3].optional && b.rows[7].optional && b.size() == classicSize &&
		!(b.rows[9].optional && b.rows[10].optional) && !(b.rows[0].optional && b.rows[10].optional)
}

func (b *block) optionals() (count int) {
	for _, r := range b.rows {
		if r.optional && b.blankKnown {
			count++
		}
	}
	return count
}

// endsAtGap reports whether a row that comes now starts another grid.
func (b *block) endsAtGap() bool {
	if b.gap == 0 || !b.complete() {
		return false
	}
	// Where every row stands apart, only a wider gap means something.
	return slices.ContainsFunc(b.rows[1:], func(r row) bool { return r.gap < b.gap })
}

// unfinished reports whether a grid has begun and needs more rows.
func (b *block) unfinished() bool {
	last := len(b.rows) - 1
	return b.solid > 0 && b.solid%b.size() != 0 && !b.complete() && !(b.rows[last].prose && b.rows[max(last-1, 0)].prose) &&
		!b.isCount() && !b.holdsFourByFours()
}

// isCount reports whether the only row could be a number above a list of puzzles.
func (b *block) isCount() bool {
	text := strings.TrimSpace(b.lines[b.rows[0].index].Text)
	return len(b.rows) == 1 && isNumber(text) && text[0] != '0' && len(text) < classicSize
}

// mayEnd reports whether the rows are whole grids, to the bottom of their frame.
func (b *block) mayEnd() bool {
	if b.solid == 0 {
		return false
	}
	if len(b.rows) == classicSize && b.rows[3].optional && b.rows[7].optional {
		return false // those may be rules, with two rows to come
	}
	if top := b.lines[0].Text; b.gap == 0 && b.rows[0].index > 0 && strings.ContainsAny(top, "+*.|") {
		return false
	}
	n := b.size()
	backToBack := len(b.rows) > n && len(b.rows)%n == 0 && b.paragraph == 0 && b.votes[n] == len(b.rows)
	return b.complete() || backToBack || b.holdsFourByFours()
}

// holdsFourByFours reports whether rows of 16 cells are puzzles of their own.
func (b *block) holdsFourByFours() bool {
	if b.size() != 16 || b.rows[0].index > 0 {
		return false
	}
	var lists [][]cell
	for _, r := range b.rows {
		lists = append(lists, r.cells)
	}
	return areFourByFours(lists)
}

func areFourByFours(lists [][]cell) bool {
	likely := 0
	for _, cells := range lists {
		digits := 0
		for _, digit := range [...]string{"1", "2", "3", "4"} {
			if hasCell(cells, digit) {
				digits++
			}
		}
		// Sixteen of them could as well be one sparse grid, unless they have clues enough.
		if len(cells) == 16 && fitsFourByFour(cells) && (digits >= 3 || len(lists)%16 != 0) {
			likely++
		}
	}
	return 2*likely >= len(lists) && likely > 0
}

// isHeading reports whether a row could be the names of the columns.
func isHeading(r row) bool {
	cells := slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return c.text == "" })
	return len(cells) >= board.MinSize && cells[0].end < cells[1].start && areNames(len(cells), func(i int) string { return cells[i].text })
}

// hasRowNames reports whether the rows are one grid with a name before each,
// perhaps under a heading.
func hasRowNames(rows []row) bool {
	named := func(rows []row) bool {
		lacksRoom := func(r row) bool { return len(r.cells) <= len(rows) || len(r.cells) > len(rows)+2 }
		return hasBoxes(len(rows)) && !slices.ContainsFunc(rows, lacksRoom) &&
			areNames(len(rows), func(i int) string { return rows[i].cells[0].text })
	}
	return named(rows) || len(rows) > 1 && named(rows[1:]) && isHeading(rows[0])
}

// areNames reports whether texts count up, from 0, 1, r1, c1 or A.
func areNames(count int, textAt func(int) string) bool {
	first := strings.TrimLeft(textAt(0), "rRcC")
	start, err := strconv.Atoi(first)
	for i := range count {
		name := strings.ToUpper(textAt(i))
		if err == nil && strings.TrimLeft(name, "RC") != strconv.Itoa(start+i) ||
			err != nil && name != string(rune('A'+i)) && (i != 8 || name != "J") { // some leave out I
			return false
		}
	}
	return start <= 1
}
