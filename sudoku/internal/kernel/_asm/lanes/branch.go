package main

import "slices"

// branch makes a guess in the guessing lanes, and takes the latest guess back to
// try its next digit in the backtracking lanes.
//
// Saving a lane's 729 bits would cost more than all the sweeps between guesses.
// Instead each cell remembers the depth at which it was filled. To backtrack,
// the cells of the current depth get all their candidates back, and the next
// sweep finds the eliminations again.
func (p program) branch() {
	p.findNarrowCells()
	p.scoreCells()
	p.chooseCell()
	more := p.pickDigit()
	p.placeDigit(more)
}

// findNarrowCells marks the cells with two candidates, and those with two or three.
func (p program) findNarrowCells() {
	p.loop(cells, 1, func() {
		var ones, twos []word
		for group := range slices.Chunk(candidates(), 3) {
			one, two := p.addBits(wordsOf(3, func(i int) word { return p.hold(group[i]) }), true)
			ones, twos = append(ones, one), append(twos, two)
		}
		odd, two := p.addBits(ones, true)
		sum, carry := p.addBits(twos, true)
		twoOrThree := p.without(p.xor(sum, two), carry)
		p.set(narrow.moved(), twoOrThree)
		p.set(pair.moved(), p.without(twoOrThree, odd))
	})
}

func scratchNumber(first, bits, cell int) number {
	return wordsOf(bits, func(bit int) place { return scratch(first + bit).moved().plus(cell) })
}

// scoreCells counts the open cells that each cell sees.
func (p program) scoreCells() {
	open := func(a, b, c int) number {
		at := func(cell int) word { return p.not(single.moved().plus(cell)) }
		return p.add(2, number{at(a)}, number{at(b)}, at(c))
	}
	// The part from other bands is kept at the top cell of each mini-column.
	p.loop(9, 1, func() {
		var counts [3]number
		for band := range counts {
			counts[band] = open(27*band, 27*band+9, 27*band+18)
		}
		for band := range counts {
			p.setNumber(scratchNumber(scoreBits, 3, 27*band), p.add(3, counts[(band+1)%3], counts[(band+2)%3], nil))
		}
	})
	miniRow := func(row, box int) number {
		return number{miniColumns.plus(row%3*6 + box%3*2), miniColumns.plus(row%3*6 + box%3*2 + 1)}
	}
	p.loop(3, 27, func() {
		for i := range 9 {
			p.setNumber(miniRow(i/3, i%3), open(3*i, 3*i+1, 3*i+2))
		}
		for box := range 3 {
			inBox := p.add(4, p.add(3, miniRow(0, box), miniRow(1, box), nil), miniRow(2, box), nil)
			for row := range 3 {
				inBand := p.add(4, inBox, p.add(3, miniRow(row, box+1), miniRow(row, box+2), nil), nil)
				for col := 3 * box; col < 3*box+3; col++ {
					p.setNumber(scratchNumber(0, scoreBits, 9*row+col), p.add(scoreBits, inBand, scratchNumber(scoreBits, 3, col), nil))
				}
			}
		}
	})
}

// chooseCell leaves one chosen cell in each guessing lane: of those with two
// candidates, else three, else any, the first with the highest score. The field
// narrows by one preference at a time, and each pass already looks at the next.
func (p program) chooseCell() {
	preferences := []place{narrow, pair}
	for bit := scoreBits - 1; bit >= 0; bit-- {
		preferences = append(preferences, scratch(bit))
	}
	wanted := p.hold(guessing)
	remaining := func(cell int) word { return p.without(wanted, single.moved().plus(cell)) }
	for _, preferred := range preferences {
		met := p.hold(noLanes)
		p.eachCell(func(cell int) {
			lanes := remaining(cell)
			p.set(chosen.moved().plus(cell), lanes)
			p.include(met, p.and(lanes, preferred.moved().plus(cell)))
		})
		unmet := p.not(met)
		remaining = func(cell int) word {
			return p.and(p.or(unmet, preferred.moved().plus(cell)), chosen.moved().plus(cell))
		}
	}
	found := p.hold(noLanes)
	p.eachCell(func(cell int) {
		lanes := remaining(cell)
		p.set(chosen.moved().plus(cell), p.without(lanes, found))
		p.include(found, lanes)
	})
}

