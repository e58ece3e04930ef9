package slide

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/slide/internal/board"
)

// Moves has a letter for each move: U, D, L or R, the way in which the tile
// slides. Its length is the number of moves.
type Moves string

// Step is one move of a tile.
type Step struct {
	Move     Moves // its one letter
	Tile     int
	From, To Cell
}

// Steps returns what each move does in turn, starting from this board. It ends
// with a *MoveError if one is illegal.
func (b Board) Steps(moves Moves) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		r := b.replay()
		for i := range len(moves) {
			to := r.blank
			if err := r.slide(moves[i]); err != nil {
				yield(Step{}, err)
				return
			}
			if !yield(Step{moves[i : i+1], r.tiles[to], b.size.cellAt(r.blank), b.size.cellAt(to)}, nil) {
				return
			}
		}
	}
}

// Apply returns the board after some moves. If one is illegal, it returns the
// board before that move and a *MoveError.
func (b Board) Apply(moves Moves) (Board, error) {
	r := b.replay()
	for i := range len(moves) {
		if err := r.slide(moves[i]); err != nil {
			return r.Board, err
		}
	}
	return r.Board, nil
}

// Verify returns nil if the moves take the board to the goal. Otherwise its
// error is a *MoveError for the first illegal move, or wraps ErrNotSolved.
func Verify(b Board, moves Moves, goal Goal) error {
	solved, err := goal.Board(b.size)
	if err != nil {
		return err
	}
	end, err := b.Apply(moves)
	if err != nil {
		return err
	}
	astray := 0
	for cell, tile := range end.tiles {
		if tile != 0 && tile != solved.tiles[cell] {
			astray++
		}
	}
	switch astray {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%w: 1 tile is out of place", ErrNotSolved)
	}
	return fmt.Errorf("%w: %d tiles are out of place", ErrNotSolved, astray)
}

// replay is a private copy of a board on which moves are being made.
type replay struct {
	Board
	blank int
	made  int
}

func (b Board) replay() *replay {
	return &replay{Board: Board{b.size, b.Tiles()}, blank: slices.Index(b.tiles, 0)}
}

// slide makes the move that a letter names.
func (r *replay) slide(letter byte) *MoveError {
	move := strings.IndexByte(board.Letters, letter)
	if move < 0 {
		return &MoveError{r.made + 1, fmt.Sprintf("%q", []byte{letter}), "a move is U, D, L or R"}
	}
	if r.blank < 0 {
		return &MoveError{r.made + 1, string(letter), "the board has no cells"}
	}
	cell, ok := r.size.shape().Mover(r.blank, board.Move(move))
	if !ok {
		side := [...]string{"below", "above", "to the right of", "to the left of"}[move]
		return &MoveError{r.made + 1, string(letter), fmt.Sprintf("there is no tile %s the blank at %v", side, r.size.cellAt(r.blank))}
	}
	r.tiles[r.blank], r.tiles[cell] = r.tiles[cell], 0
	r.blank = cell
	r.made++
	return nil
}
