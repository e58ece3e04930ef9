package logic

// Two candidates have a weak link if they cannot both be true, and a strong link if
// they are the only options of a group, so that they cannot both be false. A weak
// link followed by a strong one is a hop: it leads from one true candidate to another.

// linkKinds says which links a chain may use. Weak links between the places for a
// digit are always among them.
type linkKinds uint8

const (
	strongInUnits linkKinds = 1 << iota
	strongInCells
	weakInCells

	xLinks     = strongInUnits
	yLinks     = strongInCells
	mixedLinks = strongInUnits | strongInCells | weakInCells
)

// hop says that if from is true, off is false, and so on is true. A bare strong link
// is a hop without a from.
type hop struct {
	from, off, on Candidate
	group         uint16 // of the strong link
}

type span struct{ from, to int32 }

// graph holds the links of a position.
type graph struct {
	candidates  []Candidate // those that a chain may start from
	hops        []hop       // the bare strong links, then from firstOnward the rest
	firstOnward int
	strong      []span // by candidate: the hops from its being false
	onward      []span // by candidate: the hops from its being true
	linked      []Mask // by group: the options that have a strong link
}

func (g *graph) hopsIn(s span) []hop { return g.hops[s.from:s.to] }

func (g *graph) build(p *position, kinds linkKinds, wanted Mask) {
	g.candidates, g.hops = g.candidates[:0], g.hops[:0]
	g.strong, g.onward = resized(g.strong, p.candidateCount()), resized(g.onward, p.candidateCount())
	g.linked = zeroed(g.linked, p.groupCount())
	for cell, digits := range p.options[:p.cells] {
		if !several(digits) || kinds == yLinks && !pair(digits) {
			continue
		}
		for digit := range each(digits & wanted) {
			g.candidates = append(g.candidates, candidate(cell, digit))
			g.addStrong(p, cell, digit, kinds)
		}
	}
	g.firstOnward = len(g.hops)
	for _, c := range g.candidates {
		g.addOnward(p, c, kinds)
	}
}

func (g *graph) addStrong(p *position, cell, digit int, kinds linkKinds) {
	c, hops := candidate(cell, digit), g.hops
	if rest := p.options[cell] &^ bit(digit); kinds&strongInCells != 0 && !several(rest) {
		hops = append(hops, hop{off: c, on: candidate(cell, lowest(rest)), group: uint16(cell)})
	}
	if kinds&strongInUnits != 0 {
		for _, seat := range p.seats[cell] {
			group := seat.groups + digit
			if rest := p.options[group] &^ seat.place; single(rest) && !hasHopTo(hops[len(g.hops):], p.member(group, lowest(rest))) {
				hops = append(hops, hop{off: c, on: p.member(group, lowest(rest)), group: uint16(group)})
			}
		}
	}
	g.strong[c] = span{int32(len(g.hops)), int32(len(hops))}
	if len(hops) > len(g.hops) {
		g.linked[cell] |= bit(digit)
		for _, seat := range p.seats[cell] {
			g.linked[seat.groups+digit] |= seat.place
		}
	}
	g.hops = hops
}

func hasHopTo(hops []hop, c Candidate) bool {
	for _, h := range hops {
		if h.on == c {
			return true
		}
	}
	return false
}

func (g *graph) addOnward(p *position, c Candidate, kinds linkKinds) {
	cell, digit, hops := c.Cell(), c.digit(), g.hops
	through := func(off Candidate) {
		for _, h := range g.hopsIn(g.strong[off]) {
			h.from = c
			hops = append(hops, h)
		}
	}
	if kinds&weakInCells != 0 {
		for other := range each(g.linked[cell] &^ bit(digit)) {
			through(candidate(cell, other))
		}
	}
	for _, seat := range p.seats[cell] {
		for place := range each(g.linked[seat.groups+digit] & seat.fresh) {
			through(p.member(seat.groups+digit, place))
		}
	}
	for _, mate := range p.cageMates[cell] {
		if g.linked[mate]&bit(digit) != 0 {
			through(candidate(mate, digit))
		}
	}
	g.onward[c] = span{int32(len(g.hops)), int32(len(hops))}
	g.hops = hops
}
