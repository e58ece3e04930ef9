package report

// SudokuPrint is the report of "sudoku print" on one puzzle.
type SudokuPrint struct {
	Sudoku
	Number int `json:"number"` // which it has in the book
}
