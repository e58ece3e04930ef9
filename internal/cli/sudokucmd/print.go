package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/console"
	"github.com/ninefold/ninefold/internal/draw/sheet"
)

// printFlags are the flags of "sudoku print", as typed.
type printFlags struct {
	format, title, font, paper string
	perPage, width             int
	candidates, solution       bool
	noAnswers, noLevels        bool
}

func printCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print [FILE | PUZZLE]... -o FILE",
		Short: "Make a PDF book of puzzles, or an SVG or PNG of one",
		Long: `Make a PDF book of puzzles, or an SVG or PNG picture of one. The ending of the
-o file says which.

A book has numbers, levels, page numbers, and the answers at the back. A puzzle
without exactly one solution is marked as such, has no answer, and makes the
exit status 1.`,
		Example: `  ninefold sudoku generate -n 200 --level hard --symmetry rotate180 -o hard.txt
  ninefold sudoku print hard.txt --title "Hard Sudoku" --per-page 4 -o book.pdf
  ninefold sudoku print puzzle.txt --candidates -o puzzle.svg
  ninefold sudoku print puzzle.txt --solution --width 600 -o answer.png`,
	}
	var f printFlags
	in := addInputFlags(cmd, c)
	flags := cmd.Flags()
	flags.StringVarP(&f.format, "format", "f", "", "pdf, svg or png (default: the ending of the -o file)")
	flags.StringVar(&f.title, "title", "", "`text` that heads each page, and the title page of a longer book")
	flags.StringVar(&f.font, "font", "", "TrueType or OpenType `file` in which to set the title")
	flags.StringVar(&f.paper, "paper", "a4", "paper `size` of a book: a4 or letter")
	flags.IntVar(&f.perPage, "per-page", 0, "puzzles on a page: 1, 2, 4 or 6 (default: 4, or what suits their size)")
	flags.BoolVar(&f.noAnswers, "no-answers", false, "leave the answers out of a book")
	flags.BoolVar(&f.noLevels, "no-levels", false, "leave the levels out of a book")
	flags.BoolVar(&f.candidates, "candidates", false, "pencil the candidates into empty cells")
	flags.BoolVar(&f.solution, "solution", false, "fill a picture in with the solution")
	flags.IntVar(&f.width, "width", sheet.DefaultWidth, "width of a picture in `pixels`")
	cmd.MarkFlagsMutuallyExclusive("solution", "no-answers")
	console.Choices(cmd, "format", "pdf", "svg", "png")
	console.Choices(cmd, "paper", "a4", "letter")
	console.Choices(cmd, "per-page", "1", "2", "4", "6")
	cmd.RunE = c.Run(func(ctx context.Context, args []string) error {
		if err := f.settle(c, flags.Changed); err != nil {
			return err
		}
		book, err := f.emptyBook()
		if err != nil {
			return err
		}
		if book.Entries, err = f.collector(c, cmd.OutOrStdout()).collect(ctx, in, args); err != nil {
			return err
		}
		return f.write(ctx, c, book)
	})
	return cmd
}

// settle picks the format, and refuses flags that do not fit it.
func (f *printFlags) settle(c *console.Console, given func(flag string) bool) error {
	f.format = cmp.Or(strings.ToLower(f.format), outputEnding(c))
	misfits := []string{"paper", "per-page"}
	switch f.format {
	case "":
		return errors.New("name a .pdf, .svg or .png file with -o, or give --format")
	case "pdf":
		misfits = []string{"width"}
	case "svg", "png":
	default:
		return fmt.Errorf("the format is pdf, svg or png, not %q", f.format)
	}
	for _, flag := range misfits {
		if given(flag) {
			return fmt.Errorf("--%s does not apply to %s", flag, strings.ToUpper(f.format))
		}
	}
	switch {
	case c.Style.Terminal && f.format != "svg":
		return fmt.Errorf("a terminal cannot show a %s; name a file with -o", strings.ToUpper(f.format))
	case c.JSON && (c.Output == "" || c.Output == "-"):
		return errors.New("--json reports on standard output, so name a file for the drawing with -o")
	case given("per-page"):
		return sheet.CheckPerPage(f.perPage)
	}
	return sheet.CheckWidth(f.width)
}

func (f *printFlags) emptyBook() (book sheet.Book, err error) {
	book = sheet.Book{PerPage: f.perPage, Candidates: f.candidates}
	if book.Paper, err = sheet.ParsePaper(f.paper); err != nil {
		return book, err
	}
	font, err := readFont(f.font)
	if err != nil {
		return book, fmt.Errorf("--font: %w", err)
	}
	if book.Title, err = sheet.NewTitle(f.title, font); errors.Is(err, sheet.ErrMissingGlyph) {
		err = fmt.Errorf("%w; name a font file that has them with --font", err)
	}
	return book, err
}

// readFont returns nil, the built-in font, for no name.
func readFont(name string) (*sheet.Font, error) {
	const largest = 256 << 20
	if name == "" {
		return nil, nil
	}
	if info, err := os.Stat(name); err == nil && info.Size() > largest {
		return nil, fmt.Errorf("%s is too large to be a font", name)
	}
	file, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return sheet.ParseFont(file)
}

func (f *printFlags) write(ctx context.Context, c *console.Console, book sheet.Book) error {
	if len(book.Entries) == 0 {
		return nil // every input has been reported, and the console keeps no file
	}
	if !slices.ContainsFunc(book.Entries, func(e sheet.Entry) bool { return e.Puzzle != nil }) {
		return errors.New("there is no puzzle to print")
	}
	if f.format == "pdf" {
		return book.WritePDF(ctx, c.Out)
	}
	only := book.Entries[0]
	picture := sheet.Picture{Figure: sheet.Figure{Puzzle: *only.Puzzle, Candidates: f.candidates}, Title: book.Title, Width: f.width}
	if f.solution {
		picture.Solution = only.Solution
	}
	if f.format == "svg" {
		return picture.WriteSVG(c.Out)
	}
	return picture.WritePNG(c.Out)
}
