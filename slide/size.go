package slide

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/slide/internal/board"
)

// MaxSide is the greatest number of rows or columns that a board may have.
const MaxSide = 200

// Size is the shape of a board.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

// ParseSize reads rows × columns, such as "3x4", or the side of a square.
func ParseSize(text string) (Size, error) {
	rowsText, colsText, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !found {
		colsText = rowsText
	}
	rows, rowsErr := strconv.Atoi(strings.TrimSpace(rowsText))
	cols, colsErr := strconv.Atoi(strings.TrimSpace(colsText))
	if rowsErr != nil || colsErr != nil {
		return Size{}, fmt.Errorf("%.20q is not a size: write rows x columns, such as 4x4", text)
	}
	size := Size{rows, cols}
	if err := size.shape().Check(); err != nil {
		return Size{}, err
	}
	return size, nil
}

// String returns rows × columns, such as "3x4".
func (s Size) String() string { return s.shape().String() }

func (s Size) shape() board.Shape { return board.Shape(s) }

// Cell is a place on a board. Rows and columns are counted from 1.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// String names the cell, such as "r1c1".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row, c.Col) }

func (s Size) cellAt(index int) Cell { return Cell{Row: index/s.Cols + 1, Col: index%s.Cols + 1} }
