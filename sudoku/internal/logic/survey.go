package logic

// Most assumptions lead nowhere, and following them one at a time would be most of
// the work of rating. A survey learns only how long the shortest forcing chain from
// each would be, but for all at once: each candidate has a word whose bits are the
// candidates that it makes true, and a layer of hops is one pass over the graph.
// Where more than 64 candidates can be made true, it takes them 64 at a time.

import "math"

const noChain = math.MaxInt32

type survey struct {
	shortest []int32 // by literal: the length of the chain that refutes it, or noChain
	targets  []Candidate
	sets     []surveySets // by candidate
}

// surveySets are sets of the current targets.
type surveySets struct {
	own     uint64 // the candidate itself
	weak    uint64 // those that it has a weak link to
	reached uint64 // those that it makes true within the layers so far, itself included
	next    uint64 // the same after one more layer
}

// run returns the length of the shortest forcing chain within a limit, or noChain.
// Unless all are wanted, it may leave longer ones unrecorded.
func (s *survey) run(g *graph, limit int, all bool, stopped func() bool) (least int) {
	s.shortest, s.sets, s.targets = resized(s.shortest, 2*len(g.strong)), resized(s.sets, len(g.strong)), s.targets[:0]
	for _, c := range g.candidates {
		s.shortest[isTrue(c)], s.shortest[isFalse(c)] = noChain, noChain
		if len(g.hopsIn(g.strong[c])) > 0 {
			s.targets = append(s.targets, c)
		}
	}
	least = noChain
	for first := 0; first < len(s.targets) && !stopped(); first += 64 {
		s.start(g, s.targets[first:min(first+64, len(s.targets))])
		for length, grew := 4, true; grew && length <= limit; length += 2 {
			var found bool
			if grew, found = s.layer(g, int32(length)); found {
				least = min(least, length)
			}
			if !all {
				limit = min(limit, least)
			}
		}
	}
	return least
}

func (s *survey) start(g *graph, targets []Candidate) {
	for _, c := range g.candidates {
		s.sets[c] = surveySets{}
	}
	for i, c := range targets {
		s.sets[c] = surveySets{own: 1 << i, reached: 1 << i, next: 1 << i}
	}
	for _, h := range g.hops[g.firstOnward:] {
		s.sets[h.from].weak |= s.sets[h.off].own
	}
}

// layer follows one more hop, and records the chains that then have the given length.
func (s *survey) layer(g *graph, length int32) (grew, found bool) {
	sets := s.sets
	for _, h := range g.hops[g.firstOnward:] {
		sets[h.from].next |= sets[h.on].reached
	}
	var news uint64
	for _, c := range g.candidates {
		set := &sets[c]
		news |= set.next ^ set.reached
		if set.reached = set.next; set.reached&set.weak != 0 && length <= s.shortest[isTrue(c)] {
			s.shortest[isTrue(c)], found = length, true
		}
	}
	for _, h := range g.hops[:g.firstOnward] {
		if sets[h.on].reached&sets[h.off].own != 0 && length <= s.shortest[isFalse(h.off)] {
			s.shortest[isFalse(h.off)], found = length, true
		}
	}
	return news != 0, found
}
