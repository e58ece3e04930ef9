package sudokucmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/sudoku"
)

// candidatesLegend explains the marks of drawStep, which need no colour.
const candidatesLegend = `In a drawing, [5] is a filled cell and * marks the cells that the step rests on.
In a cell, +5 is placed and -5 is eliminated.`

// drawStep draws the candidates before a step, a line for each row, with the step
// marked. The text ends with a newline.
func drawStep(step sudoku.Step, style console.Style) string {
	size := step.Before.Size()
	d := newStepDrawing(step, style)
	d.drawColumnNames()
	for row := 1; row <= size+1; row++ {
		if d.latticed || (row-1)%d.rules.BoxRows == 0 {
			d.drawWideEdges(row)
		}
		if row <= size {
			d.drawCandidates(row)
		}
	}
	if !style.Terminal {
		return strings.Map(asciiStroke, d.out.String())
	}
	return d.out.String()
}

type stepDrawing struct {
	gridDrawing // for its lines
	step        sudoku.Step
	widths      []int // by column, from 1
}

func newStepDrawing(step sudoku.Step, style console.Style) *stepDrawing {
	d := &stepDrawing{step: step, widths: make([]int, step.Before.Size()+1)}
	d.puzzle, d.rules, d.style, d.cageOf = step.Before, step.Before.Rules(), style, map[sudoku.Cell]*sudoku.Cage{}
	d.latticed = d.rules.Regions != nil || d.rules.Cages != nil
	for row := 1; row <= d.rules.Size; row++ {
		for col := 1; col <= d.rules.Size; col++ {
			c := sudoku.Cell{Row: row, Col: col}
			d.widths[col] = max(d.widths[col], len(columnName(col))+2, len(d.content(c, console.Style{}))+1)
			if i := slices.IndexFunc(d.rules.Cages, func(cage sudoku.Cage) bool { return slices.Contains(cage.Cells, c) }); i >= 0 {
				d.cageOf[c] = &d.rules.Cages[i]
			}
		}
	}
	return d
}

func columnName(col int) string { return "c" + strconv.Itoa(col) }

func (d *stepDrawing) margin(text string) string {
	return fmt.Sprintf("%-*s", d.digitWidth()+2, text)
}

func (d *stepDrawing) drawColumnNames() {
	names := d.margin("")
	for col := 1; col <= d.rules.Size; col++ {
		if d.hasRoomLeftOf(col) {
			names += " "
		}
		names += fmt.Sprintf(" %-*s", d.widths[col]-1, columnName(col))
	}
	d.out.WriteString(d.style.Paint(strings.TrimRight(names, " "), console.Dim) + "\n")
}

func (d *stepDrawing) drawWideEdges(row int) {
	d.out.WriteString(d.margin(""))
	for col := 1; col <= d.rules.Size+1; col++ {
		if d.hasRoomLeftOf(col) {
			d.out.WriteRune(junction(d.leftOf(row-1, col), d.leftOf(row, col), d.above(row, col-1), d.above(row, col)))
		}
		if c := (sudoku.Cell{Row: row, Col: col}); col <= d.rules.Size {
			sum := d.sumAbove(c)
			d.out.WriteString(d.style.Paint(sum, console.Magenta) + strings.Repeat(string([]rune(" ─━╍")[d.above(row, col)]), d.widths[col]-len(sum)))
		}
	}
	d.out.WriteByte('\n')
}

func (d *stepDrawing) sumAbove(c sudoku.Cell) string {
	if cage := d.cageOf[c]; cage != nil && cage.Cells[0] == c {
		return strconv.Itoa(cage.Sum)
	}
	return ""
}

func (d *stepDrawing) drawCandidates(row int) {
	d.out.WriteString(d.style.Paint(d.margin("r"+strconv.Itoa(row)), console.Dim))
	for col := 1; col <= d.rules.Size+1; col++ {
		if d.hasRoomLeftOf(col) {
			d.out.WriteRune([]rune(" │┃╏")[d.leftOf(row, col)])
		}
		if c := (sudoku.Cell{Row: row, Col: col}); col <= d.rules.Size {
			d.out.WriteString(d.content(c, d.style) + strings.Repeat(" ", d.widths[col]-len(d.content(c, console.Style{}))))
		}
	}
	d.out.WriteByte('\n')
}

// content returns what a cell shows, such as "*38-5".
func (d *stepDrawing) content(c sudoku.Cell, style console.Style) string {
	if digit := d.puzzle.At(c); digit != 0 {
		return " " + style.Paint("["+strconv.Itoa(digit)+"]", console.Dim)
	}
	var kept, placed, eliminated []string
	for _, digit := range d.puzzle.Candidates(c) {
		switch candidate, name := (sudoku.Candidate{Cell: c, Digit: digit}), strconv.Itoa(digit); {
		case slices.Contains(d.step.Place, candidate):
			placed = append(placed, name)
		case slices.Contains(d.step.Eliminate, candidate):
			eliminated = append(eliminated, name)
		case slices.Contains(d.step.Pattern, candidate):
			kept = append(kept, style.Paint(name, console.Cyan, console.Reverse))
		default:
			kept = append(kept, name)
		}
	}
	text, separator := " ", strings.Repeat(",", d.digitWidth()-1)
	if slices.Contains(d.step.Cells, c) {
		text = style.Paint("*", console.Cyan)
	}
	text += strings.Join(kept, separator)
	if placed != nil {
		text += style.Paint("+"+placed[0], console.Green, console.Reverse)
	}
	if eliminated != nil {
		text += style.Paint("-"+strings.Join(eliminated, separator), console.Red, console.Reverse)
	}
	return text
}

// asciiStroke stands in for box drawing where there is no terminal.
func asciiStroke(r rune) rune {
	const strokes, plain = "━┃─│╍╏", "-|.:~!"
	if i := slices.Index([]rune(strokes), r); i >= 0 {
		return rune(plain[i])
	} else if r >= '─' && r <= '╿' {
		return '+'
	}
	return r
}
