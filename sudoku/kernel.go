package sudoku

import "github.com/ninefold/ninefold/sudoku/internal/kernel/lanes"

// Kernel names the code that solves classic puzzles on this machine, for logs
// and bug reports: "avx2", or "go" on other CPUs and with the purego build tag.
// Every kernel gives the same results.
func Kernel() string { return lanes.Name() }
