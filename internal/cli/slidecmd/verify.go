package slidecmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/slide"
)

// mostMovesText is room for the tile numbers that solve the largest board.
const mostMovesText = 256 << 20

// verifier is one run of "slide verify".
type verifier struct {
	c        *console.Console
	input    boardInput
	goal     goalFlag
	notation slide.Notation
}

func verifyCommand(c *console.Console) *cobra.Command {
	v := &verifier{c: c}
	cmd := &cobra.Command{
		Use:   "verify BOARD MOVES",
		Short: "Check that some moves solve a board",
		Long: `Replay moves on a board, and name the first illegal one.

Each of BOARD and MOVES may be typed in place, a file, or - for standard input.
MOVES may be a line as "slide solve" prints it. Letters are the way the tile
slides, unless --notation is blank.`,
		Example: `  ninefold slide verify "1 2 3/4 5 6/0 7 8" LL
  ninefold slide verify "1 2 3/4 5 6/0 7 8" "7 8"
  ninefold slide solve board.txt | ninefold slide verify board.txt -`,
		RunE: c.Run(v.run),
	}
	addNotationFlag(cmd, &v.notation)
	v.goal.add(cmd)
	v.input.addFlags(cmd)
	return cmd
}

func (v *verifier) run(_ context.Context, args []string) error {
	switch {
	case len(args) != 2:
		return fmt.Errorf(`verify takes a board and moves, not %s; put each in quotes, as in "1 2 3/4 5 6/0 7 8" LL`, console.Counted(len(args), "argument"))
	case args[0] == "-" && args[1] == "-":
		return errors.New("the board and the moves cannot both come from standard input")
	}
	goal, _, err := v.goal.read(v.input.Size)
	if err != nil {
		return err
	}
	return v.input.each(v.c, args[:1], func(in *console.Input, r *slide.Reader) error {
		record, err := readOnly(r)
		if err != nil {
			return in.Unreadable(err)
		}
		if record.Err != nil {
			defer complain(v.c, in, record, record.Err)
			return v.print(record, "", record.Err)
		}
		return v.withMoves(args[1], func(in *console.Input, text string) error { return v.check(in, record, text, goal) })
	})
}

// withMoves calls use with the text of the moves, wherever it comes from.
func (v *verifier) withMoves(arg string, use func(*console.Input, string) error) error {
	if _, err := readSmallFile(arg); arg != "-" && err != nil && !strings.ContainsAny(arg, `./\`) {
		return use(&console.Input{Name: "argument 2"}, arg)
	}
	return v.c.EachInput([]string{arg}, console.Puzzles{Prompt: "Type or paste the moves"}, func(in *console.Input) error {
		var text strings.Builder
		if _, err := io.Copy(&text, io.LimitReader(in, mostMovesText+1)); err != nil {
			return in.Unreadable(err)
		}
		if text.Len() > mostMovesText {
			return in.Unreadable(fmt.Errorf("the moves take more than %d MiB, which is the limit", mostMovesText>>20))
		}
		return use(in, text.String())
	})
}

func (v *verifier) check(in *console.Input, record slide.Record, text string, goal slide.Goal) error {
	moves, err := v.replay(record.Board, withoutRemarks(text), goal)
	if _, illegal := errors.AsType[*slide.MoveError](err); illegal || errors.Is(err, slide.ErrNotSolved) {
		v.c.Raise(console.Failed)
	} else if err != nil {
		defer complain(v.c, in, record, err)
	}
	return v.print(record, moves, err)
}

// replay reads moves and verifies them. A number before them is the length that
// solve prints; before tile numbers, only if it counts them and they solve the board.
func (v *verifier) replay(b slide.Board, text string, goal slide.Goal) (slide.Moves, error) {
	verify := func(text string) (slide.Moves, error) {
		moves, err := slide.ParseMoves(b, text, v.notation)
		if err != nil {
			return "", err
		}
		return moves, slide.Verify(b, moves, goal)
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	length, err := strconv.ParseUint(first, 10, 32)
	if err != nil {
		return verify(text)
	}
	rest := strings.Replace(text, first, strings.Repeat(" ", len(first)), 1) // columns stay as they were
	moves, err := verify(rest)
	onlyLength := length == 0 && strings.TrimSpace(rest) == ""
	if onlyLength || strings.ContainsFunc(rest, unicode.IsLetter) || err == nil && len(moves) == int(length) {
		return moves, err
	}
	return verify(text)
}

// withoutRemarks cuts off what solve prints after the moves.
func withoutRemarks(text string) string {
	if end := strings.IndexAny(text, "(#"); end >= 0 && !strings.Contains(strings.TrimSpace(text[end:]), "\n") {
		return text[:end]
	}
	return text
}

func (v *verifier) print(record slide.Record, moves slide.Moves, err error) error {
	r := report.NewSlideVerify(record.Board, moves, err)
	r.Line, r.Label = record.Line, record.Label
	switch {
	case v.c.JSON:
		return v.c.WriteJSON(r)
	case r.Status == report.Solved:
		fmt.Fprintln(v.c.Out, "solved in", console.Counted(r.Length, "move"))
	case r.Status == report.Invalid:
		fmt.Fprintln(v.c.Out, r.Status)
	default:
		fmt.Fprintln(v.c.Out, r.Error)
	}
	return nil
}
