package formats

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
)

// The names that columns and keys go by, the likeliest first.
var (
	puzzleNames = []string{
		"puzzle", "quizzes", "quiz", "question", "puzzles", "questions", "sudoku", "board", "grid", "givens", "problem",
		"mission", "unsolved", "initial", "input", "clues", "cells",
	}
	solutionNames = []string{"solution", "solutions", "answer", "answers", "solved", "attempt", "output", "target"}
	labelNames    = []string{"label", "name", "title", "id", "source"}
)

// plainName makes "Box_Rows " and "boxRows" the same.
func plainName(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return name
	}
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}, strings.ToLower(textin.LineOf(name).Text))
}

// rank returns the place of a name among known ones, or -1.
func rank(name string, known []string) int { return slices.Index(known, plainName(name)) }

// isSolutionName also takes names such as "solution_grid".
func isSolutionName(name string) bool {
	name = plainName(name)
	rest, ok := strings.CutPrefix(name, "solution")
	if !ok {
		rest, ok = strings.CutPrefix(name, "solved")
	}
	return slices.Contains(solutionNames, name) || ok && (rest == "grid" || rest == "board" || rest == "string")
}

// bestNamed returns which of some names ranks first, or -1.
func bestNamed(names, known []string, allowed func(i int) bool) int {
	best := -1
	for i, name := range names {
		if r := rank(name, known); r >= 0 && allowed(i) && (best < 0 || r < rank(names[best], known)) {
			best = i
		}
	}
	return best
}

// freshName returns the name of an added solution, which is none of those taken.
func freshName(taken []string) string {
	name := "solution"
	for next := "solved"; slices.ContainsFunc(taken, func(t string) bool { return plainName(t) == plainName(name) }); next += "_again" {
		name = next
	}
	return name
}
