package report

import "github.com/ninefold/ninefold/slide"

// The statuses of a scrambled board, and of a layer of a census.
const (
	Solvable Status = "solvable"
	Counted  Status = "counted"
)

// SlideBoard is the report of "slide scramble" and "slide convert".
type SlideBoard struct {
	Slide
	slide.Size
	Tiles []int `json:"tiles"` // in reading order, with 0 for the blank
}

// NewSlideBoard reports a board, or the error that stands in its place. The status
// is that of a sound board.
func NewSlideBoard(board slide.Board, status Status, err error) SlideBoard {
	r := SlideBoard{NewSlide(board, err), board.Size(), list(board.Tiles())}
	if err == nil {
		r.Status = status
	}
	return r
}

// SlideCensus is one line of the report of "slide census".
type SlideCensus struct {
	Status   Status `json:"status"`
	Distance int    `json:"distance"`
	Count    int64  `json:"count"`
}
