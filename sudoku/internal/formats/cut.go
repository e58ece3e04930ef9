package formats

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// Cutting rows into grids.
//
// Taking n rows at a time would let one lost row shift every grid after it. So
// each way to cut gets a cost for what it must assume: a grid with too few or
// too many rows, an empty line in an odd place, clues that clash, a line passed
// over. The cheapest way is found by dynamic programming over the rows. It is
// found twice, with ties broken towards early and towards late cuts; a grid that
// is not in both is doubtful, and is reported rather than guessed at.

const (
	noGapCost    = 50  // between two grids
	wideGapCost  = 120 // in a damaged grid, and wider than the gap at its end
	misfitCost   = 150 // a row of the wrong width
	clashCost    = 200
	titleCost    = 200 // a row of the wrong width taken for a title
	oneOffCost   = 300 // a row too few or too many
	proseCost    = 400 // prose taken for a row
	brokenCost   = 500 // any other number of rows
	oddGapCost   = 700
	allBlankCost = 2000 // a grid of optional rows alone
)

// segment is the rows of one record.
type segment struct {
	from, to int
	skipped  int // rows before it that are in no record
	doubtful bool
}

type cutter struct {
	rows    []row
	n       int
	rules   *board.Rules // nil if the size has none
	goingOn bool
}

// cut divides rows into records. If more are coming, it leaves the last few.
func cut(rows []row, n int, rules *board.Rules, goingOn bool) []segment {
	c := cutter{rows, n, rules, goingOn}
	segments := c.plain()
	if segments == nil {
		segments = c.cheapest(false)
		other := c.cheapest(true)
		for i, seg := range segments {
			segments[i].doubtful = !slices.ContainsFunc(other, func(o segment) bool { return o.from == seg.from && o.to == seg.to })
		}
	}
	for goingOn && len(segments) > 1 && segments[len(segments)-1].to > len(rows)-2*n {
		segments = segments[:len(segments)-1]
	}
	return segments
}

// plain cuts after every n rows, if nothing speaks against that.
func (c *cutter) plain() []segment {
	count := len(c.rows) / c.n
	if len(c.rows) == c.n && !c.rows[0].prose && !c.rows[c.n-1].prose {
		return []segment{{to: c.n}}
	}
	if count == 0 || len(c.rows)%c.n != 0 && !c.goingOn || slices.ContainsFunc(c.rows, func(r row) bool { return r.prose || r.optional }) {
		return nil
	}
	segments := make([]segment, count)
	for i := range segments {
		segments[i] = segment{from: i * c.n, to: (i + 1) * c.n}
		if grid := c.rows[i*c.n:][:c.n]; !hasEvenGaps(grid) || c.goingOn && i >= count-3 && c.clashes(grid) {
			return nil
		}
	}
	return segments
}

func (c *cutter) cheapest(late bool) []segment {
	type way struct {
		cost int
		last segment
	}
	ways := slices.Repeat([]way{{cost: math.MaxInt}}, len(c.rows)+1)
	ways[0].cost = 0
	best, bestCost := 0, math.MaxInt
	better := func(cost, than int) bool { return cost < than || late && cost == than }
	for at := range ways {
		for from, cost := at, ways[at].cost; cost < math.MaxInt; from++ {
			if (from == len(c.rows) || c.goingOn && len(c.rows)-from < c.n && at > 0) && better(cost, bestCost) {
				best, bestCost = at, cost
			}
			for to := from + 1; to <= min(from+c.n+c.n/2, len(c.rows)) && !c.rows[from].prose; to++ {
				if total := cost + c.spacingCost(at, from) + c.gridCost(from, to); !c.rows[to-1].prose && better(total, ways[to].cost) {
					ways[to] = way{total, segment{from: from, to: to, skipped: from - at}}
				}
			}
			if from == len(c.rows) || !c.skippable(c.rows[from]) {
				break
			}
			if r := c.rows[from]; !r.prose && !r.optional {
				cost += titleCost
			}
		}
	}
	var segments []segment
	for ; best > 0; best = ways[best].last.from - ways[best].last.skipped {
		segments = append(segments, ways[best].last)
	}
	slices.Reverse(segments)
	return segments
}

