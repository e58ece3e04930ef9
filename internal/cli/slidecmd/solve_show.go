package slidecmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/slide"
)

// mostShownSide keeps --show to boards that fit a terminal.
const mostShownSide = 20

// drawSteps draws the board at the start and after each move.
func (s *solver) drawSteps(ctx context.Context, a answer) error {
	board, number := a.Board, 0
	fmt.Fprintf(s.c.Out, "\nstart\n%s", drawBoard(board, 0, s.c.Style))
	for step, err := range a.Board.Steps(a.Moves) {
		if err == nil {
			board, err = board.Apply(step.Move)
		}
		if err != nil {
			return err
		}
		number++
		way := map[slide.Moves]string{"U": "up", "D": "down", "L": "left", "R": "right"}[step.Move]
		fmt.Fprintf(s.c.Out, "\nmove %d: tile %d %s\n%s", number, step.Tile, way, drawBoard(board, step.Tile, s.c.Style))
	}
	fmt.Fprintln(s.c.Out)
	return ctx.Err()
}

// drawBoard returns a board in rows. On a terminal it has a frame, and the tile
// that has just moved stands out.
func drawBoard(b slide.Board, moved int, style console.Style) string {
	cols, tiles := b.Size().Cols, b.Tiles()
	width := len(strconv.Itoa(len(tiles) - 1))
	blank, left, right, top, bottom := "0", "", "", "", ""
	if style.Terminal {
		rule := strings.Repeat("─", cols*(width+1)+1)
		blank, left, right, top, bottom = "", "│ ", " │", "┌"+rule+"┐\n", "└"+rule+"┘\n"
	}
	var text strings.Builder
	text.WriteString(top)
	cells := make([]string, cols)
	for i, tile := range tiles {
		switch col := i % cols; tile {
		case 0:
			cells[col] = fmt.Sprintf("%*s", width, blank)
		case moved:
			cells[col] = style.Paint(fmt.Sprintf("%*d", width, tile), console.Bold, console.Cyan)
		default:
			cells[col] = fmt.Sprintf("%*d", width, tile)
		}
		if i%cols == cols-1 {
			text.WriteString(left + strings.Join(cells, " ") + right + "\n")
		}
	}
	return text.String() + bottom
}
