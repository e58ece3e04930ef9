package board

// SeenFrom returns the digits that a cell's peers hold.
func (p Puzzle) SeenFrom(cell int) (digits Mask) {
	for _, peer := range p.Rules.Peers[cell] {
		if digit := p.Digit(peer); digit != 0 {
			digits |= 1 << (digit - 1)
		}
	}
	return digits
}

// Candidates returns, in order, the digits that an empty cell's pencil marks allow
// and its peers do not hold. A filled cell has none.
func (p Puzzle) Candidates(cell int) (digits []int) {
	if p.Digit(cell) != 0 {
		return nil
	}
	free := p.Allowed(cell) &^ p.SeenFrom(cell)
	for digit := 1; digit <= p.Rules.Size; digit++ {
		if free>>(digit-1)&1 != 0 {
			digits = append(digits, digit)
		}
	}
	return digits
}
