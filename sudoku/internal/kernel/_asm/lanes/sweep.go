package main

// sweep applies singles and locked candidates once to every digit. Each digit
// sees the cells that the digits before it have taken.
func (p program) sweep() {
	failed := p.hold(dead)
	p.loop(9, planeSlots, func() {
		digit := plane(1).moved()
		for band := range 3 {
			for row := 3 * band; row < 3*band+3; row++ {
				p.applySingles(digit, row)
			}
			p.lockBand(digit, band, failed)
		}
		for stack := range 3 {
			p.lockStack(stack, failed)
		}
		for row := range 9 {
			p.finishRow(digit, row)
		}
	})
	p.countCandidates(failed)
}

// placed is the word that says that a digit has one place left in a row.
func placed(digit place, row int) place { return digit.plus(cells + row) }

// applySingles drops the cells of a row that other digits have taken, and lets a
// cell with no other candidate clear the rest of the row.
func (p program) applySingles(digit place, row int) {
	first := 9 * row
	owns := p.hold(placed(digit, row))
	var places [9]word
	var forced word
	for col := range places {
		places[col] = p.and(p.or(owns, free.plus(first+col)), digit.plus(first+col))
		if here := p.and(places[col], single.plus(first+col)); col == 0 {
			forced = here
		} else {
			forced = p.or(forced, here)
		}
	}
	unforced := p.not(forced)
	for col := range places {
		places[col] = p.and(places[col], p.or(unforced, single.plus(first+col)))
		p.set(digit.plus(first+col), places[col])
		if col%3 == 2 {
			p.set(miniRows.plus(row%3*3+col/3), p.or(places[col-2:col+1]...))
		}
	}
}

// lockBand keeps the mini-rows of a band that can be part of a way to give each
// row and each box the digit once, and notes which mini-columns are left.
func (p program) lockBand(digit place, band int, failed word) {
	occupied := func(row, box int) place { return miniRows.plus(3*row + box) }
	p.permutations(occupied, failed, func(box int, allowed []word) {
		for col := 3 * box; col < 3*box+3; col++ {
			p.set(miniColumns.plus(9*band+col), p.or(wordsOf(3, func(row int) word {
				cell := digit.plus(27*band + 9*row + col)
				kept := p.and(allowed[row], cell)
				p.set(cell, kept)
				return kept
			})...))
		}
	})
}

// lockStack does the same for the mini-columns of a stack, and leaves those
// allowed in their place for finishRow.
func (p program) lockStack(stack int, failed word) {
	occupied := func(band, col int) place { return miniColumns.plus(9*band + 3*stack + col) }
	p.permutations(occupied, failed, func(col int, allowed []word) {
		for band, lanes := range allowed {
			p.set(occupied(band, col), lanes)
		}
	})
}

// permutations calls use with each column of a 3×3 matrix, saying which of its
// entries the other rows and columns can complete to a permutation. Where there
// is no permutation the lane fails. A failed lane is allowed everything, so that
// a contradiction never erases the filled cells to which it will backtrack.
func (p program) permutations(entry func(i, j int) place, failed word, use func(j int, allowed []word)) {
	held := wordsOf(9, func(n int) word { return p.hold(entry(n/3, n%3)) })
	at := func(i, j int) word { return held[i%3*3+j%3] }
	for j := range 3 {
		completed := wordsOf(3, func(i int) word {
			return p.or(p.and(at(i+1, j+1), at(i+2, j+2)), p.and(at(i+1, j+2), at(i+2, j+1)))
		})
		if j == 0 {
			exists := p.and(at(0, 0), completed[0])
			for i := 1; i < 3; i++ {
				exists = p.or(exists, p.and(at(i, 0), completed[i]))
			}
			p.include(failed, p.not(exists))
		}
		use(j, wordsOf(3, func(i int) word { return p.or(completed[i], failed) }))
	}
}

// finishRow applies what lockStack found, and takes the cell if only one is left.
func (p program) finishRow(digit place, row int) {
	first := 9 * row
	places := wordsOf(9, func(col int) word {
		kept := p.and(miniColumns.plus(row/3*9+col), digit.plus(first+col))
		p.set(digit.plus(first+col), kept)
		return kept
	})
	early := p.atLeast(2, places[:8])
	owns := p.not(p.or(early[1], p.and(early[0], places[8])))
	p.set(placed(digit, row), owns)
	for col, lanes := range places {
		p.exclude(free.plus(first+col), p.and(lanes, owns))
	}
}

// candidates are the nine words of the cell at the cursor.
func candidates() []word { return wordsOf(9, func(d int) place { return plane(1 + d).moved() }) }

// countCandidates finds the cells with one candidate, and each lane's verdict. A
// lane is moving while some cell is forced but not taken, or the reverse. Waiting
// for a sweep that changes nothing would save few guesses and cost many sweeps.
func (p program) countCandidates(failed word) {
	filled, unfinished, progress := p.hold(allLanes), p.hold(noLanes), p.hold(noLanes)
	p.loop(cells, 1, func() {
		counts := p.atLeast(2, candidates())
		untaken := p.hold(free.moved())
		p.set(filled, p.and(filled, counts[0]))
		// A cell that was forced but not taken shares its row with another of the digit.
		p.include(failed, p.and(untaken, single.moved()))
		p.set(single.moved(), p.without(counts[0], counts[1]))
		p.include(progress, p.xor(counts[1], untaken))
		p.include(unfinished, untaken)
	})
	p.include(failed, p.not(filled))
	p.set(dead, failed)
	p.set(moving, progress)
	p.set(solved, p.not(p.or(unfinished, progress, failed)))
}