// skippable reports whether a row may stand outside every grid.
func (c *cutter) skippable(r row) bool {
	return r.prose || r.optional || r.index < c.rows[len(c.rows)-1].index && (isNumberTitle(r, c.n) || isHeading(r))
}

// isNumberTitle reports whether a row of the wrong width could be the number of the grid below.
func isNumberTitle(r row, n int) bool {
	return len(r.cells) != n && len(r.cells) > 1 && r.cells[0].end == r.cells[1].start && r.cells[0].text != "0" &&
		!slices.ContainsFunc(r.cells, func(c cell) bool { return isBlankText(c.text) })
}

// spacingCost settles which empty rows are blanks: the first grid starts at the
// top, and the others are evenly spaced.
func (c *cutter) spacingCost(at, from int) int {
	empty := 0
	for _, r := range c.rows[at:from] {
		if r.optional {
			empty++
		}
	}
	switch {
	case at == 0:
		return min(10*empty, 90+empty)
	case at == from && c.rows[at].gap == 0:
		return noGapCost
	case empty == 0:
		return 2
	}
	return min(empty*empty, 90+empty)
}

func (c *cutter) gridCost(from, to int) int {
	grid := c.rows[from:to]
	cost, solid := 0, false
	for _, r := range grid {
		if solid = solid || !r.optional; r.prose {
			cost += proseCost
		} else if len(r.cells) != c.n {
			cost += misfitCost
		}
	}
	switch off := len(grid) - c.n; {
	case !solid:
		return allBlankCost
	case off == 0 && !hasEvenGaps(grid):
		return cost + oddGapCost
	case off == 0 && c.clashes(grid):
		return cost + clashCost
	case off == 0:
		return cost
	case off == 1 || off == -1:
		cost += oneOffCost
	default:
		cost += brokenCost
	}
	return cost + c.bandCost(from, to)
}

// hasEvenGaps reports whether the gaps in a grid are the same from both ends, as
// those between its bands are. A Markdown table has a rule under its first row.
func hasEvenGaps(grid []row) bool {
	for i := 1; i < len(grid); i++ {
		if gap, mirrored := grid[i].gap, grid[len(grid)-i].gap; gap != mirrored && !(grid[1].gap == borderGap && (i == 1 || i == len(grid)-1)) {
			return false
		}
	}
	return true
}

// bandCost is nothing if the gaps in a damaged grid could part its bands: no piece
// is over half a grid, and no gap is wider than those around the grid.
func (c *cutter) bandCost(from, to int) int {
	widest, piece, longest := 0, 1, 1
	for _, r := range c.rows[from+1 : to] {
		if piece++; r.gap > 0 {
			piece = 1
		}
		widest, longest = max(widest, r.gap), max(longest, piece)
	}
	if widest > 0 && longest > c.n/2+1 {
		return oddGapCost
	}
	for _, end := range [...]int{from, to} {
		if end > 0 && end < len(c.rows) && c.rows[end].gap < widest && !c.rows[end].prose && !c.rows[end-1].prose {
			return wideGapCost
		}
	}
	return 0
}

// clashes reports whether a column or a box holds the same character twice.
func (c *cutter) clashes(grid []row) bool {
	var columns, boxes [board.MaxSize]uint64
	for i, r := range grid {
		if len(r.cells) != c.n || c.rules == nil {
			continue
		}
		for j, cell := range r.cells {
			digit, ok := digitOf(cell.text, FromOne)
			if !ok || digit == 0 || digit > board.MaxSize && len(cell.text) > 1 {
				continue
			}
			box := &boxes[c.rules.RegionOf[i*c.n+j]]
			if (columns[j]|*box)>>digit&1 != 0 && (digit <= c.n || len(cell.text) == 1) {
				return true
			}
			columns[j] |= 1 << digit
			*box |= 1 << digit
		}
	}
	return false
}
