package logic

// A pivot with the candidates xy sees two pincers, xz and yz. Whichever digit the
// pivot takes, one pincer is z, so z leaves every cell that sees both: an XY-wing.
// In an XYZ-wing the pivot may be z itself, so the cell must see the pivot too.

func findWing(s *Solver, t *Technique) bool {
	for pivot, digits := range s.options[:s.cells] {
		if count(digits) != t.size {
			continue
		}
		pincers := s.cellList[:0]
		for _, peer := range s.rules.Peers[pivot] {
			if own := s.options[peer]; pair(own) && count(own&digits) == t.size-1 {
				pincers = append(pincers, peer)
			}
		}
		s.cellList = pincers
		for i, a := range pincers {
			for _, b := range pincers[:i] {
				shared := s.options[a] & s.options[b]
				if single(shared) && s.options[a]^s.options[b] == digits&^shared && s.emitWing(t, pivot, b, a) {
					return true
				}
			}
		}
	}
	return false
}

func (s *Solver) emitWing(t *Technique, pivot, a, b int) bool {
	z := lowest(s.options[a] & s.options[b])
	holders := []int{a, b, pivot}
	if !s.holds(pivot, z) {
		holders = holders[:2]
	}
	step := s.begin(t)
	if step.Eliminate = s.appendSeeing(step.Eliminate, z, holders); len(step.Eliminate) == 0 {
		return false
	}
	if s.explaining {
		cells := []int{pivot, a, b}
		s.describe(Description{Cells: cells, Pattern: s.candidatesOf(cells, anyDigit)},
			"%s is %s. If it is %s, %s is %d; if it is %s, %s is %[5]d. No cell that sees %[8]s can be %[5]d.",
			s.cellName(pivot), digitNames(s.options[pivot], "or"), digitNames(s.options[a]&^bit(z), ""), s.cellName(a), z+1,
			digitNames(s.options[b]&^bit(z), ""), s.cellName(b), s.cellNames(holders, "and"))
	}
	return s.emit()
}
