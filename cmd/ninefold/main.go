// Command ninefold solves, explains and makes Sudoku and sliding-tile puzzles.
// Run "ninefold --help" for its commands.
package main

import (
	"os"

	"github.com/ninefold/ninefold/internal/cli"
)

func main() { os.Exit(cli.Main()) }
