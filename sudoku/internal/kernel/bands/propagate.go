package bands

// verdict is how far propagation got.
type verdict int

const (
	open verdict = iota
	solved
	dead
)

// propagateGo applies singles and locked candidates until no more cells are
// filled. Hidden singles need no rule of their own: locking leaves them alone in
// their row.
func propagateGo(s *state) verdict {
	var taken cellSet
	var owned, seen [9]cellSet // what each digit has taken, and its places once its bands were locked
	for {
		single, before := s.single, taken
		for digit := range 9 {
			places, own := &s.places[digit], &owned[digit]
			a := applySingles(places[0]&^taken[0]|own[0], single[0])
			b := applySingles(places[1]&^taken[1]|own[1], single[1])
			c := applySingles(places[2]&^taken[2]|own[2], single[2])
			if last := &seen[digit]; (a^last[0])|(b^last[1])|(c^last[2]) == 0 && a != 0 {
				continue
			}
			a, b, c = lockBand(a), lockBand(b), lockBand(c)
			// If the stacks take anything away, the bands need another look.
			seen[digit][0], seen[digit][1], seen[digit][2] = a, b, c
			x, y, z := columnsTwice(a), columnsTwice(b), columnsTwice(c)
			a, b, c = a&columnsLeftBy(y, z), b&columnsLeftBy(z, x), c&columnsLeftBy(x, y)
			if a == 0 {
				return dead
			}
			places[0], places[1], places[2] = a, b, c
			own[0], own[1], own[2] = onlyPlaces(a), onlyPlaces(b), onlyPlaces(c)
			taken[0], taken[1], taken[2] = taken[0]|own[0], taken[1]|own[1], taken[2]|own[2]
		}
		var failed, fresh, unfilled uint32
		for band := range 3 {
			one, two, three := s.countCandidates(band)
			// A forced cell that is not taken shares its row with another of its digit.
			failed |= one ^ allCells | single[band]&^taken[band]
			s.single[band], s.pairs[band] = one&^two, two&^three
			fresh |= s.single[band] ^ taken[band] | taken[band] ^ before[band]
			unfilled |= two
		}
		switch {
		case failed != 0:
			return dead
		case fresh != 0:
		case unfilled != 0:
			return open
		default:
			return solved
		}
	}
}

// wholeRows widens every row that is not empty to all nine cells.
func wholeRows(places uint32) uint32 {
	carried := (places + allCells) & carries
	return carried - carried>>9
}

// applySingles lets a cell with no other candidate clear the rest of its row.
func applySingles(places, single uint32) uint32 {
	return places &^ (wholeRows(places&single) &^ single)
}

// lockBand keeps the mini-rows that the other two rows and boxes can complete to
// a permutation. Writing each row's three boxes twice turns rotating into shifting.
func lockBand(places uint32) uint32 {
	twice := (places | places>>3 | places>>6) & (7 * eachRow) * 9
	next := twice>>10 | twice<<20
	pairs := twice&(next>>1) | twice>>1&next
	return places & ((pairs>>11 | pairs<<19) & (7 * eachRow) * firstBox)
}

// columnsTwice returns the columns that a band has a place in, written twice.
func columnsTwice(places uint32) uint32 { return (places | places>>10 | places>>20) & 0x1FF * 0x201 }

// columnsLeftBy returns the cells whose mini-column the other two bands can
// complete to a permutation of its stack.
func columnsLeftBy(a, b uint32) uint32 { return (a&(b>>3) | a>>3&b) >> 3 & 0x1FF * eachRow }

// onlyPlaces keeps the cells that are alone in their row.
func onlyPlaces(places uint32) uint32 {
	return places &^ wholeRows(places&((places|carries)-eachRow))
}

// countCandidates returns the cells of a band with at least one, two and three candidates.
func (s *state) countCandidates(band int) (one, two, three uint32) {
	for digit := 0; digit < 9; digit += 3 {
		a, b, c := s.places[digit][band], s.places[digit+1][band], s.places[digit+2][band]
		some, several := a|b|c, a&b|(a|b)&c
		one, two, three = one|some, two|several|one&some, three|a&b&c|two&some|one&several
	}
	return one, two, three
}

// splitGo makes guess the part of rest that has a digit in a cell, and takes that part from rest.
func splitGo(rest, guess *state, cell *cellSet, digit int) {
	*guess = *rest
	for band, bit := range cell[:3] {
		if bit == 0 {
			continue
		}
		for other := range 9 {
			guess.places[other][band] &^= bit
		}
		guess.places[digit][band] |= bit
		guess.single[band] |= bit
		rest.places[digit][band] &^= bit
		rest.single[band] |= bit & rest.pairs[band]
	}
}
