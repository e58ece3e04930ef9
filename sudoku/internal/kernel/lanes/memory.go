package lanes

import (
	"encoding/binary"
	"math/bits"
)

// memory is every word that the routines use. Its layout is in ../_asm/lanes.
// One spare word lets each part have a view of the same length.
type memory [(slots + 1) * parts]uint64

// view is 64 of the lanes: index slot*parts is their part of that word.
type view [slots * parts]uint64

func (m *memory) part(part int) *view { return (*view)(m[part:]) }

func (v *view) get(slot int) uint64        { return v[slot*parts] }
func (v *view) set(slot int, lanes uint64) { v[slot*parts] = lanes }

func newMemory() *memory {
	m := new(memory) // large enough to be page-aligned
	for part := range parts {
		m.part(part).set(slotAllLanes, ^uint64(0))
		for i, mask := range []uint64{0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F} {
			m.part(part).set(slotSwapMasks+i, mask)
		}
	}
	return m
}

// depths returns the lanes that have a guess to take back, and those that can hold no more.
func (v *view) depths() (someGuess, full uint64) {
	full = ^uint64(0)
	for bit := range depthBits {
		lanes := v.get(slotDepth + bit)
		someGuess, full = someGuess|lanes, full&lanes
	}
	return someGuess, full
}

// write sets a puzzle's clues in an emptied lane.
func (v *view) write(lane int, grid *Grid) {
	// Digits have bit 4 set, and '.' has not. Bit 8j+k of a mask is cell 8k+j.
	clues := func(first int) uint64 { return binary.LittleEndian.Uint64(grid[first:]) >> 4 & 0x0101010101010101 }
	head := clues(0) | clues(8)<<1 | clues(16)<<2 | clues(24)<<3 | clues(32)<<4 | clues(40)<<5 | clues(48)<<6 | clues(56)<<7
	tail := clues(64) | clues(72)<<1 | uint64(grid[80]>>4&1)<<2
	bit := uint64(1) << (lane & 63)
	place := func(first uint, mask uint64) {
		for ; mask != 0; mask &= mask - 1 {
			i := uint(bits.TrailingZeros64(mask))
			cell := first + i%8*8 + i/8%8
			v[(uint(grid[cell]&15)*planeSlots+cell)*parts] |= bit
		}
	}
	place(0, head)
	place(64, tail)
}

// read copies out the solution of a lane, which unload has packed two cells to a byte.
func (v *view) read(lane int, grid *Grid) {
	slot := slotPacked + lane&7/2*planeSlots + lane&1
	packed, shift := (*[88 * parts]uint64)(v[slot*parts:]), lane&0x38
	pair := func(cell int) uint64 { return uint64(uint8(packed[cell*parts] >> shift)) }
	for cell := 0; cell < 80; cell += 8 {
		pairs := pair(cell) | pair(cell+2)<<16 | pair(cell+4)<<32 | pair(cell+6)<<48
		binary.LittleEndian.PutUint64(grid[cell:], (pairs|pairs<<4)&0x0F0F0F0F0F0F0F0F|0x3030303030303030)
	}
	grid[80] = '0' | byte(pair(80)&15)
}
