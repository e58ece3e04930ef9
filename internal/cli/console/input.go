package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
)

// Input is one argument of a command: a file, standard input or a puzzle typed in place.
type Input struct {
	Name string // for messages
	io.Reader
	file *os.File // a regular file, whose length is known
}

// Puzzles describes what a command reads.
type Puzzles struct {
	// Prompt is shown when standard input is a terminal, such as "Type or paste a Sudoku".
	Prompt string
	// IsPuzzle says whether an argument that names no file reads as a puzzle.
	// Mere digits and punctuation count as one in any case, to get a better
	// message than "no such file". It may be nil.
	IsPuzzle func(argument string) bool
}

// EachInput opens the arguments one after the other, or standard input if there
// are none, and calls use with each. An input that cannot be opened is reported
// and the others go on, as they do when use returns an error from Unreadable.
// Any other error ends the command.
func (c *Console) EachInput(args []string, puzzles Puzzles, use func(*Input) error) error {
	if len(args) == 0 {
		args = []string{"-"}
	}
	for i, arg := range args {
		err := c.useInput(i+1, arg, puzzles, use)
		if c.ctx.Err() != nil {
			return c.ctx.Err()
		}
		if _, ok := errors.AsType[*unreadableError](err); ok {
			c.incomplete = true
			c.Raise(Invalid)
			c.Flush()
			c.Notef("%s", Printable(err.Error()))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (c *Console) useInput(position int, arg string, puzzles Puzzles, use func(*Input) error) error {
	if arg == "-" {
		if isTerminal(os.Stdin) {
			c.Notef("%s, and end with %s.", puzzles.Prompt, endOfInputKey)
		}
		return use(c.inputFrom("stdin", os.Stdin))
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		return use(c.inputFrom(arg, file))
	}
	if !errors.Is(err, fs.ErrPermission) && (looksTyped(arg) || puzzles.IsPuzzle != nil && puzzles.IsPuzzle(arg)) {
		return use(&Input{Name: fmt.Sprintf("argument %d", position), Reader: strings.NewReader(arg)})
	}
	return (&Input{Name: arg}).Unreadable(err)
}

// looksTyped tells a puzzle typed with a slip from a mistyped file name: it has
// several lines, or few letters and no ending like a file's.
func looksTyped(arg string) bool {
	if strings.ContainsAny(arg, "\n[{") || strings.Contains(arg, ":") && !strings.ContainsAny(arg, `/\.`) {
		return true
	}
	letters := 0
	for _, r := range arg {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	ending := arg[strings.LastIndexByte(arg, '.')+1:]
	hasEnding := ending != arg && len(ending) >= 2 && len(ending) <= 10 && strings.TrimFunc(ending, unicode.IsLetter) == ""
	return !hasEnding && len(arg) >= 7 && 4*letters <= len(arg)
}

func (c *Console) inputFrom(name string, file *os.File) *Input {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return &Input{Name: name, Reader: file, file: file}
	}
	widenPipe(file)
	return &Input{Name: name, Reader: interruptible{c.ctx, file}}
}

// Unreadable marks an error as one that ends this input but not the command. Nil stays nil.
func (in *Input) Unreadable(err error) error {
	if err == nil {
		return nil
	}
	return &unreadableError{in.Name, withoutPath(err)}
}

type unreadableError struct {
	name string
	err  error
}

func (e *unreadableError) Error() string { return e.name + ": " + e.err.Error() }
func (e *unreadableError) Unwrap() error { return e.err }

// interruptible gives up on a pipe or terminal that stays silent after the command is cancelled.
type interruptible struct {
	ctx  context.Context
	file *os.File
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	go func() {
		n, err := r.file.Read(p)
		done <- result{n, err}
	}()
	select {
	case got := <-done:
		return got.n, got.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
