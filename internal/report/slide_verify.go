package report

import (
	"errors"

	"github.com/ninefold/ninefold/slide"
)

// The statuses of moves that fail their check.
const (
	Illegal  Status = "illegal"  // one of them cannot be made
	Unsolved Status = "unsolved" // they do not end at the goal
)

// SlideVerify is the report of "slide verify".
type SlideVerify struct {
	Slide
	Length      int    `json:"length"`       // how many moves could be made
	IllegalMove int    `json:"illegal_move"` // the number of the first that could not, or 0
	End         string `json:"end"`          // the board after the last move; empty unless all were made
}

// NewSlideVerify reports what slide.ParseMoves or slide.Verify returned.
func NewSlideVerify(board slide.Board, moves slide.Moves, err error) SlideVerify {
	r := SlideVerify{Slide: NewSlide(board, err)}
	if illegal, ok := errors.AsType[*slide.MoveError](err); ok {
		r.Status, r.Length, r.IllegalMove = Illegal, illegal.Number-1, illegal.Number
	} else if errors.Is(err, slide.ErrNotSolved) {
		r.Status = Unsolved
	}
	if r.Status == Solved || r.Status == Unsolved {
		end, _ := board.Apply(moves) // they are legal
		r.Length, r.End = len(moves), end.String()
	}
	return r
}
