package general

import "github.com/ninefold/ninefold/sudoku/internal/board"

// cage is a set of cells that differ and have a known sum. That they differ is
// enforced elsewhere, as they are peers.
type cage struct {
	members      []int
	combinations []mask // every set of digits with the right size and sum
}

// A cage with more combinations than this is treated as a mere sum.
const mostCombinations = 600

// cageSums returns the constraints of a killer's cages.
func cageSums(rules *board.Rules) []constraint {
	var sums []constraint
	for _, c := range rules.Cages {
		sums = append(sums, newCage(rules.Size, c.Cells, c.Sum))
	}
	return sums
}

func newCage(size int, cells []int, total int) constraint {
	c := &cage{members: cells, combinations: make([]mask, 0, 12)}
	if !c.listCombinations(0, size, len(cells), total) {
		return &sum{size: size, members: cells, added: len(cells), total: total}
	}
	return c
}

// listCombinations adds each way to extend chosen by count digits up to top that
// add up to total. It returns false if there are too many.
func (c *cage) listCombinations(chosen mask, top, count, total int) bool {
	least := count * (count + 1) / 2
	switch {
	case count > top || total < least || total > least+count*(top-count):
		return true
	case count == 0:
		c.combinations = append(c.combinations, chosen)
		return len(c.combinations) <= mostCombinations
	}
	return c.listCombinations(chosen|1<<(top-1), top-1, count-1, total-top) && c.listCombinations(chosen, top-1, count, total)
}

func (c *cage) cells() []int { return c.members }

// narrow keeps the digits that have a place in a combination that still fits.
func (c *cage) narrow(digits []mask) bool {
	var present, placed mask
	for _, d := range digits {
		present |= d
		if single(d) {
			placed |= d
		}
	}
	var keptArray, fittedArray [board.MaxSize]mask
	kept, fitted := keptArray[:len(digits)], fittedArray[:len(digits)]
	for _, combination := range c.combinations {
		if combination&^present == 0 && placed&^combination == 0 && fit(combination, digits, fitted) {
			for i, d := range fitted {
				kept[i] |= d
			}
		}
	}
	copy(digits, kept)
	return kept[0] != 0
}

// fit puts in fitted what is left of digits if the cells hold just the given
// combination, after a round of singles. It returns false if they cannot.
func fit(combination mask, digits, fitted []mask) bool {
	var once, twice, taken mask
	for i, d := range digits {
		if d &= combination; single(d) {
			if d == 0 || taken&d != 0 {
				return false
			}
			taken |= d
		}
		fitted[i] = d
		twice |= once & d
		once |= d
	}
	for i, d := range fitted {
		if single(d) {
			continue
		}
		if d &^= taken; d&^twice != 0 {
			if d &^= twice; !single(d) {
				return false
			}
		}
		if d == 0 {
			return false
		}
		fitted[i] = d
	}
	return true
}
