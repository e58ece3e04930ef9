package main

// A word has one bit for each lane. It is a place in the engine's memory, or a
// value that a back end holds in a register.
type word any

// place is a word of memory. Used as an operand, it is read at that moment.
type place struct {
	slot   int
	moving bool // the cursor of the enclosing loop is added to slot
}

func (p place) plus(slots int) place { return place{p.slot + slots, p.moving} }

// moved returns the place that follows the loop's cursor.
func (p place) moved() place { return place{p.slot, true} }

type operator int

const (
	opAnd operator = iota
	opOr
	opXor
	opWithout // a &^ b
)

// backend turns a program into code for one kind of machine.
type backend interface {
	routine(name, doc string, body func())
	// loop runs body count times, while the cursor goes from 0 in steps of stride.
	loop(count, stride int, body func())
	apply(op operator, a, b word) word
	// shift moves bits to higher lanes, or to lower ones if by is negative.
	shift(a word, by int) word
	// hold copies a word to a new register, which set may change.
	hold(a word) word
	// set assigns to a place or to a result of hold.
	set(to, from word)
}

// program is the notation in which the routines are written once for all back
// ends. No routine may keep more than 16 values at a time.
type program struct{ backend }

func (p program) fold(op operator, words []word) word {
	result := words[0]
	for _, w := range words[1:] {
		result = p.apply(op, result, w)
	}
	return result
}

func (p program) and(words ...word) word { return p.fold(opAnd, words) }
func (p program) or(words ...word) word  { return p.fold(opOr, words) }
func (p program) xor(a, b word) word     { return p.apply(opXor, a, b) }
func (p program) without(a, b word) word { return p.apply(opWithout, a, b) }
func (p program) not(a word) word        { return p.xor(a, allLanes) }

// include adds lanes to a place or a held word, and exclude takes them out.
func (p program) include(in, lanes word) { p.set(in, p.or(lanes, in)) }
func (p program) exclude(in, lanes word) { p.set(in, p.without(in, lanes)) }

// choose returns yes in the given lanes and no in the others.
func (p program) choose(lanes, yes, no word) word {
	return p.or(p.and(lanes, yes), p.without(no, lanes))
}

// atLeast returns the lanes in which at least 1, 2, … most of the words are set.
func (p program) atLeast(most int, words []word) []word {
	var counts []word
	for _, w := range words {
		if _, inMemory := w.(place); inMemory {
			w = p.hold(w)
		}
		known := len(counts)
		if known == 0 {
			counts = append(counts, w)
			continue
		}
		if known < most {
			counts = append(counts, p.and(counts[known-1], w))
		}
		for n := known - 1; n > 0; n-- {
			counts[n] = p.or(counts[n], p.and(counts[n-1], w))
		}
		counts[0] = p.or(counts[0], w)
	}
	return counts
}

// number is a binary number in each lane, lowest bit first.
type number []word

// add returns the lowest bits of a + b + carry. The carry may be nil.
func (p program) add(bits int, a, b number, carry word) number {
	sum := make(number, bits)
	for i := range sum {
		var terms []word
		for _, n := range []number{a, b} {
			if i < len(n) {
				terms = append(terms, n[i])
			}
		}
		if carry != nil {
			terms = append(terms, carry)
		}
		sum[i], carry = p.addBits(terms, i < bits-1)
	}
	return sum
}

func (p program) addBits(terms []word, wantCarry bool) (sum, carry word) {
	if len(terms) == 1 || !wantCarry {
		return p.fold(opXor, terms), nil
	}
	sum, carry = p.xor(terms[0], terms[1]), p.and(terms[0], terms[1])
	if len(terms) == 3 {
		sum, carry = p.xor(sum, terms[2]), p.or(carry, p.and(sum, terms[2]))
	}
	return sum, carry
}

func (p program) setNumber(to, from number) {
	for i, bit := range from {
		p.set(to[i], bit)
	}
}

// wordsOf lists n words.
func wordsOf[W word](n int, at func(i int) W) []word {
	words := make([]word, n)
	for i := range words {
		words[i] = at(i)
	}
	return words
}
