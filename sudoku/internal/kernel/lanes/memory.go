package lanes

import (
	"encoding/binary"
	"unsafe"

	"golang.org/x/sys/cpu"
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

// wordBytes is the distance in bytes from one word to the next.
const wordBytes = 8 * parts

// packed returns a lane's bytes where puzzles cross to and from the routines.
// Index cell*wordBytes holds the low four bits of that even cell and the next.
//
// Setting the lane's bits directly would take a load for every store, and since
// neighbouring lanes share words, those loads wait: it is three times slower.
func (v *view) packed(lane int) *[82 * wordBytes]byte {
	slot, byteInPart := slotPacked+lane&3*planeSlots+lane>>2&1, lane>>3&7
	if cpu.IsBigEndian {
		byteInPart = 7 - byteInPart
	}
	return (*[82 * wordBytes]byte)(unsafe.Add(unsafe.Pointer(&v[slot*parts]), byteInPart))
}

// write packs a puzzle for admit.
func (v *view) write(lane int, grid *Grid) {
	packed := v.packed(lane)
	for cell := 0; cell < 80; cell += 8 {
		digits := binary.LittleEndian.Uint64(grid[cell:]) & 0x0F0F0F0F0F0F0F0F
		pairs := digits | digits>>4
		packed[cell*wordBytes] = byte(pairs)
		packed[(cell+2)*wordBytes] = byte(pairs >> 16)
		packed[(cell+4)*wordBytes] = byte(pairs >> 32)
		packed[(cell+6)*wordBytes] = byte(pairs >> 48)
	}
	packed[80*wordBytes] = grid[80]
}

// read copies out the solution that unload has packed.
func (v *view) read(lane int, grid *Grid) {
	packed := v.packed(lane)
	for cell := 0; cell < 80; cell += 8 {
		pairs := uint64(packed[cell*wordBytes]) | uint64(packed[(cell+2)*wordBytes])<<16 |
			uint64(packed[(cell+4)*wordBytes])<<32 | uint64(packed[(cell+6)*wordBytes])<<48
		binary.LittleEndian.PutUint64(grid[cell:], (pairs|pairs<<4)&0x0F0F0F0F0F0F0F0F|0x3030303030303030)
	}
	grid[80] = '0' | packed[80*wordBytes]&15
}
