package sudokucmd

import (
	"path/filepath"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/sudoku"
)

// outputEnding returns the ending of the file that -o names, such as "csv".
func outputEnding(c *console.Console) string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(c.Output), "."))
}

// formatToWrite returns the form in which a command writes new puzzles: none with
// --json, else the one asked for, else the one that the ending of -o names.
func formatToWrite(c *console.Console, asked sudoku.Format) (format sudoku.Format) {
	switch {
	case c.JSON:
		return ""
	case asked != "":
		return asked
	}
	// An ending such as ".txt" names no form, and leaves the choice open.
	_ = format.UnmarshalText([]byte(outputEnding(c)))
	return format
}

// oneWord writes a puzzle without spaces, and with its rules and pencil marks.
func oneWord(g sudoku.Grid) string {
	for _, format := range []sudoku.Format{sudoku.FormatLine, sudoku.FormatTatham, sudoku.FormatCandidates, sudoku.FormatJSON} {
		if text, err := g.Text(format); err == nil && !strings.Contains(text, " ") {
			return text
		}
	}
	return g.String()
}
