package logic

// A chain assumes that a candidate is true, or false, and follows weak and strong
// links in turn (see graph.go). If it comes to the opposite of its assumption, the
// opposite holds: a forcing chain. If it comes back to the assumption, it is a
// cycle: either all its true candidates are true or all its false ones are, so a
// candidate that sees one of each is eliminated.
//
// X-chains and X-cycles use one digit only. Y-cycles pass through cells with two
// candidates only. Mixed ones use any link.
//
// Each candidate starts a breadth-first search. The lowest rating wins, then the
// fewest statements, so the best chain so far limits the depth of later searches.

import (
	"cmp"
	"math"
	"slices"
)

const (
	xCycle     = "x-cycle"
	yCycle     = "y-cycle"
	xChain     = "x-chain"
	mixedCycle = "mixed-cycle"
	mixedChain = "forcing-chain"
)

// chainForm is a kind of chain or cycle. The zero form is not searched for.
type chainForm struct {
	technique string
	rating    Rating
}

// chainPass is a search with some kinds of link.
type chainPass struct {
	links        linkKinds
	cycle, chain chainForm
}

var chainPasses = [...]chainPass{
	{xLinks, chainForm{xCycle, 65}, chainForm{xChain, 66}},
	{yLinks, chainForm{yCycle, 65}, chainForm{}},
	{mixedLinks, chainForm{mixedCycle, 70}, chainForm{mixedChain, 70}},
}

// lemmaPasses serve a chain that is nested in another. Whatever a cycle or an
// X-chain eliminates, a mixed chain does too.
var lemmaPasses = [...]chainPass{{links: mixedLinks, chain: chainForm{mixedChain, 70}}}

func (f chainForm) rank(length int) int {
	return int(f.rating+lengthSurcharge(length))<<20 | length
}

// longest returns the greatest length at which the form beats a rank.
func (f chainForm) longest(rank int) (length int) {
	switch {
	case f.technique == "":
		return 0
	case rank == math.MaxInt:
		return noChain - 3
	}
	for f.rank(length+2) < rank {
		length += 2
	}
	return length
}

// visit is a candidate that the search has found to be true.
type visit struct {
	hop
	parent int32 // -1 if it follows straight from the assumption
}

// foundChain is an assumption and the hops that follow from it.
type foundChain struct {
	form       chainForm
	rank       int
	assumption literal
	hops       span // in paths
	length     int
}

type chainSearch struct {
	*Solver
	graph
	pass                     *chainPass
	bestRank                 int
	longestCycle, longestRun int // that could still win; a run is a forcing chain
	shortestCycle            int // that could eliminate anything

	quietAt [mixedLinks + 1]int32 // by kinds of link: the clock when they last gave nothing

	survey survey
	queue  []visit
	marks  []chainMarks // by candidate
	round  uint32       // a mark counts if it equals this

	paths []hop
	found []foundChain
}

type chainMarks struct {
	reached uint32
	refutes uint32 // it has a weak link to the source
	returns uint32 // it has a hop to the source
}

func findChain(s *Solver, _ *Technique) bool { return s.findChains(chainPasses[:]) }

func (s *Solver) findChains(passes []chainPass) bool {
	c := &s.chains
	c.Solver, c.bestRank, c.paths, c.found = s, math.MaxInt, c.paths[:0], c.found[:0]
	c.marks = resized(c.marks, s.candidateCount())
	c.listHolders()
	for i := range passes {
		c.pass, c.shortestCycle = &passes[i], 4
		c.setLimits()
		c.since = c.quietAt[c.pass.links]
		if digits := c.digitsToSearch(); digits != 0 && max(c.longestCycle, c.longestRun) >= 4 {
			c.searchAll(digits)
		}
		if len(c.found) == 0 {
			c.quietAt[c.pass.links] = c.tick()
		}
	}
	slices.SortStableFunc(c.found, func(a, b foundChain) int { return cmp.Compare(a.rank, b.rank) })
	return slices.ContainsFunc(c.found, c.emitChain)
}

func (c *chainSearch) setLimits() {
	c.longestCycle, c.longestRun = c.pass.cycle.longest(c.bestRank), c.pass.chain.longest(c.bestRank)
}

