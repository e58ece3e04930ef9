package main

// The engine's memory is planes of a word for each cell, and then loose words.
// A plane has nine more words after its cells, one for each row.
const (
	cells       = 81
	planeSlots  = cells + 9
	depthBits   = 4
	deepest     = 1<<depthBits - 1
	scoreBits   = 5
	scratchBase = 15 + depthBits // scoreBits planes, and three for the column sums
	planes      = scratchBase + scoreBits + 3
)

// plane returns the first word of a plane. Planes 1 to 9 are the candidates of those digits.
func plane(n int) place { return place{slot: n * planeSlots} }

var (
	single  = plane(0)  // the cell has one candidate
	free    = plane(10) // no digit has the cell as its only place in the row
	guessed = plane(11) // the cell holds a guess with digits still to try
	chosen  = plane(12) // the cell is still in the running for the next guess
	pair    = plane(13) // the cell has two candidates
	narrow  = plane(14) // the cell has two or three
)

// level is the depth at which a cell was filled; an open cell has the current depth.
func level(bit int) place { return plane(15 + bit) }

func scratch(n int) place { return plane(scratchBase + n) }

var slots = planes * planeSlots

func loose(count int) place {
	slots += count
	return place{slot: slots - count}
}

var (
	// Set once by the driver.
	noLanes   = loose(1)
	allLanes  = loose(1)
	swapMasks = loose(3) // every other bit, pair of bits and nibble

	// Read by the driver after a sweep.
	dead   = loose(1) // stays set until the lane backtracks or is reloaded
	solved = loose(1)
	moving = loose(1) // another sweep may get further

	// Set by the driver for branch and admit.
	guessing     = loose(1)
	backtracking = loose(1)
	replaced     = loose(1)

	depth   = loose(depthBits)
	untried = loose(9 * (deepest + 1)) // a stack of sets of digits, top first

	miniRows    = loose(9)
	miniColumns = loose(27)
	unpicked    = loose(9)
	others      = loose(9)
	oldDepth    = loose(depthBits)
)

// driverSlots are the places that the driver knows by name.
var driverSlots = []struct {
	name string
	place
}{
	{"slotAllLanes", allLanes}, {"slotSwapMasks", swapMasks},
	{"slotDead", dead}, {"slotSolved", solved}, {"slotMoving", moving},
	{"slotGuessing", guessing}, {"slotBacktracking", backtracking}, {"slotReplaced", replaced},
	{"slotDepth", depth}, {"slotPacked", scratch(0)},
}
