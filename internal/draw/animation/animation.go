// Package animation draws the solution of a sliding-tile board as a moving
// picture, in GIF or SVG. Both show the same scene: the board with a caption
// below it, and a tile turns from blue to green while it is at home.
package animation

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/ninefold/ninefold/slide"
)

// The limits of an animation, beyond which nobody could follow it.
const (
	MaxSide  = 20
	MaxMoves = 30_000
)

// Format is a kind of file.
type Format string

// The formats, named by their extensions.
const (
	GIF Format = ".gif"
	SVG Format = ".svg"
)

// FormatOf returns the format that a file's name asks for, if any.
func FormatOf(name string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(name)))
	return format, format == GIF || format == SVG
}

// Solution is what an animation shows.
type Solution struct {
	Board slide.Board
	Moves slide.Moves
	Goal  slide.Goal
	Title string // for screen readers, where the format has room for it
}

// CheckSize returns an error if boards of a size are too large to draw.
func CheckSize(size slide.Size) error {
	if max(size.Rows, size.Cols) > MaxSide {
		return fmt.Errorf("an animation shows boards of up to %dx%d, and this is %v", MaxSide, MaxSide, size)
	}
	return nil
}

// Write draws a solution.
func Write(ctx context.Context, w io.Writer, format Format, solution Solution) error {
	s, err := newScene(solution)
	if err != nil {
		return err
	}
	if format == SVG {
		return s.writeSVG(w)
	}
	return s.writeGIF(ctx, w)
}

// The pauses before the first move and after the last.
const (
	opening = time.Second
	closing = 2 * time.Second
)

var (
	boardColour  = color.RGBA{0xe8, 0xeb, 0xf0, 0xff}
	awayColour   = color.RGBA{0x2f, 0x5f, 0xb3, 0xff}
	homeColour   = color.RGBA{0x1f, 0x7f, 0x55, 0xff}
	numberColour = color.RGBA{0xff, 0xff, 0xff, 0xff}
	inkColour    = color.RGBA{0x2b, 0x33, 0x40, 0xff}
)

// scene is a solution laid out in pixels and in time.
type scene struct {
	Solution
	goal  slide.Board
	steps []slide.Step

	pitch  int // from one tile to the next
	gap    int // between them
	bounds image.Rectangle
	beat   time.Duration // from one move to the next
}

const (
	margin        = 12
	captionHeight = 28
	captionSize   = 15
	leastWidth    = 200 // room for the caption
)

func newScene(solution Solution) (*scene, error) {
	size := solution.Board.Size()
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	if len(solution.Moves) > MaxMoves {
		return nil, fmt.Errorf("an animation shows up to %d moves, and the solution has %d", MaxMoves, len(solution.Moves))
	}
	goal, err := solution.Goal.Board(size)
	if err != nil {
		return nil, err
	}
	s := &scene{Solution: solution, goal: goal, pitch: min(max(480/max(size.Rows, size.Cols), 36), 96)}
	for step, err := range solution.Board.Steps(solution.Moves) {
		if err != nil {
			return nil, err
		}
		s.steps = append(s.steps, step)
	}
	s.gap = s.pitch / 14
	s.bounds = image.Rect(0, 0, max(size.Cols*s.pitch-s.gap+2*margin, leastWidth), size.Rows*s.pitch-s.gap+2*margin+captionHeight)
	// Long solutions go faster, so that most take under a minute.
	s.beat = min(max(45*time.Second/time.Duration(len(s.steps)+1), 20*time.Millisecond), 400*time.Millisecond).Truncate(10 * time.Millisecond)
	return s, nil
}

// place returns where the tile in a cell is drawn.
func (s *scene) place(cell slide.Cell) image.Rectangle {
	left := (s.bounds.Dx() - s.Board.Size().Cols*s.pitch + s.gap) / 2
	return image.Rect(0, 0, s.pitch-s.gap, s.pitch-s.gap).Add(image.Pt(left+(cell.Col-1)*s.pitch, margin+(cell.Row-1)*s.pitch))
}

// eachTile calls visit with every tile of the starting board, and its cell.
func (s *scene) eachTile(visit func(tile int, cell slide.Cell)) {
	cols := s.Board.Size().Cols
	for i, tile := range s.Board.Tiles() {
		if tile != 0 {
			visit(tile, slide.Cell{Row: i/cols + 1, Col: i%cols + 1})
		}
	}
}

func (s *scene) colour(tile int, cell slide.Cell) color.RGBA {
	if s.goal.At(cell) == tile {
		return homeColour
	}
	return awayColour
}

func (s *scene) radius() int { return s.pitch / 8 }

func (s *scene) numberSize() int {
	if size := s.Board.Size(); size.Rows*size.Cols > 100 {
		return s.pitch * 2 / 5 // three digits must fit
	}
	return s.pitch * 9 / 20
}

func (s *scene) captionArea() image.Rectangle {
	return image.Rect(0, s.bounds.Dy()-captionHeight-margin/2, s.bounds.Dx(), s.bounds.Dy()-margin/2)
}

// caption returns the text below the board after so many moves.
func (s *scene) caption(made int) string {
	return "move " + strconv.Itoa(made) + " of " + strconv.Itoa(len(s.steps))
}
