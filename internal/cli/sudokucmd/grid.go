package sudokucmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/sudoku"
)

// A grid with boxes alone has lines only around them. A jigsaw or a killer has
// room for a line on every side of a cell. Heavy lines bound regions, light lines
// bound cages, and a heavy line is dashed where a cage goes on across it. A
// cage's sum stands in the line above its first cell.

// drawGrid draws a puzzle filled in from a solution, or as it is if the solution
// is the puzzle itself. The text ends with a newline.
func drawGrid(puzzle, solution sudoku.Grid, style console.Style) string {
	return drawMarkedGrid(puzzle, solution, nil, style)
}

// drawMarkedGrid is drawGrid with some cells made to stand out.
func drawMarkedGrid(puzzle, filled sudoku.Grid, marked []sudoku.Cell, style console.Style) string {
	d := gridDrawing{puzzle: puzzle, filled: filled, marked: marked, style: style, rules: puzzle.Rules(), cageOf: map[sudoku.Cell]*sudoku.Cage{}}
	d.bracketGivens = !style.Colour && filled.Clues() > puzzle.Clues()
	d.latticed = d.rules.Regions != nil || d.rules.Cages != nil
	for i, cage := range d.rules.Cages {
		for _, c := range cage.Cells {
			d.cageOf[c] = &d.rules.Cages[i]
		}
	}
	for row := 1; row <= d.rules.Size+1; row++ {
		if d.latticed || (row-1)%d.rules.BoxRows == 0 {
			d.drawEdgesAbove(row)
		}
		if row <= d.rules.Size {
			d.drawCells(row)
		}
	}
	return d.out.String()
}

type gridDrawing struct {
	puzzle, filled sudoku.Grid
	marked         []sudoku.Cell
	style          console.Style
	rules          sudoku.Rules
	cageOf         map[sudoku.Cell]*sudoku.Cage
	bracketGivens  bool
	latticed       bool
	out            strings.Builder
}

// stroke is the line between two cells.
type stroke int

const (
	noStroke stroke = iota
	lightStroke
	heavyStroke
	dashedStroke
)

func (d *gridDrawing) between(a, b sudoku.Cell) stroke {
	sameRegion, sameCage := d.puzzle.Region(a) == d.puzzle.Region(b), d.cageOf[a] == d.cageOf[b]
	switch {
	case sameRegion && sameCage:
		return noStroke
	case sameRegion:
		return lightStroke
	case sameCage && d.cageOf[a] != nil:
		return dashedStroke
	}
	return heavyStroke
}

func (d *gridDrawing) above(row, col int) stroke {
	return d.between(sudoku.Cell{Row: row - 1, Col: col}, sudoku.Cell{Row: row, Col: col})
}

func (d *gridDrawing) leftOf(row, col int) stroke {
	return d.between(sudoku.Cell{Row: row, Col: col - 1}, sudoku.Cell{Row: row, Col: col})
}

func (d *gridDrawing) hasRoomLeftOf(col int) bool { return d.latticed || (col-1)%d.rules.BoxCols == 0 }

// junction returns the character in which four strokes meet.
func junction(up, down, left, right stroke) rune {
	// A line for each weight of up and down; in it, left and then right vary.
	const junctions = "" +
		" ╶╺╴─╼╸╾━" + "╷┌┍┐┬┮┑┭┯" + "╻┎┏┒┰┲┓┱┳" +
		"╵└┕┘┴┶┙┵┷" + "│├┝┤┼┾┥┽┿" + "╽┟┢┧╁╆┪╅╈" +
		"╹┖┗┚┸┺┛┹┻" + "╿┞┡┦╀╄┩╃╇" + "┃┠┣┨╂╊┫╉╋"
	index := 0
	for _, s := range []stroke{up, down, left, right} {
		index = 3*index + int(min(s, heavyStroke))
	}
	return []rune(junctions)[index]
}

func (d *gridDrawing) drawEdgesAbove(row int) {
	for col := 1; col <= d.rules.Size+1; col++ {
		if d.hasRoomLeftOf(col) {
			d.out.WriteRune(junction(d.leftOf(row-1, col), d.leftOf(row, col), d.above(row, col-1), d.above(row, col)))
		}
		if col > d.rules.Size {
			break
		}
		var sum string
		if c := (sudoku.Cell{Row: row, Col: col}); d.cageOf[c] != nil && d.cageOf[c].Cells[0] == c {
			sum = strconv.Itoa(d.cageOf[c].Sum)
			d.out.WriteString(d.style.Paint(sum, console.Magenta))
		}
		d.out.WriteString(strings.Repeat([]string{" ", "─", "━", "╍"}[d.above(row, col)], d.cellWidth()-len(sum)))
	}
	d.out.WriteByte('\n')
}

func (d *gridDrawing) drawCells(row int) {
	for col := 1; col <= d.rules.Size+1; col++ {
		if d.hasRoomLeftOf(col) {
			d.out.WriteString([]string{" ", "│", "┃", "╏"}[d.leftOf(row, col)])
		}
		if c := (sudoku.Cell{Row: row, Col: col}); col <= d.rules.Size {
			d.out.WriteString(d.diagonalSign(c) + d.digit(c) + d.diagonalSign(c))
		}
	}
	d.out.WriteByte('\n')
}

func (d *gridDrawing) digitWidth() int { return len(strconv.Itoa(d.rules.Size)) }

func (d *gridDrawing) cellWidth() int {
	if d.rules.Diagonal {
		return d.digitWidth() + 4
	}
	return d.digitWidth() + 2
}

func (d *gridDrawing) diagonalSign(c sudoku.Cell) string {
	falling, rising := c.Row == c.Col, c.Row+c.Col == d.rules.Size+1
	switch {
	case !d.rules.Diagonal:
		return ""
	case falling && rising:
		return d.style.Paint("╳", console.Green)
	case falling:
		return d.style.Paint("╲", console.Green)
	case rising:
		return d.style.Paint("╱", console.Green)
	}
	return " "
}

// digit returns what a cell holds, with a character on either side.
func (d *gridDrawing) digit(c sudoku.Cell) string {
	given := d.puzzle.At(c)
	text, ink := "·", console.Dim
	if digit := d.filled.At(c); digit != 0 && digit != given {
		text, ink, given = strconv.Itoa(digit), console.Cyan, 0
	} else if given != 0 {
		text, ink = strconv.Itoa(given), console.Bold
	}
	text = fmt.Sprintf("%*s", d.digitWidth(), text)
	switch marked := slices.Contains(d.marked, c); {
	case marked && d.style.Colour:
		return d.style.Paint(" "+text+" ", console.Red, console.Reverse)
	case marked:
		return "*" + text + "*"
	case given != 0 && d.bracketGivens:
		return "[" + text + "]"
	}
	return " " + d.style.Paint(text, ink) + " "
}
