package logic

// If n cells of a unit have only n digits between them, they use those digits up,
// and the rest of the unit loses them: a naked set. If n digits have only n places
// between them, they fill those cells, which lose their other digits: a hidden set.
// A direct hidden set at once leaves a hidden single in its unit, and places it.
//
// Both, and fish as well, are one search: choose n masks whose union has n members.

import (
	"fmt"

	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// tightSets is a search for masks that have only size members between them.
type tightSets struct {
	masks []Mask
	size  int
}

// each calls visit, until it returns true, for every way to choose size masks from
// those allowed. Masks with fewer than two members are singles, and left out.
func (t tightSets) each(allowed Mask, visit func(chosen, union Mask) bool) bool {
	allowed = t.narrow(allowed)
	return count(allowed) >= t.size && t.extend(allowed, t.size, 0, 0, visit)
}

func (t tightSets) narrow(allowed Mask) Mask {
	for i := range each(allowed) {
		if uint(count(t.masks[i])-2) > uint(t.size-2) {
			allowed &^= bit(i)
		}
	}
	return allowed
}

// extend chooses more masks, given those chosen so far and their union.
func (t tightSets) extend(allowed Mask, more int, chosen, union Mask, visit func(chosen, union Mask) bool) bool {
	if more == 0 {
		return count(union) == t.size && visit(chosen, union)
	}
	for ; count(allowed) >= more; allowed &= allowed - 1 {
		i := lowest(allowed)
		if wider := union | t.masks[i]; count(wider) <= t.size && t.extend(allowed&^bit(i), more-1, chosen|bit(i), wider, visit) {
			return true
		}
	}
	return false
}

// digitsByPlace fills a buffer with the candidates of each cell of a unit.
func (p *position) digitsByPlace(unit int, buffer *[board.MaxSize]Mask) []Mask {
	for place, cell := range p.cellsOf(unit) {
		buffer[place] = p.options[cell]
	}
	return buffer[:p.size]
}

func unionOf(masks []Mask, chosen Mask) (union Mask) {
	for i := range each(chosen) {
		union |= masks[i]
	}
	return union
}

// mayHaveSet reports whether a unit is worth searching for a technique's sets.
func (s *Solver) mayHaveSet(t *Technique, unit int) bool {
	return s.changed(unit) && count(s.empty[unit]) > t.size
}

func findNakedSet(s *Solver, t *Technique) bool {
	var buffer [board.MaxSize]Mask
	for _, unit := range s.scan {
		use := func(places, digits Mask) bool { return s.emitNakedSet(t, unit, places, digits) }
		if s.mayHaveSet(t, unit) && (tightSets{s.digitsByPlace(unit, &buffer), t.size}).each(s.empty[unit], use) {
			return true
		}
	}
	return false
}

func (s *Solver) emitNakedSet(t *Technique, unit int, places, digits Mask) bool {
	others := unionOf(s.places(unit), digits) &^ places
	if others == 0 {
		return false
	}
	step := s.begin(t)
	step.Eliminate = s.appendIn(step.Eliminate, unit, others, digits)
	for place := range each(places) {
		step.need(s.cellsOf(unit)[place], ^digits)
	}
	if s.explaining {
		d := s.setPattern(unit, places, digits)
		s.describe(d, "In %s, %s can hold only %s, and need them all.", s.unitName(unit), s.cellNames(d.Cells, "and"), digitNames(digits, "and"))
	}
	return s.emit()
}

func findHiddenSet(s *Solver, t *Technique) bool {
	return s.findHidden(t, (*Solver).emitHiddenSet)
}

func findDirectHiddenSet(s *Solver, t *Technique) bool {
	return s.findHidden(t, (*Solver).emitDirectHiddenSet)
}

func (s *Solver) findHidden(t *Technique, emit func(s *Solver, t *Technique, unit int, places, digits Mask) bool) bool {
	for _, unit := range s.scan {
		use := func(digits, places Mask) bool { return emit(s, t, unit, places, digits) }
		if s.mayHaveSet(t, unit) && (tightSets{s.places(unit), t.size}).each(s.missing[unit], use) {
			return true
		}
	}
	return false
}

func (s *Solver) emitHiddenSet(t *Technique, unit int, places, digits Mask) bool {
	step := s.begin(t)
	if step.Eliminate = s.appendIn(step.Eliminate, unit, places, ^digits); len(step.Eliminate) == 0 {
		return false
	}
	for digit := range each(digits) {
		step.need(s.group(unit, digit), ^places)
	}
	if s.explaining {
		s.describe(s.setPattern(unit, places, digits), "%s.", s.hiddenArgument(unit, places, digits))
	}
	return s.emit()
}

func (s *Solver) emitDirectHiddenSet(t *Technique, unit int, places, digits Mask) bool {
	for digit := range each(s.missing[unit] &^ digits) {
		own := s.places(unit)[digit]
		if !several(own) || !single(own&^places) {
			continue
		}
		s.beginPlacing(t, s.member(s.group(unit, digit), lowest(own&^places)))
		if s.explaining {
			s.describe(s.setPattern(unit, places, digits), "%s. That leaves one place for %d.", s.hiddenArgument(unit, places, digits), digit+1)
		}
		if s.emit() {
			return true
		}
	}
	return false
}

func (s *Solver) setPattern(unit int, places, digits Mask) Description {
	cells := s.cellsAt(unit, places)
	return Description{Cells: cells, Pattern: s.candidatesOf(cells, digits), Units: []int{unit}}
}

func (s *Solver) hiddenArgument(unit int, places, digits Mask) string {
	return fmt.Sprintf("In %s, %s can go only in %s, and fill them", s.unitName(unit), digitNames(digits, "and"), s.cellNames(s.cellsAt(unit, places), "and"))
}
