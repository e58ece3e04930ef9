package lanes

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// Width is the number of puzzles that are worked on at once.
const Width = 64 * parts

// memory is every word that the routines use. Its layout is in ../_asm/lanes.
// One spare word lets each part have a view of the same length.
type memory [(slots + 1) * parts]uint64

// part returns the view in which index slot*parts is one 64-lane part of that word.
func (m *memory) part(part int) *[slots * parts]uint64 { return (*[slots * parts]uint64)(m[part:]) }

func (m *memory) word(slot int) *set { return (*set)(m[slot*parts:]) }

func newMemory() *memory {
	m := new(memory) // large enough to be page-aligned
	for slot, pattern := range map[int]uint64{
		slotAllLanes:      ^uint64(0),
		slotSwapMasks:     0x5555555555555555,
		slotSwapMasks + 1: 0x3333333333333333,
		slotSwapMasks + 2: 0x0F0F0F0F0F0F0F0F,
	} {
		*m.word(slot) = set{pattern, pattern, pattern, pattern}
	}
	return m
}

// write sets a puzzle's cells in an emptied lane. The low four bits of a
// character name its plane, so there is nothing to branch on.
func (m *memory) write(lane uint, grid *Grid) {
	view, bit := m.part(int(lane/64%parts)), uint64(1)<<(lane%64)
	for first := 0; first < len(grid); first += 9 {
		row, at := (*[9]byte)(grid[first:]), (*[16 * planeSlots * parts]uint64)(view[first*parts:])
		at[uint(row[0]&15)*planeSlots*parts] |= bit
		at[uint(row[1]&15)*planeSlots*parts+1*parts] |= bit
		at[uint(row[2]&15)*planeSlots*parts+2*parts] |= bit
		at[uint(row[3]&15)*planeSlots*parts+3*parts] |= bit
		at[uint(row[4]&15)*planeSlots*parts+4*parts] |= bit
		at[uint(row[5]&15)*planeSlots*parts+5*parts] |= bit
		at[uint(row[6]&15)*planeSlots*parts+6*parts] |= bit
		at[uint(row[7]&15)*planeSlots*parts+7*parts] |= bit
		at[uint(row[8]&15)*planeSlots*parts+8*parts] |= bit
	}
}

// read copies out the solution of a lane, which unload has packed two cells to a byte.
func (m *memory) read(lane uint, grid *Grid) {
	slot := slotPacked + lane%8/2*planeSlots + lane%2
	packed, shift := (*[82 * parts]uint64)(m[slot*parts+lane/64%parts:]), lane&0x38
	for cell := 0; cell < 80; cell += 8 {
		at := (*[7 * parts]uint64)(packed[cell*parts:])
		pairs := at[0]>>shift&0xFF | at[2*parts]>>shift&0xFF<<16 | at[4*parts]>>shift&0xFF<<32 | at[6*parts]>>shift&0xFF<<48
		binary.LittleEndian.PutUint64(grid[cell:], (pairs|pairs<<4)&0x0F0F0F0F0F0F0F0F|0x3030303030303030)
	}
	grid[80] = '0' | byte(packed[80*parts]>>shift&15)
}

// set is a set of lanes.
type set [parts]uint64

func (s set) and(t set) set     { return set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }
func (s set) or(t set) set      { return set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }
func (s set) without(t set) set { return set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }

func (s *set) add(lane uint)    { s[lane/64%parts] |= 1 << (lane % 64) }
func (s *set) remove(lane uint) { s[lane/64%parts] &^= 1 << (lane % 64) }

func (s set) count() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

func (s set) each() iter.Seq[uint] {
	return func(yield func(uint) bool) {
		for part, lanes := range s {
			for ; lanes != 0; lanes &= lanes - 1 {
				if !yield(uint(64*part+bits.TrailingZeros64(lanes)) % Width) {
					return
				}
			}
		}
	}
}
