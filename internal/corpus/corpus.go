// Package corpus gives tests the public puzzle sets, which are not part of the
// project. They are read from the folder that NINEFOLD_CORPUS names.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns where a file of the corpus is, such as "sudoku/17clue.txt". It
// skips the test if there is no corpus, and in short mode.
func Path(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("NINEFOLD_CORPUS")
	if root == "" {
		t.Skip("NINEFOLD_CORPUS is not set, so the public sets are not checked")
	}
	if testing.Short() {
		t.Skip("the public sets are not checked in short mode")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// Fields returns the words of each line of a file of the corpus, leaving out
// empty lines and comments.
func Fields(t testing.TB, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	var lines [][]string
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) > 0 && words[0][0] != '#' {
			lines = append(lines, words)
		}
	}
	if len(lines) == 0 {
		t.Fatalf("%s is empty", name)
	}
	return lines
}