// eachCell is a loop over the cells, unrolled for a short body.
func (p program) eachCell(body func(offset int)) {
	p.loop(9, 9, func() {
		for offset := range 9 {
			body(offset)
		}
	})
}

// pickDigit picks the lowest digit of the chosen cell, or the lowest
// still untried, and stacks the others. It returns the lanes that have others.
func (p program) pickDigit() (more word) {
	options := wordsOf(9, func(d int) word { return p.hold(p.and(backtracking, untried.plus(d))) })
	p.loop(cells, 1, func() {
		lanes := p.hold(chosen.moved())
		for d, option := range options {
			p.include(option, p.and(lanes, plane(1+d).moved()))
		}
	})
	seen, more := p.hold(noLanes), p.hold(noLanes)
	for d, option := range options {
		p.set(unpicked.plus(d), p.not(p.without(option, seen)))
		other := p.and(option, seen)
		p.set(others.plus(d), other)
		p.include(more, other)
		if d < len(options)-1 {
			p.include(seen, option)
		}
	}
	push, pop := p.hold(guessing), p.without(backtracking, more)
	p.shiftStack(push, pop, more)
	p.stepDepth(push, pop)
	return more
}

// shiftStack moves the stack of untried digits down in some lanes and up in
// others, and puts the other digits on top where there are more.
func (p program) shiftStack(push, pop, more word) {
	stay := p.not(p.or(push, pop))
	p.loop(9, 1, func() {
		entry := func(n int) place { return untried.moved().plus(9 * n) }
		var above word = noLanes
		here := p.hold(entry(0))
		for n := range deepest {
			below := p.hold(entry(n + 1))
			next := p.or(p.or(p.and(stay, here), p.and(pop, below)), p.and(push, above))
			if n == 0 {
				next = p.choose(more, others.moved(), next)
			}
			p.set(entry(n), next)
			above, here = here, below
		}
	})
}

func (p program) stepDepth(up, down word) {
	for bit := range depthBits {
		old := p.hold(depth.plus(bit))
		p.set(oldDepth.plus(bit), old)
		p.set(depth.plus(bit), p.xor(old, p.or(up, down)))
		if bit < depthBits-1 {
			up, down = p.and(up, old), p.without(down, old)
		}
	}
}

// placeDigit reopens the cells of the depth that is left, and puts the picked
// digit in the chosen cell or in that of the guess taken back.
func (p program) placeDigit(more word) {
	back := p.hold(backtracking)
	p.loop(cells, 1, func() {
		levels := wordsOf(depthBits, func(bit int) word { return p.hold(level(bit).moved()) })
		older := p.or(wordsOf(depthBits, func(bit int) word { return p.xor(levels[bit], oldDepth.plus(bit)) })...)
		reopened := p.without(back, older)
		filled := p.hold(single.moved())
		open := p.or(reopened, p.without(guessing, filled))
		for bit, old := range levels {
			p.set(level(bit).moved(), p.choose(open, depth.plus(bit), old))
		}
		target := p.or(p.and(reopened, guessed.moved()), chosen.moved())
		p.set(guessed.moved(), p.choose(target, more, guessed.moved()))
		p.set(single.moved(), p.or(p.without(filled, reopened), target))
		p.include(free.moved(), back)
		for d := range 9 {
			candidate := plane(1 + d).moved()
			p.set(candidate, p.without(p.or(reopened, candidate), p.and(target, unpicked.plus(d))))
		}
	})
	p.forgetPlacements(back)
}

// forgetPlacements lets lanes start again from their filled cells.
func (p program) forgetPlacements(lanes word) {
	p.loop(9, planeSlots, func() {
		for row := range 9 {
			p.exclude(placed(plane(1).moved(), row), lanes)
		}
	})
	p.exclude(dead, lanes)
}
