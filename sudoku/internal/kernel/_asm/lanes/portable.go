package main

import (
	"bytes"
	"fmt"
)

// portable writes Go that takes a word 64 lanes at a time.
type portable struct {
	bytes.Buffer
	variables int
}

func (b *portable) linef(format string, args ...any) { fmt.Fprintf(b, format+"\n", args...) }

func (b *portable) routine(name, doc string, body func()) {
	b.variables = 0
	b.linef("\n// %sGo %s\nfunc %[1]sGo(m *memory) {\nfor part := range parts {", name, doc)
	b.linef("w := m.part(part)")
	body()
	b.linef("}\n}")
}

func (b *portable) loop(count, stride int, body func()) {
	b.linef("for i := 0; i < %d; i += %d {", count*stride*parts, stride*parts)
	body()
	b.linef("}")
}

func (b *portable) expression(w word) string {
	at, inMemory := w.(place)
	switch {
	case !inMemory:
		return w.(string)
	case at.moving:
		return fmt.Sprintf("w[i+%d]", at.slot*parts)
	}
	return fmt.Sprintf("w[%d]", at.slot*parts)
}

func (b *portable) define(format string, args ...any) word {
	b.variables++
	name := fmt.Sprintf("v%d", b.variables)
	b.linef(name+" := "+format, args...)
	return name
}

func (b *portable) apply(op operator, x, y word) word {
	symbol := [...]string{opAnd: "&", opOr: "|", opXor: "^", opWithout: "&^"}[op]
	return b.define("%s %s %s", b.expression(x), symbol, b.expression(y))
}

func (b *portable) shift(w word, by int) word {
	if by < 0 {
		return b.define("%s >> %d", b.expression(w), -by)
	}
	return b.define("%s << %d", b.expression(w), by)
}

func (b *portable) hold(w word) word { return b.define("%s", b.expression(w)) }

func (b *portable) set(to, from word) { b.linef("%s = %s", b.expression(to), b.expression(from)) }