// digitsToSearch returns the digits in which the pass may find something new.
func (c *chainSearch) digitsToSearch() Mask {
	switch c.pass.links {
	case xLinks:
		return c.changedDigits()
	case yLinks:
		for cell, digits := range c.options[:c.cells] {
			if pair(digits) && c.cellChanged[cell] > c.since {
				return anyDigit
			}
		}
		return 0
	}
	return anyDigit
}

func (c *chainSearch) searchAll(digits Mask) {
	c.build(&c.position, c.pass.links, digits)
	c.round = 0
	for _, candidate := range c.candidates {
		c.marks[candidate] = chainMarks{}
	}
	seeksRuns := c.pass.chain.technique != ""
	if seeksRuns && !c.surveyed() {
		return
	}
	refutable := func(l literal) bool { return seeksRuns && int(c.survey.shortest[l]) <= c.longestRun }
	for i, source := range c.candidates {
		if i%16 == 0 && c.stopped() {
			return
		}
		if refutable(isTrue(source)) || c.longestCycle >= c.shortestCycle && len(c.hopsIn(c.strong[source])) > 0 {
			c.search(isTrue(source))
		}
		if refutable(isFalse(source)) {
			c.search(isFalse(source))
		}
	}
}

// surveyed sets the limits by the shortest forcing chain, and reports whether the
// pass can find anything. What a cycle eliminates, a chain with at most two more
// statements does too.
func (c *chainSearch) surveyed() bool {
	least := c.survey.run(&c.graph, max(c.longestRun, c.longestCycle+2), c.collect != nil, c.stopped)
	if least == noChain {
		return false
	}
	c.shortestCycle = max(c.shortestCycle, least-2)
	if c.collect == nil {
		c.bestRank = min(c.bestRank, c.pass.chain.rank(least)+1)
		c.setLimits()
	}
	return true
}

// search follows one assumption, a layer of hops at a time. A chain that ends after
// n layers has 2n+2 statements.
func (c *chainSearch) search(assumption literal) {
	source := assumption.candidate()
	c.markEnds(assumption)
	first := c.onward[source]
	if !assumption.holds() {
		first = c.strong[source]
	}
	seeksCycle := assumption.holds() && len(c.hopsIn(c.strong[source])) > 0
	c.queue = c.queue[:0]
	c.enqueue(first, -1)
	for start, length := 0, 4; start < len(c.queue); length += 2 {
		end := len(c.queue)
		for i := start; i < end && seeksCycle && length >= c.shortestCycle && length <= c.longestCycle; i++ {
			if c.marks[c.queue[i].on].returns == c.round {
				c.closeCycle(assumption, i, length)
			}
		}
		for i := start; i < end && length <= c.longestRun; i++ {
			if c.marks[c.queue[i].on].refutes == c.round {
				c.closeRun(assumption, i, length)
				return
			}
		}
		if length >= c.longestRun && (length >= c.longestCycle || !seeksCycle) {
			return
		}
		for ; start < end; start++ {
			c.enqueue(c.onward[c.queue[start].on], int32(start))
		}
	}
}

// markEnds starts a round, and marks the candidates at which a chain may end.
func (c *chainSearch) markEnds(assumption literal) {
	source := assumption.candidate()
	c.round++
	c.marks[source].reached = c.round
	for _, strong := range c.hopsIn(c.strong[source]) {
		for _, h := range c.hopsIn(c.onward[strong.on]) {
			if assumption.holds() {
				c.marks[h.off].returns = c.round
			} else {
				c.marks[h.off].refutes = c.round
			}
		}
	}
	if assumption.holds() {
		for _, h := range c.hopsIn(c.onward[source]) {
			c.marks[h.off].refutes = c.round
		}
	}
}

func (c *chainSearch) enqueue(hops span, parent int32) {
	for _, h := range c.hopsIn(hops) {
		if marks := &c.marks[h.on]; marks.reached != c.round {
			marks.reached = c.round
			c.queue = append(c.queue, visit{h, parent})
		}
	}
}

// trace appends to paths the hops that lead to a visit, and returns where they start.
func (c *chainSearch) trace(last int) (start int) {
	start = len(c.paths)
	for i := int32(last); i >= 0; i = c.queue[i].parent {
		c.paths = append(c.paths, c.queue[i].hop)
	}
	slices.Reverse(c.paths[start:])
	return start
}

