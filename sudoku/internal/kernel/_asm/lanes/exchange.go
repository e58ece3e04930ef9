package main

// Puzzles cross between the driver and the lanes in the first four scratch
// planes. There a pair of cells has eight words, and each lane a byte in one of
// them: the low four bits of the two characters.

// packed returns one of the eight words of the pair of cells at the cursor.
func packed(i int) place { return scratch(i % 4).moved().plus(i / 4) }

// eachPair turns eight words for each pair of cells into the packed form, or
// back: it transposes their 8×8 blocks of bits, which undoes itself.
func (p program) eachPair(from func() []word) {
	p.loop((cells+1)/2, 2, func() {
		bits := from()
		for stage := range 3 {
			distance, mask := 1<<stage, p.hold(swapMasks.plus(stage))
			for low := range bits {
				if high := low + distance; low&distance == 0 {
					differ := p.and(p.xor(p.shift(bits[low], -distance), bits[high]), mask)
					bits[low], bits[high] = p.xor(bits[low], p.shift(differ, distance)), p.xor(bits[high], differ)
				}
			}
		}
		p.setNumber(wordsOf(8, packed), bits)
	})
}

// unload packs every lane's digits for the driver to read.
func (p program) unload() {
	p.eachPair(func() []word { return append(p.encode(0), p.encode(1)...) })
}

// encode returns a cell's digit in binary.
func (p program) encode(cell int) number {
	bits := make(number, 4)
	for digit := 1; digit <= 9; digit++ {
		lanes := p.hold(plane(digit).moved().plus(cell))
		for bit, sofar := range bits {
			switch {
			case digit>>bit&1 == 0:
			case sofar == nil:
				bits[bit] = lanes
			default:
				bits[bit] = p.or(sofar, lanes)
			}
		}
	}
	return bits
}

// admit starts the replaced lanes on the puzzles that the driver has packed.
func (p program) admit() {
	p.eachPair(func() []word { return wordsOf(8, func(i int) word { return p.hold(packed(i)) }) })
	entering := p.hold(replaced)
	p.loop(cells, 1, func() {
		open := p.decode(entering)
		p.set(single.moved(), p.without(p.or(entering, single.moved()), open))
		p.include(free.moved(), entering)
		p.exclude(guessed.moved(), entering)
		for bit := range depthBits {
			p.exclude(level(bit).moved(), entering)
		}
	})
	for bit := range depthBits {
		p.exclude(depth.plus(bit), entering)
	}
	p.forgetPlacements(entering)
}

// decode gives the cell at the cursor its candidates in the entering lanes, and
// returns those in which it is blank. The low bits of '.' are 1110.
func (p program) decode(entering word) (open word) {
	bit := wordsOf(4, func(i int) word { return p.hold(packed(i)) })
	even, odd := p.without(entering, bit[0]), p.and(entering, bit[0])
	low := []word{p.without(even, bit[1]), p.without(odd, bit[1]), p.and(even, bit[1]), p.and(odd, bit[1])}
	high := []word{p.not(p.or(bit[2], bit[3])), bit[2], bit[3]}
	open = p.and(entering, bit[2], bit[3])
	for digit := 1; digit <= 9; digit++ {
		candidate := plane(digit).moved()
		p.set(candidate, p.or(p.and(low[digit%4], high[digit/4]), open, p.without(candidate, entering)))
	}
	return open
}
