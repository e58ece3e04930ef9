package general

import "math/bits"

// sum says that some cells, less some others, add up to a total. Their digits
// may repeat.
type sum struct {
	size    int
	members []int
	added   int // so many of the members are added, and the rest subtracted
	total   int
}

func (c *sum) cells() []int { return c.members }

// narrow counts a subtracted digit d as size+1-d, so that all are added.
func (c *sum) narrow(digits []mask) bool {
	subtracted := digits[c.added:]
	c.mirror(subtracted)
	ok := narrowSum(digits, c.total+len(subtracted)*(c.size+1))
	c.mirror(subtracted)
	return ok
}

func (c *sum) mirror(digits []mask) {
	for i, d := range digits {
		digits[i] = bits.Reverse32(d) >> (32 - c.size)
	}
}

// narrowSum keeps the digits with which the total can be reached.
func narrowSum(digits []mask, total int) bool {
	rise, fall := total, -total // how far the total is above the least sum, and below the greatest
	for _, d := range digits {
		rise -= lowest(d) + 1
		fall += highest(d) + 1
	}
	if rise < 0 || fall < 0 {
		return false
	}
	if rise < 64 {
		return narrowRise(digits, rise)
	}
	for i, d := range digits {
		digits[i] &= ^mask(0) << max(highest(d)-fall, 0)
	}
	return true
}

// narrowRise keeps the digits with which the cells can exceed their lowest digits
// by rise in all. Sets of amounts are bit sets, so adding is shifting.
func narrowRise(digits []mask, rise int) bool {
	var before [32]uint64 // what the cells before each can rise by
	reached := uint64(1)
	for i, d := range digits {
		before[i], reached = reached, 0
		for d >>= lowest(d); d != 0; d &= d - 1 {
			reached |= before[i] << lowest(d)
		}
	}
	wanted := reached & (1 << rise) // what the cells up to each must rise by
	if wanted == 0 {
		return false
	}
	for i := len(digits) - 1; i >= 0; i-- {
		var earlier uint64
		least := lowest(digits[i])
		for d := digits[i]; d != 0; d &= d - 1 {
			rest := wanted >> (lowest(d) - least) & before[i]
			if rest == 0 {
				digits[i] &^= d & -d
			}
			earlier |= rest
		}
		wanted = earlier
	}
	return true
}