func (c *chainSearch) closeRun(assumption literal, last, length int) {
	start := c.trace(last)
	if !assumption.holds() {
		onward := c.hopsIn(c.onward[c.queue[last].on])
		c.paths = append(c.paths, onward[slices.IndexFunc(onward, func(h hop) bool { return h.on == assumption.candidate() })])
	}
	c.keep(c.pass.chain, assumption, start, length)
}

func (c *chainSearch) closeCycle(assumption literal, last, length int) {
	for _, home := range c.hopsIn(c.onward[c.queue[last].on]) {
		if home.on != assumption.candidate() || length > c.longestCycle || c.passes(last, home.off) {
			continue
		}
		start := c.trace(last)
		c.paths = append(c.paths, home)
		if c.step.Eliminate = c.appendCancelled(c.step.Eliminate[:0], c.paths[start:]); len(c.step.Eliminate) > 0 {
			c.keep(c.pass.cycle, assumption, start, length)
		} else {
			c.paths = c.paths[:start]
		}
	}
}

// passes reports whether the way to a visit has already made a candidate false.
func (c *chainSearch) passes(last int, off Candidate) bool {
	for i := int32(last); i >= 0; i = c.queue[i].parent {
		if c.queue[i].off == off {
			return true
		}
	}
	return false
}

func (c *chainSearch) keep(form chainForm, assumption literal, start, length int) {
	found := foundChain{form, form.rank(length), assumption, span{int32(start), int32(len(c.paths))}, length}
	if c.collect == nil {
		c.found, c.bestRank = c.found[:0], found.rank
		c.setLimits()
	}
	c.found = append(c.found, found)
}

// appendCancelled appends the candidates outside a cycle's cells that see both a
// true and a false candidate of their digit in it.
func (c *chainSearch) appendCancelled(list []Candidate, cycle []hop) []Candidate {
	var digits Mask
	for _, h := range cycle {
		digits |= bit(h.on.digit())
	}
	for digit := range each(digits) {
		for i, holders := range c.holders.at(digit) {
			var seesOn, seesOff uint64
			for _, h := range cycle {
				if h.on.digit() == digit {
					seesOn |= c.peers.at(h.on.Cell())[i]
				}
				if h.off.digit() == digit {
					seesOff |= c.peers.at(h.off.Cell())[i]
				}
			}
			for cell := range cellsIn(i, holders&seesOn&seesOff) {
				if !slices.ContainsFunc(cycle, func(h hop) bool { return h.on.Cell() == cell || h.off.Cell() == cell }) {
					list = append(list, candidate(cell, digit))
				}
			}
		}
	}
	return list
}

func (c *chainSearch) emitChain(found foundChain) bool {
	hops := c.paths[found.hops.from:found.hops.to]
	isCycle := found.assumption.holds() && hops[len(hops)-1].on == found.assumption.candidate()
	step := c.beginNamed(found.form.technique, found.form.rating)
	step.setLength(found.length)
	if isCycle {
		step.Eliminate = c.appendCancelled(step.Eliminate, hops)
	} else {
		step.conclude(found.assumption.negated())
	}
	for _, h := range hops {
		step.need(int(h.group), ^c.options[h.group])
	}
	if c.explaining {
		c.describeChain(found.assumption, hops, isCycle)
	}
	return c.emit()
}

func (c *chainSearch) describeChain(assumption literal, hops []hop, isCycle bool) {
	links := []Link{c.link(assumption, 0)}
	add := func(lit literal, group uint16) { links = append(links, c.link(lit, int(group), len(links)-1)) }
	for i, h := range hops {
		if i > 0 || assumption.holds() {
			add(isFalse(h.off), 0)
		}
		add(isTrue(h.on), h.group)
	}
	ending := "That is a contradiction."
	if isCycle {
		ending = "That closes a cycle, which also runs backwards: either all these statements hold or none does."
	} else if assumption.holds() {
		add(assumption.negated(), 0)
	}
	d := chainPattern(links)
	d.Where = c.startFrom(assumption.candidate())
	c.describe(d, "%s %s", walk(links), ending)
}
