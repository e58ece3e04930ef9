package logic

// Aligned exclusion takes two or three cells, the base, and lists the ways to fill
// them. A way is impossible if it puts a digit in two cells that see each other, or
// takes every candidate from a cell that sees the whole base: an excluder. A
// candidate of the base that occurs in no possible way is eliminated.
//
// An excluder has no more candidates than the base has cells, and a useful base
// has at least two. In a triple, one cell must be an excluder of another.

import (
	"math/bits"
	"slices"
)

type alignedSearch struct {
	*Solver
	technique *Technique
	bases     []int    // the cells that see two excluders or more
	excluders cellSets // by cell; then one set for scratch
	common    []int    // the excluders of the base being tried
}

func (s *Solver) alignedSearch(t *Technique, size int) *alignedSearch {
	a := &s.aligned
	a.Solver, a.technique, a.bases = s, t, a.bases[:0]
	a.excluders.reset(s.cells+1, s.cells)
	small := a.excluders.at(s.cells)
	for cell, digits := range s.options[:s.cells] {
		if several(digits) && count(digits) <= size {
			small.add(cell)
		}
	}
	for cell, digits := range s.options[:s.cells] {
		if several(digits) && intersect(a.excluders.at(cell), s.peers.at(cell), small) >= 2 {
			a.bases = append(a.bases, cell)
		}
	}
	return a
}

// intersect stores the intersection of two sets, and returns its size.
func intersect(into, a, b cellSet) (size int) {
	for i := range into {
		into[i] = a[i] & b[i]
		size += bits.OnesCount64(into[i])
	}
	return size
}

// eachPair calls visit, until it returns true, for each two bases that share two
// excluders or more.
func (a *alignedSearch) eachPair(visit func(first, second int, shared cellSet) bool) bool {
	shared := a.excluders.at(a.cells)
	for i, second := range a.bases {
		own := a.excluders.at(second)
		for _, first := range a.bases[:i] {
			if intersect(shared, own, a.excluders.at(first)) >= 2 && visit(first, second, shared) {
				return true
			}
		}
		if a.stopped() {
			break
		}
	}
	return false
}

func findAlignedPair(s *Solver, t *Technique) bool {
	a := s.alignedSearch(t, 2)
	return a.eachPair(func(first, second int, shared cellSet) bool {
		return a.listCommon(shared, second, s.options[first]|s.options[second]) && a.tryPair(first, second)
	})
}

func findAlignedTriple(s *Solver, t *Technique) bool {
	a := s.alignedSearch(t, 3)
	return a.eachPair(func(first, second int, shared cellSet) bool {
		for i := range shared {
			for third := range cellsIn(i, a.excluders.at(first)[i]|a.excluders.at(second)[i]) {
				digits := s.options[first] | s.options[second] | s.options[third]
				if third != first && third != second && a.listCommon(shared, third, digits) && a.tryTriple(first, second, third) {
					return true
				}
			}
		}
		return false
	})
}

// listCommon lists those of the shared excluders that see one more cell and could
// be emptied by the digits of the base. It reports whether the base is worth trying.
func (a *alignedSearch) listCommon(shared cellSet, cell int, digits Mask) bool {
	common, seen := a.common[:0], 0
	for i, word := range a.excluders.at(cell) {
		for excluder := range cellsIn(i, word&shared[i]) {
			if seen++; a.options[excluder]&^digits == 0 {
				common = append(common, excluder)
			}
		}
	}
	a.common = common
	return seen >= 2 && len(common) > 0
}

// left returns the digits that the last cell of the base may take when the others
// hold the digits used.
func (a *alignedSearch) left(cell int, used Mask) Mask {
	digits := a.options[cell]
	for _, excluder := range a.common {
		if rest := a.options[excluder] &^ used; rest == 0 {
			return 0
		} else if single(rest) {
			digits &^= rest
		}
	}
	return digits
}

// clash returns the digits that a cell denies to another by holding them: all or none.
func (a *alignedSearch) clash(cell, other int) Mask {
	if a.sees(cell, other) {
		return anyDigit
	}
	return 0
}

func (a *alignedSearch) tryPair(first, second int) bool {
	var possible [2]Mask
	clash := a.clash(first, second)
	for x := range each(a.options[first]) {
		if last := a.left(second, bit(x)) &^ (bit(x) & clash); last != 0 {
			possible[0] |= bit(x)
			possible[1] |= last
		}
	}
	return a.conclude([]int{first, second}, possible[:])
}

func (a *alignedSearch) tryTriple(first, second, third int) bool {
	var possible [3]Mask
	firstSecond, firstThird, secondThird := a.clash(first, second), a.clash(first, third), a.clash(second, third)
	for x := range each(a.options[first]) {
		for y := range each(a.options[second] &^ (bit(x) & firstSecond)) {
			if last := a.left(third, bit(x)|bit(y)) &^ (bit(x)&firstThird | bit(y)&secondThird); last != 0 {
				possible[0] |= bit(x)
				possible[1] |= bit(y)
				possible[2] |= last
			}
		}
	}
	return a.conclude([]int{first, second, third}, possible[:])
}

func (a *alignedSearch) conclude(base []int, possible []Mask) bool {
	step := a.begin(a.technique)
	for i, cell := range base {
		step.Eliminate = a.appendOf(step.Eliminate, cell, ^possible[i])
	}
	if len(step.Eliminate) == 0 {
		return false
	}
	if a.explaining {
		cells := slices.Sorted(slices.Values(slices.Clone(base)))
		names := a.cellNames(cells, "and")
		excluders := mapped(a.common, func(cell int) string { return a.cellName(cell) + " (" + digitNames(a.options[cell], "or") + ")" })
		d := Description{Cells: append(cells, a.common...), Pattern: a.candidatesOf(a.common, anyDigit), Where: "Look at " + names + " together."}
		a.describe(d, "List the ways to fill %s. Cross out those that repeat a digit in cells that see each other, or leave nothing for %s. Not every candidate occurs in the rest.",
			names, series(excluders, "or"))
	}
	return a.emit()
}
