// Command bands generates the AVX2 twin of propagateGo in package bands, which
// explains the method and the layout.
//
// A register holds two digits, one in each half: three bands and an unused word.
// Unlike its twin, a round treats all digits at once, and so takes a few more
// rounds to get as far.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	registers    = 5
	singleOffset = 32 * registers // of state.single
	pairsOffset  = singleOffset + 16

	eachRow = 1 | 1<<10 | 1<<20

	// The values of type verdict.
	open, solved, dead = 0, 1, 2
)

func main() {
	build.ConstraintExpr("!purego")
	propagate()
	split()
	build.Generate()
}

func propagate() {
	build.TEXT("propagateAVX2", build.NOSPLIT, "func(s *[0]byte) int")
	state := build.Load(build.Param("s"), build.GP64())
	field := func(offset int) operand.Mem { return operand.Mem{Base: state, Disp: offset} }
	places, owned := make(vectors, registers), make(vectors, registers)
	for i := range places {
		places[i], owned[i] = load(field(32*i)), build.AllocLocal(32)
	}
	single := build.YMM()
	build.VBROADCASTI128(field(singleOffset), single)

	build.Label("round")
	var taken vectors
	// Three chains of instructions side by side fill the pipes, and fit the registers.
	for _, group := range [][2]int{{0, 3}, {3, registers}} {
		x := places[group[0]:group[1]]
		x.set(lockStacks(lockBands(applySingles(x, single))))
		own := onlyPlaces(x)
		owned[group[0]:group[1]].set(own)
		taken = vectors{append(own, taken...).fold(build.VPOR)}
	}
	taken = taken.or(taken.otherHalf())
	for i := range places {
		x := places[i : i+1]
		x.set(x.without(taken).or(owned[i : i+1]))
	}
	counts := atLeast(2, places)
	failed := contradictions(places, counts, taken, single)
	build.VPTEST(failed, failed)
	build.JNE(operand.LabelRef("dead"))
	now := counts[0].without(counts[1])
	fresh := now.xor(vectors{single})[0]
	vectors{single}.set(now)
	build.VPTEST(fresh, fresh)
	build.JNE(operand.LabelRef("round"))

	for i, x := range places {
		build.VMOVDQU(x, field(32*i))
	}
	build.VPTEST(counts[1][0], counts[1][0])
	build.JEQ(operand.LabelRef("solved"))
	counts = atLeast(3, places)
	build.VMOVDQU(single.AsX(), field(singleOffset))
	build.VMOVDQU(counts[1].without(counts[2])[0].(reg.VecVirtual).AsX(), field(pairsOffset))
	finish(open)
	build.Label("solved")
	finish(solved)
	build.Label("dead")
	finish(dead)
}

