package report

import "github.com/ninefold/ninefold/sudoku"

// SudokuRating is a puzzle's difficulty. See sudoku.Rating for the fields.
type SudokuRating struct {
	Rating     float64            `json:"rating"`
	Level      sudoku.Level       `json:"level"`
	Hardest    sudoku.Technique   `json:"hardest"`
	Techniques []sudoku.Technique `json:"techniques"`
	Standard   bool               `json:"standard"`
	LowerBound bool               `json:"lower_bound"`
}

func newSudokuRating(r sudoku.Rating) SudokuRating {
	return SudokuRating{
		Rating: r.Value, Level: r.Level, Hardest: r.Hardest, Techniques: list(r.Techniques),
		Standard: r.Standard, LowerBound: r.LowerBound,
	}
}

// SudokuRate is the report of "sudoku rate".
type SudokuRate struct {
	Sudoku
	SudokuRating
}

// NewSudokuRate reports what sudoku.Rate returned.
func NewSudokuRate(puzzle sudoku.Grid, r sudoku.Rating, err error) SudokuRate {
	return SudokuRate{NewSudoku(puzzle, err), newSudokuRating(r)}
}
