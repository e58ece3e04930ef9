package logic

import "github.com/ninefold/ninefold/sudoku/internal/board"

// Technique is a row of the rating scale.
type Technique struct {
	Name   string
	Title  string // for people
	Rating Rating // of its easiest instance
	Most   Rating // of its hardest instance; 0 if all rate alike

	// find searches for it. A row without one is searched for by the row above,
	// so that the easiest instance of either wins.
	find func(*Solver, *Technique) bool
	size int // of the pattern, where one function finds several
	only scope
	// lemma, if not 0, lets dynamic chains use the technique. They try those with
	// the lowest number first.
	lemma int
}

// Techniques lists every technique in the order in which they are tried. The
// least ratings never fall along the list. It must not be changed by callers.
var Techniques = [...]Technique{
	{Name: "full-house", Title: "Full house", Rating: 10, find: findFullHouse},
	{Name: "cage-remainder", Title: "Cage remainder", Rating: 11, find: findCageRemainder, only: killers},
	{Name: "hidden-single", Title: "Hidden single", Rating: HiddenInBox, Most: HiddenInLine, find: findHiddenSingle},
	{Name: "direct-pointing", Title: "Direct pointing", Rating: 17, find: findDirectPointing},
	{Name: "direct-claiming", Title: "Direct claiming", Rating: 19, find: findDirectClaiming},
	{Name: "direct-hidden-pair", Title: "Direct hidden pair", Rating: 20, find: findDirectHiddenSet, size: 2},
	{Name: "naked-single", Title: "Naked single", Rating: 23, find: findNakedSingle},
	{Name: "cage-combinations", Title: "Cage combinations", Rating: 24, find: findCageCombinations, only: killers, lemma: 1},
	{Name: "rule-of-45", Title: "Rule of 45", Rating: 25, find: findUnitRemainder, only: killers},
	{Name: "direct-hidden-triple", Title: "Direct hidden triple", Rating: 25, find: findDirectHiddenSet, size: 3},
	{Name: "pointing", Title: "Pointing", Rating: 26, find: findPointing, lemma: 2},
	{Name: "claiming", Title: "Claiming", Rating: 28, find: findClaiming, lemma: 2},
	{Name: "common-peer", Title: "Common peer", Rating: 29, find: findCommonPeer, only: variants, lemma: 2},
	{Name: "cage-digit", Title: "Cage digit", Rating: 29, find: findCageDigit, only: killers, lemma: 6},
	{Name: "naked-pair", Title: "Naked pair", Rating: 30, find: findNakedSet, size: 2, lemma: 4},
	{Name: "x-wing", Title: "X-wing", Rating: 32, find: findFish, size: 2, lemma: 5},
	{Name: "hidden-pair", Title: "Hidden pair", Rating: 34, find: findHiddenSet, size: 2, lemma: 3},
	{Name: "rule-of-45-combinations", Title: "Rule of 45 with combinations", Rating: 35, find: findUnitCombinations, size: 5, only: killers, lemma: 6},
	{Name: "naked-triple", Title: "Naked triple", Rating: 36, find: findNakedSet, size: 3},
	{Name: "swordfish", Title: "Swordfish", Rating: 38, find: findFish, size: 3},
	{Name: "hidden-triple", Title: "Hidden triple", Rating: 40, find: findHiddenSet, size: 3},
	{Name: "xy-wing", Title: "XY-wing", Rating: 42, find: findWing, size: 2},
	{Name: "xyz-wing", Title: "XYZ-wing", Rating: 44, find: findWing, size: 3},
	{Name: "unique-rectangle", Title: "Unique rectangle", Rating: 45, Most: 48, find: findUniqueLoop},
	{Name: uniqueLoop, Title: "Unique loop", Rating: 46, Most: 53},
	{Name: "naked-quad", Title: "Naked quad", Rating: 50, find: findNakedSet, size: 4},
	{Name: "jellyfish", Title: "Jellyfish", Rating: 52, find: findFish, size: 4},
	{Name: "hidden-quad", Title: "Hidden quad", Rating: 54, find: findHiddenSet, size: 4},
	{Name: "bug", Title: "Bivalue universal grave", Rating: 56, Most: 62, find: findGrave},
	{Name: "aligned-pair-exclusion", Title: "Aligned pair exclusion", Rating: 62, find: findAlignedPair},
	{Name: xCycle, Title: "X-cycle", Rating: 65, Most: NoCeiling, find: findChain},
	{Name: yCycle, Title: "Y-cycle", Rating: 65, Most: NoCeiling},
	{Name: xChain, Title: "X-chain", Rating: 66, Most: NoCeiling},
	{Name: mixedCycle, Title: "Mixed cycle", Rating: 70, Most: NoCeiling},
	{Name: mixedChain, Title: "Forcing chain", Rating: 70, Most: NoCeiling},
	{Name: "aligned-triple-exclusion", Title: "Aligned triple exclusion", Rating: 75, find: findAlignedTriple},
	{Name: nishio, Title: "Nishio", Rating: 75, Most: NoCeiling, find: findNishio},
	{Name: cellChains, Title: "Cell forcing chains", Rating: 80, Most: NoCeiling, find: findMultipleChains},
	{Name: regionChains, Title: "Region forcing chains", Rating: 80, Most: NoCeiling},
	{Name: dynamicChains, Title: "Dynamic forcing chains", Rating: 85, Most: NoCeiling, find: findDynamicChains},
	{Name: dynamicChainsPlus, Title: "Dynamic forcing chains with patterns", Rating: 90, Most: NoCeiling, find: findDynamicChains, size: 1},
	{Name: nestedChains, Title: "Nested forcing chains", Rating: 95, Most: NoCeiling, find: findNestedChains},
}

// scope says under which rules a technique is tried.
type scope uint8

const (
	everywhere scope = iota
	variants         // any rule beyond rows, columns and boxes
	killers
)

// AppliesTo reports whether the technique is tried under the given rules.
func (t *Technique) AppliesTo(rules *board.Rules) bool {
	switch t.only {
	case variants:
		return !rules.Plain()
	case killers:
		return len(rules.Cages) > 0
	}
	return true
}

// Lookup returns the place in Techniques of the technique with a name.
func Lookup(name string) (index int, ok bool) {
	for i := range Techniques {
		if Techniques[i].Name == name {
			return i, true
		}
	}
	return 0, false
}

// Set is a set of techniques, each known by its place in Techniques.
type Set uint64

// Has reports whether a technique is in the set.
func (s Set) Has(index int) bool { return s>>index&1 != 0 }
