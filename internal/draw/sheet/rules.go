package sheet

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// A variant is a rule that a reader must be told of.
type variant struct {
	name, rule string
	applies    func(sudoku.Rules) bool
}

func variants() []variant {
	return []variant{
		{"Diagonal", "Each shaded diagonal also holds every digit once.",
			func(r sudoku.Rules) bool { return r.Diagonal }},
		{"Jigsaw", "The outlined regions take the place of the boxes.",
			func(r sudoku.Rules) bool { return r.Regions != nil }},
		{"Killer", "The digits in a dashed cage all differ, and add up to the number in its corner.",
			func(r sudoku.Rules) bool { return r.Cages != nil }},
	}
}

// variantsOf names the variants whose rules a puzzle has.
func variantsOf(rules sudoku.Rules) []string {
	var names []string
	for _, v := range variants() {
		if v.applies(rules) {
			names = append(names, v.name)
		}
	}
	return names
}

// howToPlay returns a paragraph for each rule that a puzzle of the book has.
func (b Book) howToPlay() []string {
	somePuzzle := func(has func(sudoku.Rules) bool) bool {
		return slices.ContainsFunc(b.Entries, func(e Entry) bool { return e.Puzzle != nil && has(e.Puzzle.Rules()) })
	}
	paragraphs := []string{"Fill the grid so that every row, every column and every outlined box holds each digit once."}
	if somePuzzle(func(r sudoku.Rules) bool { return r.Size != 9 }) {
		paragraphs = append(paragraphs, "A grid uses as many digits as it has rows, counting from 1.")
	}
	if somePuzzle(func(r sudoku.Rules) bool { return r.Size > 9 && r.Cages == nil }) {
		paragraphs[len(paragraphs)-1] += " After 9 come the letters A, B, C and so on."
	}
	for _, v := range variants() {
		if somePuzzle(v.applies) {
			paragraphs = append(paragraphs, v.name+": "+v.rule)
		}
	}
	return paragraphs
}
