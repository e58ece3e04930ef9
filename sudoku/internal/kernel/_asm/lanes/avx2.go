package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const wordBytes = 32

// avx2 writes assembly in which a word is one 256-bit register.
type avx2 struct {
	memory, cursor reg.Register
	loops          int
}

func (b *avx2) routine(name, doc string, body func()) {
	build.TEXT(name+"AVX2", build.NOSPLIT, "func(m *[0]byte)")
	build.Doc(name + "AVX2 " + doc)
	b.memory, b.loops = build.Load(build.Param("m"), build.GP64()), 0
	body()
	build.VZEROUPPER()
	build.RET()
}

func (b *avx2) loop(count, stride int, body func()) {
	b.loops++
	label, end := fmt.Sprintf("loop%d", b.loops), build.GP64()
	b.cursor = build.GP64()
	build.MOVQ(b.memory, b.cursor)
	build.LEAQ(operand.Mem{Base: b.memory, Disp: count * stride * wordBytes}, end)
	build.Label(label)
	body()
	build.ADDQ(operand.U32(stride*wordBytes), b.cursor)
	build.CMPQ(b.cursor, end)
	build.JNE(operand.LabelRef(label))
}

func (b *avx2) operand(w word) operand.Op {
	at, inMemory := w.(place)
	switch {
	case !inMemory:
		return w.(operand.Op)
	case at.moving:
		return operand.Mem{Base: b.cursor, Disp: at.slot * wordBytes}
	}
	return operand.Mem{Base: b.memory, Disp: at.slot * wordBytes}
}

func (b *avx2) register(w word) operand.Op {
	if _, inMemory := w.(place); inMemory {
		w = b.hold(w)
	}
	return b.operand(w)
}

func (b *avx2) apply(op operator, x, y word) word {
	// Only x may stay in memory.
	if _, inMemory := y.(place); inMemory && op != opWithout {
		x, y = y, x
	}
	instruction := [...]func(x, y, result operand.Op){opAnd: build.VPAND, opOr: build.VPOR, opXor: build.VPXOR, opWithout: build.VPANDN}[op]
	result := build.YMM()
	instruction(b.operand(x), b.register(y), result)
	return result
}

func (b *avx2) shift(w word, by int) word {
	result := build.YMM()
	if by < 0 {
		build.VPSRLQ(operand.U8(-by), b.register(w), result)
	} else {
		build.VPSLLQ(operand.U8(by), b.register(w), result)
	}
	return result
}

func (b *avx2) hold(w word) word {
	result := build.YMM()
	build.VMOVDQU(b.operand(w), result)
	return result
}

func (b *avx2) set(to, from word) { build.VMOVDQU(b.register(from), b.operand(to)) }
