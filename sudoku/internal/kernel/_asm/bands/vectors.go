package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// vectors are operands that go through the same instructions in step. As a
// second operand, a list of one serves them all.
type vectors []operand.Op

type instruction func(second, first, result operand.Op)

func load(from operand.Op) operand.Op {
	result := build.YMM()
	build.VMOVDQU(from, result)
	return result
}

var declared = map[[8]uint32]operand.Mem{}

// words returns a constant with the given eight words.
func words(values ...uint32) vectors {
	key := [8]uint32(values)
	if _, known := declared[key]; !known {
		declared[key] = build.GLOBL(fmt.Sprintf("constant%d", len(declared)), build.RODATA|build.NOPTR)
		for i, value := range values {
			build.DATA(4*i, operand.U32(value))
		}
	}
	return vectors{declared[key]}
}

func constant(v uint32) vectors { return words(v, v, v, v, v, v, v, v) }

func (v vectors) at(i int) operand.Op { return v[i%len(v)] }

func (v vectors) apply(op instruction, second vectors) vectors {
	results := make(vectors, max(len(v), len(second)))
	for i := range results {
		results[i] = build.YMM()
		op(second.at(i), v.at(i), results[i])
	}
	return results
}

func (v vectors) fold(op instruction) operand.Op {
	if len(v) == 1 {
		return v[0]
	}
	half := len(v) / 2
	return vectors{v[:half].fold(op)}.apply(op, vectors{v[half:].fold(op)})[0]
}

func (v vectors) set(from vectors) {
	for i := range v {
		build.VMOVDQU(from[i], v[i])
	}
}

func (v vectors) and(w vectors) vectors     { return v.apply(build.VPAND, w) }
func (v vectors) or(w vectors) vectors      { return v.apply(build.VPOR, w) }
func (v vectors) xor(w vectors) vectors     { return v.apply(build.VPXOR, w) }
func (v vectors) without(w vectors) vectors { return w.apply(build.VPANDN, v) }

func (v vectors) add(w vectors) vectors   { return v.apply(plain(build.VPADDD), w) }
func (v vectors) sub(w vectors) vectors   { return v.apply(plain(build.VPSUBD), w) }
func (v vectors) times(w vectors) vectors { return v.apply(plain(build.VPMULLD), w) }

func (v vectors) left(n uint8) vectors  { return v.apply(plain(build.VPSLLD), vectors{operand.U8(n)}) }
func (v vectors) right(n uint8) vectors { return v.apply(plain(build.VPSRLD), vectors{operand.U8(n)}) }

// nextBand gives each band the word of the band after it.
func (v vectors) nextBand() vectors {
	return v.apply(plain(build.VPSHUFD), vectors{operand.U8(0b11_00_10_01)})
}

func (v vectors) otherHalf() vectors {
	swap := func(second, first, result operand.Op) { build.VPERM2I128(operand.U8(1), second, first, result) }
	return v.apply(swap, v)
}

// plain is an instruction without the mask operand that it has in AVX-512.
func plain(op func(...operand.Op)) instruction {
	return func(second, first, result operand.Op) { op(second, first, result) }
}
