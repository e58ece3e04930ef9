package main

// unload packs every lane's digits for the driver to read, and then empties the
// replaced lanes. Two cells make eight bits a lane, held in eight words; turning
// those 8×8 blocks of bits gives each lane a byte in one word.
func (p program) unload() {
	leaving := p.hold(replaced)
	p.loop((cells+1)/2, 2, func() {
		bits := append(p.encode(0, leaving), p.encode(1, leaving)...)
		for stage := range 3 {
			distance, mask := 1<<stage, p.hold(swapMasks.plus(stage))
			for low := range bits {
				if high := low + distance; low&distance == 0 {
					differ := p.and(p.xor(p.shift(bits[low], -distance), bits[high]), mask)
					bits[low], bits[high] = p.xor(bits[low], p.shift(differ, distance)), p.xor(bits[high], differ)
				}
			}
		}
		for i, bytes := range bits {
			p.set(scratch(i/2).moved().plus(i%2), bytes)
		}
	})
}

// encode returns a cell's digit in binary, and empties it in the leaving lanes.
func (p program) encode(cell int, leaving word) number {
	bits := make(number, 4)
	for digit := 1; digit <= 9; digit++ {
		candidate := plane(digit).moved().plus(cell)
		lanes := p.hold(candidate)
		p.set(candidate, p.without(lanes, leaving))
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

// admit starts the replaced lanes on the clues that the driver has set.
func (p program) admit() {
	entering := p.hold(replaced)
	p.loop(cells, 1, func() {
		clues := wordsOf(9, func(d int) word { return p.hold(plane(1 + d).moved()) })
		open := p.without(entering, p.or(clues...))
		for d, lanes := range clues {
			p.set(plane(1+d).moved(), p.or(lanes, open))
		}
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
