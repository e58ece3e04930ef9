package pattern

// The order of a group's tiles, read row by row, has a rank among all orders:
// the sum, over tiles t, of t! for each smaller tile that follows t.
//
// A sideways move keeps the order. A move up or down carries one tile past the
// group's tiles that lie between its two cells in reading order: that is a
// turn. Turn 0 is the one that changes nothing.
//
// This ranking makes turns cheap. Each run of 24 ranks is a block: the orders
// that differ only in how the four smallest tiles share their places, which is
// the order's lane. A turn takes a whole block to a whole block and shuffles
// its lanes in one of a few ways. So the search needs a table of turns only for
// each block, which stays in the processor's cache, and the builder turns a bit
// set of orders 24 bits at a time.

import "encoding/binary"

const (
	// maxTurns is enough for 8 tiles on 4 columns and for 7 tiles on 5. It also
	// makes the turns of one block fill one cache line.
	maxTurns   = 32
	laneTiles  = 4
	lanes      = 24
	laneBits   = 5
	laneMask   = 1<<laneBits - 1
	blockBytes = lanes / 8
)

var factorials = [MaxTiles + 1]int{1, 1, 2, 6, 24, 120, 720, 5040, 40320}

// An order is a block, shifted left by laneBits, plus a lane.
type order uint16

func orderOf(rank int) order { return order(rank/lanes<<laneBits | rank%lanes) }

// offset returns which byte of a bit set has the order, in its bit o%8.
func (o order) offset() uint32 { return uint32(o>>laneBits)*blockBytes + uint32(o&laneMask/8) }

// rank returns the rank of a permutation of 0 to len(tiles)-1.
func rank(tiles []int) int {
	sum, earlier := 0, Set(0)
	for _, tile := range tiles {
		sum += (tile - earlier.before(tile)) * factorials[tile]
		earlier |= 1 << tile
	}
	return sum
}

// unrank is the inverse of rank.
func unrank(tiles []int, rank int) {
	for tile := range tiles {
		place := tile - rank%(tile+1)
		rank /= tile + 1
		copy(tiles[place+1:], tiles[place:tile])
		tiles[place] = tile
	}
}

// rankChange returns what is added to a rank when the tile in one place is
// carried to another.
func rankChange(tiles []int, from, to int) int {
	carried, change := tiles[from], 0
	for place := from + 1; place <= to; place++ {
		change += passing(carried, tiles[place])
	}
	for place := to; place < from; place++ {
		change += passing(tiles[place], carried)
	}
	return change
}

// passing returns what is added to a rank when two neighbours swap.
func passing(left, right int) int {
	if left > right {
		return -factorials[left]
	}
	return factorials[right]
}

// turns knows the effect of every turn on every order.
type turns struct {
	count  int
	number [MaxTiles][MaxTiles]uint8 // of the turn that carries a tile from one place to another
	// blocks has, by block and turn, the order that lane 0 becomes. Its lane also
	// names the shuffle.
	blocks   []order
	shuffles shuffles
}

// shuffles has, by name and lane, the new lane.
type shuffles [1 << laneBits << laneBits]uint8

// newTurns computes the turns that pass at most reach tiles.
func newTurns(n, reach int) *turns {
	t := &turns{blocks: make([]order, (factorials[n]+lanes-1)/lanes*maxTurns)}
	carries := [][2]int{{0, 0}}
	for left := range n {
		for right := left + 1; right < n && right-left <= reach; right++ {
			t.number[left][right] = uint8(len(carries))
			carries = append(carries, [2]int{left, right})
			if right > left+1 { // swapping neighbours is its own inverse
				carries = append(carries, [2]int{right, left})
			}
			t.number[right][left] = uint8(len(carries) - 1)
		}
	}
	t.count = len(carries)
	tiles := make([]int, n)
	for first := 0; first < factorials[n]; first += lanes {
		unrank(tiles, first)
		for turn, carry := range carries {
			t.blocks[first/lanes*maxTurns+turn] = orderOf(first + rankChange(tiles, carry[0], carry[1]))
		}
	}
	t.fillShuffles(min(n, laneTiles))
	return t
}

// fillShuffles uses that a turn carries at most one of the small tiles past others.
func (t *turns) fillShuffles(n int) {
	first, tiles := make([]int, n), make([]int, n)
	unrank(first, 0)
	for lane := range factorials[n] {
		unrank(tiles, lane)
		for from := range n {
			for to := range n {
				t.shuffles[rankChange(first, from, to)<<laneBits|lane] = uint8(lane + rankChange(tiles, from, to))
			}
		}
	}
}

// turn returns an order after a turn, given the blocks that go with s.
func (s *shuffles) turn(blocks []order, o order, turn uint32) order {
	first := blocks[uint32(o>>laneBits)*maxTurns+turn]
	return first&^laneMask | order(s[first&laneMask<<laneBits|o&laneMask])
}

// A setTurn is a turn of bit sets of orders. It says where each block comes from.
type setTurn []blockSource

type blockSource struct {
	offset  int
	shuffle *[blockBytes][256]uint32 // for each byte of the block, where its bits go
}

func (t *turns) forSets() (all [maxTurns]setTurn) {
	shuffles := make([][blockBytes][256]uint32, lanes)
	for name := range shuffles {
		for lane := range lanes {
			part, bit := &shuffles[name][lane/8], 1<<(lane%8)
			for lower := range bit {
				part[bit|lower] = part[lower] | 1<<t.shuffles[name<<laneBits|lane]
			}
		}
	}
	for turn := range t.count {
		all[turn] = make(setTurn, len(t.blocks)/maxTurns)
		for block := range all[turn] {
			first := t.blocks[block*maxTurns+turn]
			all[turn][first>>laneBits] = blockSource{block * blockBytes, &shuffles[first&laneMask]}
		}
	}
	return all
}

// apply writes the turned set to out, which needs a byte to spare.
func (t setTurn) apply(out, set []byte) {
	for i, from := range t {
		block, s := (*[blockBytes]byte)(set[from.offset:from.offset+blockBytes]), from.shuffle
		binary.LittleEndian.PutUint32(out[i*blockBytes:i*blockBytes+4], s[0][block[0]]|s[1][block[1]]|s[2][block[2]])
	}
}
