package slidecmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/slide"
)

// print writes an answer, then its note.
func (s *solver) print(ctx context.Context, in *console.Input, a answer) error {
	r := report.NewSlideSolve(a.Board, a.Solution, a.err)
	r.Line, r.Label = a.Line, a.Label
	var err error
	switch {
	case s.c.JSON:
		err = s.c.WriteJSON(r)
	case s.length:
		fmt.Fprintln(s.c.Out, lengthOf(r))
	default:
		err = s.printMoves(ctx, a, r)
	}
	s.note(in, a, r)
	return err
}

func lengthOf(r report.SlideSolve) string {
	if r.Status == report.Solved || r.Status == report.Unsolvable {
		return strconv.Itoa(r.Length)
	}
	return string(r.Status)
}

func (s *solver) printMoves(ctx context.Context, a answer, r report.SlideSolve) error {
	line, err := s.describe(a, r)
	if err != nil {
		return err
	}
	if a.Label != "" {
		line += " # " + console.Printable(a.Label)
	}
	fmt.Fprintln(s.c.Out, line)
	if s.show && r.Length >= 0 {
		return s.drawSteps(ctx, a)
	}
	return nil
}

// describe returns "LENGTH MOVES" and what is unproven about them, or the status.
func (s *solver) describe(a answer, r report.SlideSolve) (string, error) {
	switch r.Length {
	case -1:
		return string(r.Status), nil
	case 0:
		return "0", nil
	}
	moves, err := a.Moves.Text(a.Board, s.notation)
	line := strconv.Itoa(r.Length) + " " + moves
	switch {
	case a.Optimal:
	case errors.Is(a.err, context.Canceled):
		line += " (interrupted: " + unproven(a) + ")"
	case errors.Is(a.err, slide.ErrMemory):
		line += " (memory limit: " + unproven(a) + ")"
	case a.err != nil:
		line += " (timeout: " + unproven(a) + ")"
	default:
		line += " (" + unproven(a) + ")"
	}
	return line, err
}

func unproven(a answer) string {
	return fmt.Sprintf("not proven shortest; lower bound %d", a.LowerBound)
}

// note says on standard error what the output has no room for, and sets the exit status.
func (s *solver) note(in *console.Input, a answer, r report.SlideSolve) {
	switch {
	case r.Status == report.Invalid:
		complain(s.c, in, a.Record, a.err)
	case r.Status == report.Timeout:
		s.c.Report(in, a.Line, console.Limited, s.shortfall(a, r))
	case r.Status == report.Unsolvable && !s.length:
		s.c.Report(in, a.Line, console.Failed, r.Error)
	case r.Status == report.Unsolvable && s.c.NoteStyle.Terminal: // -1 is an answer, and a judge wants no more
		s.c.Report(in, a.Line, console.OK, r.Error)
	case r.Status == report.Solved && !a.Optimal && s.length:
		s.c.Report(in, a.Line, console.OK, unproven(a))
	}
}

// shortfall says what ended a search, and how far it had come.
func (s *solver) shortfall(a answer, r report.SlideSolve) string {
	var text strings.Builder
	text.WriteString(r.Error)
	if a.Moves != "" {
		fmt.Fprintf(&text, "; the best solution found has %s", console.Counted(len(a.Moves), "move"))
	}
	if a.LowerBound > 0 {
		fmt.Fprintf(&text, "; the proven lower bound is %s", console.Grouped(int64(a.LowerBound)))
	}
	if errors.Is(a.err, slide.ErrMemory) {
		text.WriteString("; raise --memory")
	} else if errors.Is(a.err, context.DeadlineExceeded) && s.c.Timeout == 0 {
		text.WriteString("; a proof for a board of more than 25 cells goes on past --time only under a --timeout")
	}
	return text.String()
}

// printInterrupted saves the work on the board that was next in line. An output
// file is not kept after an interrupt, so then the moves go with the notes.
func (s *solver) printInterrupted(ctx context.Context, in *console.Input, a answer) {
	s.show = false
	s.print(ctx, in, a)
	if s.c.Output != "" || s.length {
		line, _ := s.describe(a, report.NewSlideSolve(a.Board, a.Solution, a.err))
		s.c.Notef("%s", line)
	}
}