func finish(verdict uint32) {
	result := build.GP64()
	build.MOVQ(operand.U32(verdict), result)
	build.Store(result, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}

// wholeRows widens every row that is not empty to all nine cells.
func wholeRows(x vectors) vectors {
	carries := x.add(constant(0x1FF * eachRow)).and(constant(0x200 * eachRow))
	return carries.sub(carries.right(9))
}

func applySingles(x vectors, single operand.Op) vectors {
	return x.without(wholeRows(x.and(vectors{single})).without(vectors{single}))
}

func lockBands(x vectors) vectors {
	boxes := x.or(x.right(3)).or(x.right(6)).and(constant(7 * eachRow))
	twice := boxes.or(boxes.left(3))
	next := twice.right(10).or(twice.left(20))
	pairs := twice.and(next.right(1)).or(twice.right(1).and(next))
	allowed := pairs.right(11).or(pairs.left(19)).and(constant(7 * eachRow))
	return x.and(allowed.times(constant(0o111)))
}

func lockStacks(x vectors) vectors {
	columns := x.or(x.right(10)).or(x.right(20)).and(constant(0x1FF))
	twice := columns.or(columns.left(9))
	next := twice.nextBand()
	pairs := twice.and(next.right(3)).or(twice.right(3).and(next))
	allowed := pairs.nextBand().right(3).and(constant(0x1FF))
	return x.and(allowed.times(constant(eachRow)))
}

// onlyPlaces keeps the cells that are alone in their row. An empty row borrows
// from the next and spoils the result, but by then the state is dead.
func onlyPlaces(x vectors) vectors {
	return x.without(wholeRows(x.and(x.sub(constant(eachRow)))))
}

// atLeast returns the cells with at least 1, 2, … most candidates.
func atLeast(most int, places vectors) []vectors {
	counts := []vectors{places[:1]}
	for i := 1; i < len(places); i++ {
		counts = merge(most, counts, []vectors{places[i : i+1]})
	}
	var others []vectors
	for _, count := range counts {
		others = append(others, count.otherHalf())
	}
	return merge(most, counts, others)
}

// merge adds two counts that are given as "at least 1", "at least 2", ….
func merge(most int, a, b []vectors) []vectors {
	sum := make([]vectors, min(most, len(a)+len(b)))
	for n := range sum {
		var ways vectors
		for i := range a {
			if j := n - 1 - i; j >= 0 && j < len(b) {
				ways = append(ways, a[i].and(b[j])...)
			}
		}
		for _, alone := range [][]vectors{a, b} {
			if n < len(alone) {
				ways = append(ways, alone[n]...)
			}
		}
		sum[n] = vectors{ways.fold(build.VPOR)}
	}
	return sum
}

// contradictions is not zero if a cell has no candidate, two digits have taken
// one cell, a forced cell shares its row, or a digit has no place in a band.
func contradictions(places vectors, counts []vectors, taken vectors, single operand.Op) operand.Op {
	const cells = 0x1FF * eachRow
	allCells := words(cells, cells, cells, 0, cells, cells, cells, 0)
	lastDigit := places[registers-1:].or(words(0, 0, 0, 0, 1, 1, 1, 1))
	fewest := vectors{append(lastDigit, places[:registers-1]...).fold(plain(build.VPMINUD))}
	homeless := fewest.apply(plain(build.VPCMPEQD), words(0, 0, 0, 1, 0, 0, 0, 1))
	return homeless.or(vectors{single}.without(taken)).or(counts[0].xor(allCells)).or(counts[1].and(taken))[0]
}

// split is the twin of splitGo. In assembly it spares propagate the stall of
// loading a vector that was just stored in pieces.
func split() {
	build.TEXT("splitAVX2", build.NOSPLIT, "func(rest, guess *[0]byte, cell *[4]uint32, digit int)")
	rest, guess := build.Load(build.Param("rest"), build.GP64()), build.Load(build.Param("guess"), build.GP64())
	cell, digit := build.YMM(), build.YMM()
	build.VBROADCASTI128(operand.Mem{Base: build.Load(build.Param("cell"), build.GP64())}, cell)
	build.VMOVQ(build.Load(build.Param("digit"), build.GP64()), digit.AsX())
	build.VPBROADCASTD(digit.AsX(), digit)
	for i := range uint32(registers) {
		at := func(base reg.Register) vectors { return vectors{operand.Mem{Base: base, Disp: 32 * int(i)}} }
		a, b := 2*i, 2*i+1
		tried := vectors{digit}.apply(plain(build.VPCMPEQD), words(a, a, a, a, b, b, b, b)).and(vectors{cell})
		at(guess).set(at(rest).without(tried.xor(vectors{cell})))
		at(rest).set(at(rest).without(tried))
	}
	single, forced := build.XMM(), build.XMM()
	build.VPOR(operand.Mem{Base: rest, Disp: singleOffset}, cell.AsX(), single)
	build.VMOVDQU(single, operand.Mem{Base: guess, Disp: singleOffset})
	build.VPAND(operand.Mem{Base: rest, Disp: pairsOffset}, cell.AsX(), forced)
	build.VPOR(operand.Mem{Base: rest, Disp: singleOffset}, forced, single)
	build.VMOVDQU(single, operand.Mem{Base: rest, Disp: singleOffset})
	build.VZEROUPPER()
	build.RET()
}
