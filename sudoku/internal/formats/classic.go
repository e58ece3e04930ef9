package formats

import (
	"encoding/binary"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// Nearly every record is 81 digits and dots. These are checked eight bytes at a
// time, and become a puzzle without an allocation of their own: as a slice of
// the input, or, if 0 is the blank, of a block that many puzzles share.

const (
	classicSize  = 9
	classicCells = classicSize * classicSize

	ones  = 0x0101010101010101
	highs = 0x80 * ones
)

// atLeast sets the high bit of each ASCII byte of a word that is at least b.
func atLeast(word, b uint64) uint64 { return word + (0x80-b)*ones }

// digitsAndDots sets the high bit of each byte that is a digit or a dot. A byte
// outside ASCII never passes, though it may spoil the verdict on its neighbour.
func digitsAndDots(word uint64) uint64 {
	return (atLeast(word, '.') ^ atLeast(word, '/') ^ atLeast(word, '0') ^ atLeast(word, '9'+1)) &^ word & highs
}

// classicCellsOf returns 81 characters in line form, or "" if they are not all
// digits and dots.
func (d *decoder) classicCellsOf(text string) string {
	text = text[:classicCells]
	// The characters from '.' to '9' are the dot, the slash and the digits.
	tooHigh, highEnough := uint64(0), uint64(highs)
	check := func(word uint64) {
		tooHigh |= word | atLeast(word, '9'+1)
		highEnough &= atLeast(word, '.')
	}
	for rest := text; len(rest) >= 40; rest = rest[40:] {
		check(textin.Word(rest))
		check(textin.Word(rest[8:]))
		check(textin.Word(rest[16:]))
		check(textin.Word(rest[24:]))
		check(textin.Word(rest[32:]))
	}
	check(textin.Word(text[classicCells-8:]))
	if highEnough&^tooHigh != highs || strings.IndexByte(text, '/') >= 0 {
		return ""
	}
	if strings.IndexByte(text, '0') < 0 {
		return text
	}
	var cells [classicCells]byte
	for i := 0; i <= classicCells-8; i += 8 {
		binary.LittleEndian.PutUint64(cells[i:i+8], zerosToDots(textin.Word(text[i:i+8])))
	}
	cells[classicCells-1] = board.Symbols[board.DigitOf(text[classicCells-1])]
	return d.store(cells[:])
}

func zerosToDots(word uint64) uint64 {
	zeros := (atLeast(word, '0') ^ atLeast(word, '1')) & highs
	return word - zeros>>6 // '.' is '0' less 2
}

// store returns text as a string cut from a larger allocation.
func (d *decoder) store(text []byte) string {
	if size := d.strings.Cap(); size-d.strings.Len() < len(text) {
		d.strings.Reset()
		d.strings.Grow(max(len(text), min(4*size, 32<<10)))
	}
	d.strings.Write(text)
	return d.strings.String()[d.strings.Len()-len(text):]
}

// classic reads the 81 characters at an offset, if they are digits and dots.
func (d *decoder) classic(r *reading, text string, start int) bool {
	run := text[start : start+classicCells]
	cells := d.classicCellsOf(run)
	if cells == "" {
		return false
	}
	if d.rulesBySize[classicSize] == nil {
		d.rulesBySize[classicSize] = board.Classic()
	}
	r.puzzle.Rules, r.puzzle.Cells = d.rulesBySize[classicSize], cells
	r.start, r.end, r.blank = start, start+classicCells, '.'
	if cells != run {
		r.blank = '0'
	}
	d.lineSize = classicSize
	return true
}

// takesClassic reports whether 81 digits mean a classic puzzle.
func (d *decoder) takesClassic(stated *board.Spec) bool {
	return stated == nil && d.opts.Alphabet <= FromOne && isEmptySpec(&d.opts.Rules)
}
