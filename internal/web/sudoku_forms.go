package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/internal/draw/sheet"
	"github.com/ninefold/ninefold/internal/report"
	"github.com/ninefold/ninefold/sudoku"
)

// mostRead is how many puzzles of a file sudoku/read returns.
const mostRead = 100

type readAnswer struct {
	Status  report.Status `json:"status"`
	Puzzles []readPuzzle  `json:"puzzles"`
	More    bool          `json:"more"`
	Notes   []string      `json:"notes"`
}

type readPuzzle struct {
	Grid     *sudoku.Grid `json:"grid"`     // null if the record is damaged
	Position *sudoku.Grid `json:"position"` // play in progress or a solution, if the record has one
	Line     int          `json:"line"`
	Label    string       `json:"label"`
	Error    string       `json:"error"`
}

// readSudoku takes a file as it is, so that it may be in any encoding.
func readSudoku(ctx context.Context, x *exchange) (any, error) {
	answer := readAnswer{Status: statusOK, Notes: []string{}}
	reader := sudoku.NewReader(whileLive{ctx, bytes.NewReader(x.body)}, sudoku.ReadOptions{
		Notice: func(_ int, note string) { answer.Notes = append(answer.Notes, note) },
	})
	for !answer.More {
		record, err := reader.Read()
		switch {
		case err == io.EOF && answer.Puzzles == nil:
			return nil, errors.New("there is no puzzle in the text")
		case err == io.EOF:
			return answer, nil
		case err != nil:
			return nil, err
		case len(answer.Puzzles) == mostRead:
			answer.More = true
		default:
			answer.Puzzles = append(answer.Puzzles, newReadPuzzle(record))
		}
	}
	return answer, nil
}

func newReadPuzzle(record sudoku.Record) readPuzzle {
	puzzle := readPuzzle{Line: record.Line, Label: record.Label}
	if record.Err != nil {
		puzzle.Error = record.Err.Error()
		return puzzle
	}
	puzzle.Grid = &record.Grid
	position, err := record.Attempt()
	if puzzle.Position = position; err != nil {
		puzzle.Error = err.Error()
	}
	return puzzle
}

// whileLive stops a reader when a context ends: a small gzip file can unpack for long.
type whileLive struct {
	ctx context.Context
	io.Reader
}

func (r whileLive) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

type convertRequest struct {
	puzzleRequest
	Format sudoku.Format `json:"format"`
}

type convertAnswer struct {
	Status report.Status `json:"status"`
	Text   string        `json:"text"`
}

func convertSudoku(_ context.Context, q convertRequest) (any, error) {
	puzzle, err := q.grid()
	if err != nil {
		return nil, err
	}
	text, err := puzzle.Text(q.Format)
	return convertAnswer{statusOK, text}, err
}

type printRequest struct {
	puzzleRequest
	Format     string `json:"format"`
	Paper      string `json:"paper"`
	Title      string `json:"title"`
	Candidates bool   `json:"candidates"`
	Solution   bool   `json:"solution"`
}

func printSudoku(ctx context.Context, q printRequest) (any, error) {
	puzzle, err := q.grid()
	if err != nil {
		return nil, err
	}
	format := cmp.Or(q.Format, "pdf")
	paper, paperErr := sheet.ParsePaper(cmp.Or(q.Paper, "a4"))
	title, titleErr := sheet.NewTitle(q.Title, nil)
	if err := cmp.Or(paperErr, titleErr); err != nil {
		return nil, err
	}
	entry, err := sheet.NewEntry(ctx, puzzle, sheet.EntryOptions{NoAnswer: !q.Solution, NoLevel: format != "pdf"})
	if err != nil && !errors.Is(err, sheet.ErrNoLevel) && (format != "pdf" || unlessVerdict(err) != nil) {
		return nil, err // only a PDF has room to say what is wrong
	}
	var file bytes.Buffer
	picture := sheet.Picture{Figure: sheet.Figure{Puzzle: puzzle, Solution: entry.Solution, Candidates: q.Candidates}, Title: title}
	switch format {
	case "pdf":
		err = sheet.Book{Entries: []sheet.Entry{entry}, Title: title, Paper: paper, Candidates: q.Candidates}.WritePDF(ctx, &file)
	case "svg":
		err = picture.WriteSVG(&file)
	case "png":
		err = picture.WritePNG(&file)
	default:
		err = fmt.Errorf("the format is pdf, svg or png, not %q", format)
	}
	if err != nil {
		return nil, err
	}
	return download{"sudoku." + format, mediaType("." + format), file.Bytes()}, nil
}
