package formats

import (
	"math"
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
	"github.com/ninefold/ninefold/sudoku/internal/board"
)

// A line is searched for runs: unbroken stretches of characters that could be
// cells. A run is a puzzle only if its whole length is that of one, so no cell
// is ever taken from a label, nor a label from a damaged puzzle.

type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }
func (s span) length() int           { return s.end - s.start }

// line reads a text that holds one whole puzzle, perhaps with a label or a
// solution. It returns false if the text is nothing like that. The rules that
// were stated elsewhere may be nil.
func (d *decoder) line(r *reading, text string, stated *board.Spec) bool {
	switch d.opts.Format {
	case Tatham:
		return d.gameID(r, text, stated)
	case SumoCue:
		return d.sumoCue(r, text, stated)
	case Killer:
		return d.arrowKiller(r, text, stated)
	case Line, Candidates:
	default:
		if d.sumoCue(r, text, stated) || d.gameID(r, text, stated) || d.arrowKiller(r, text, stated) {
			return true
		}
	}
	packed := d.packedLine(r, text, stated)
	if packed && r.fault == nil || d.spreadLine(r, text, stated) || packed {
		return true
	}
	if looksLikeCells(text) {
		d.damagedLine(r, text, stated)
		return true
	}
	return false
}

// probe reports whether a text is a puzzle, sound or damaged, and which.
func (d *decoder) probe(text string) (found, sound bool) {
	if len(text) == classicCells && strings.Trim(text, ".0123456789") == "" {
		return true, true
	}
	if len(text) < 16 && !strings.Contains(text, ":") {
		return false, false
	}
	scratch := decoder{opts: Options{Rules: d.opts.Rules, Alphabet: d.opts.Alphabet}}
	var r reading
	found = scratch.line(&r, textin.LineOf(text).Text, nil)
	return found, found && r.fault == nil
}

// field reads the text of a field or a string, which must be a puzzle.
func (d *decoder) field(r *reading, raw string, stated *board.Spec) {
	if len(raw) == classicCells && d.takesClassic(stated) && d.classic(r, raw, 0) {
		return
	}
	line := textin.LineOf(raw)
	if !d.line(r, line.Text, stated) {
		d.damagedLine(r, line.Text, stated)
	}
	r.unfold(line)
}

// packedLine reads a line in which each cell is one character.
func (d *decoder) packedLine(r *reading, text string, stated *board.Spec) bool {
	puzzle, other := findRuns(text)
	if puzzle.length() == 0 {
		return false
	}
	if puzzle.length() != classicCells || !d.takesClassic(stated) || !d.classic(r, text, puzzle.start) {
		if puzzle.length() != classicCells {
			puzzle = widen(text, puzzle)
		}
		if d.packed(r, text, puzzle, stated); r.fault != nil {
			return true
		}
	}
	if other.length() > 0 {
		d.attempt(r, other.of(text), other.start)
		if r.attemptFault == nil && isAnotherPuzzle(r.puzzle.Cells, r.attempt) {
			r.fault = faultf(other.start, "a second puzzle stands on the line: give each a line of its own")
		}
		puzzle = span{min(puzzle.start, other.start), max(puzzle.end, other.end)}
	}
	r.label = labelAround(text, puzzle)
	return true
}

// findRuns returns the run that is the puzzle, and the one that is its solution.
func findRuns(text string) (puzzle, other span) {
	for at := 0; at+16 <= len(text); at++ {
		run := span{at, runEnd(text, at)}
		switch at = run.end; {
		case !isGridRun(run.of(text)):
		case puzzle.length() == 0 || puzzle.length() == 16 && run.length() > 16:
			puzzle = run
		case run.length() > 16 || puzzle.length() == 16:
			if !hasBlanks(puzzle.of(text)) && hasBlanks(run.of(text)) {
				return run, puzzle
			}
			return puzzle, run
		}
		if puzzle.length() > 0 && at < len(text) && text[at] == '#' {
			break
		}
	}
	return puzzle, span{}
}

func runEnd(text string, at int) int {
	for at+8 <= len(text) && digitsAndDots(textin.Word(text[at:])) == highs {
		at += 8
	}
	for at < len(text) && (isDigit(text[at]) || isLetter(text[at]) || isBlank(text[at])) {
		at++
	}
	return at
}

// isGridRun tells a grid, sound or not, from a word, a hash or a rule.
func isGridRun(run string) bool {
	switch {
	case len(run) == 16:
		return strings.Trim(run, ".01234") == ""
	case len(run) <= board.MaxSize+5 || !isDigit(run[1]) && run[1] != '.' && isBorder(run):
		return false
	case len(run) > 70:
		return len(run) != 128 // SHA-512
	}
	letters := 0
	for i := range len(run) {
		if !isPlainCell(run[i]) {
			letters++
		}
	}
	return letters < 4
}

func hasBlanks(run string) bool {
	return strings.IndexByte(run, '.') >= 0 || 5*strings.Count(run, "0") >= len(run) || strings.ContainsAny(run, "_-*")
}

// isAnotherPuzzle reports whether a grid is unfinished and lacks a puzzle's clues.
func isAnotherPuzzle(puzzle, grid string) bool {
	if strings.IndexByte(grid, board.Blank) < 0 {
		return false
	}
	differences := 0
	for i := range len(puzzle) {
		if puzzle[i] != board.Blank && puzzle[i] != grid[i] {
			differences++
		}
	}
	return differences > 2
}

// widen joins a run to the cells beyond a stray character or a space. Without
// that, 64 cells before a slip would pass for an 8x8 puzzle with a label.
func widen(text string, run span) span {
	grow := func(stops string) span {
		start := strings.LastIndexAny(text[:run.start], stops) + 1
		if end := strings.IndexAny(text[run.end:], stops); end >= 0 {
			return span{start, run.end + end}
		}
		return span{start, len(text)}
	}
	trimmed := strings.TrimSpace(text)
	if spare := len(trimmed) - classicCells; run.length() < classicCells-2 && spare >= 0 && spare <= 2 && plainShare(trimmed) > 0.95 {
		start := strings.Index(text, trimmed)
		return span{start, start + len(trimmed)}
	}
	return grow(" \t\n,;:|=&#\"'`()[]{}/")
}

func labelAround(text string, grids span) string {
	before, after := trimLabel(text[:grids.start]), trimLabel(text[grids.end:])
	switch {
	case before == "":
		return after
	case strings.Contains(before, "://"): // the puzzle is part of an address
		return ""
	case after == "":
		return before
	}
	return before // the name comes first, and ratings follow
}

func trimLabel(text string) string {
	isEdge := func(b byte) bool {
		return b <= ' ' || b == ',' || b == ';' || b == ':' || b == '|' || b == '#' || b == '=' || b == '"' || b == '\'' || b == '`'
	}
	for text != "" && isEdge(text[0]) {
		text = text[1:]
	}
	for text != "" && isEdge(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// packed reads a run of any length.
func (d *decoder) packed(r *reading, text string, run span, stated *board.Spec) {
	cells := characters(nil, text, run)
	if n := cubeRoot(len(cells)); n != 0 && (d.opts.Format == Candidates || len(cells) != 64 || isCandidates(run.of(text), n)) {
		d.candidates(r, cells, n, stated)
	} else if d.opts.Format == Candidates {
		r.fault = faultf(run.start, "%s, but the candidates of a 9x9 puzzle take 729", counted(len(cells), "character"))
	} else {
		d.flat(r, cells, stated)
	}
	r.start, r.end = run.start, run.end
}

// spreadLine reads a line whose cells, or rows, are parted by spaces or punctuation.
func (d *decoder) spreadLine(r *reading, text string, stated *board.Spec) bool {
	if len(text) < 16 || d.opts.Format == Candidates {
		return false
	}
	from := strings.LastIndexAny(text, ":=") + 1
	cells := splitFlat(text, from)
	if n := squareRoot(len(cells)); n == 0 || !mostlyCells(cells) || plainShare(text) == 0 || len(cells) <= board.MaxSize && !d.isSmallGrid(cells, stated) {
		return false
	}
	*r = reading{}
	d.flat(r, cells, stated)
	r.label = labelAround(text, span{from, len(text)})
	return true
}

// isSmallGrid reports whether cells that would fit a row are a grid instead.
func (d *decoder) isSmallGrid(cells []cell, stated *board.Spec) bool {
	return len(cells) == 16 && fitsFourByFour(cells) || d.givenSize(stated) == squareRoot(len(cells))
}

// flat reads cells whose number alone tells the size of the grid.
func (d *decoder) flat(r *reading, cells []cell, stated *board.Spec) {
	r.start, r.end = cells[0].start, cells[len(cells)-1].end
	n, given := squareRoot(len(cells)), d.givenSize(stated)
	if n != 0 && (n == given || given == 0 && hasBoxes(n)) {
		d.grid(r, cells, n, stated)
		// A classic line that was cut short may have the length of a smaller grid.
		if given != 0 || n >= classicSize || d.lineSize != classicSize && (r.fault == nil || d.lineSize == n) || r.fault == nil && isPlausible(r.puzzle) {
			if r.fault == nil {
				d.lineSize = n
			}
			return
		}
		if r.fault != nil && d.lineSize != classicSize && !holdsDigitAbove(cells, n) {
			return
		}
	}
	r.fault = d.wrongLength(cells, given)
}

func holdsDigitAbove(cells []cell, n int) bool {
	for _, c := range cells {
		if len(c.text) == 1 && isDigit(c.text[0]) && int(c.text[0]-'0') > n {
			return true
		}
	}
	return false
}

// isPlausible reports whether a puzzle could have exactly one solution.
func isPlausible(p board.Puzzle) bool {
	unused := 0
	for digit := 1; digit <= p.Rules.Size; digit++ {
		if strings.IndexByte(p.Cells, board.Symbols[digit]) < 0 {
			unused++
		}
	}
	return unused <= 1 && p.Clashes() == nil
}

func (d *decoder) wrongLength(cells []cell, n int) *fault {
	if n == 0 {
		n = classicSize
		for _, size := range [...]int{d.lineSize, 16, 25} {
			if distance := len(cells) - size*size; max(distance, -distance) <= size {
				n = size
			}
		}
	}
	for _, c := range cells {
		if !isCellText(c.text, n) {
			return strayFault(c)
		}
	}
	at, hint := cells[len(cells)-1].end, ""
	if len(cells) > n*n {
		at = cells[n*n].start
	} else if len(cells) > n*n-2*n && cells[0].text != "0" && !hasCell(cells, ".") && hasCell(cells, "0") {
		hint = " (a spreadsheet may have dropped the leading zeros)"
	}
	return faultf(at, "%s, but a %dx%d puzzle has %d%s", counted(len(cells), "cell"), n, n, n*n, hint)
}

// damagedLine says what is wrong with a text that should have been a puzzle.
func (d *decoder) damagedLine(r *reading, text string, stated *board.Spec) {
	*r = reading{}
	trimmed := strings.TrimSpace(text)
	r.start = strings.Index(text, trimmed)
	r.end = r.start + len(trimmed)
	switch {
	case trimmed == "":
		r.fault = faultf(0, "the puzzle is missing")
	case !d.accepts(Line, CSV, TSV, Array, JSON, OpenSudoku):
		r.fault = faultf(r.start, "%s is not in the form %q that --input-format names", excerpt(trimmed), d.opts.Format)
	case isRounded(trimmed):
		r.fault = faultf(r.start, "%s is a puzzle that a spreadsheet has rounded: import its column as text", excerpt(trimmed))
	case plainShare(trimmed) < 0.6:
		r.fault = faultf(r.start, "%s is not a puzzle", excerpt(trimmed))
	default:
		cells := splitFlat(text, 0)
		if len(cells) < 8 {
			cells = cellsOfWords(text, words(text, 0))
		}
		r.fault = d.wrongLength(cells, d.givenSize(stated))
	}
}

// isRounded reports whether a text is a long number as a spreadsheet saves it: 4.3E+78.
func isRounded(text string) bool {
	_, exponent, _ := strings.Cut(strings.ToUpper(text[:min(len(text), 30)]), "E+")
	return isNumber(exponent) && isDigit(text[0])
}

// looksLikeCells reports whether a line has too many cells to be a row or a title.
func looksLikeCells(text string) bool {
	if len(text) <= board.MaxSize+5 || isBorder(text) || plainShare(text) < 0.75 {
		return false
	}
	return len(splitRow(text)) > board.MaxSize+5 || longestWord(text) > board.MaxSize+5
}

// plainShare returns how much of a text, separators aside, could be classic cells.
func plainShare(text string) float64 {
	cells, others := 0, 0
	for _, r := range text {
		if r < 0x80 && isPlainCell(byte(r)) {
			cells++
		} else if r >= 0x80 || !isSeparator(byte(r)) {
			others++
		}
	}
	return float64(cells) / float64(max(cells+others, 1))
}

// attempt reads the solution that stands at an offset, into a sound reading.
func (d *decoder) attempt(r *reading, text string, offset int) {
	if len(text) == classicCells && r.puzzle.Rules.Size == classicSize && r.alphabet <= FromOne {
		if r.attempt = d.classicCellsOf(text); r.attempt != "" {
			return
		}
	}
	cells := splitFlat(text, 0)
	if len(cells) == 0 {
		return
	}
	if d.attemptCells(r, cells); r.attemptFault != nil {
		r.attemptFault.offset += offset
	}
}

func (d *decoder) attemptCells(r *reading, cells []cell) {
	var solution reading
	if rules := r.puzzle.Rules; len(cells) != rules.CellCount() {
		solution.fault = d.wrongLength(cells, rules.Size)
	} else if r.alphabet == FromZero || r.alphabet == Letters || r.alphabet == numbersFromZero {
		d.digits(&solution, cells, rules, r.alphabet)
	} else {
		d.digits(&solution, cells, rules, AnyAlphabet)
	}
	if r.attempt, r.attemptFault = solution.puzzle.Cells, solution.fault; r.attemptFault != nil {
		r.attemptFault.reason = "in the solution: " + r.attemptFault.reason
	}
}

// squareRoot returns the size of the grid that has so many cells, or 0.
func squareRoot(count int) int {
	if n := int(math.Sqrt(float64(count))); n*n == count && n >= board.MinSize && n <= board.MaxSize {
		return n
	}
	return 0
}

// cubeRoot returns the size of the grid that has so many candidates, or 0.
func cubeRoot(count int) int {
	if n := int(math.Round(math.Cbrt(float64(count)))); n*n*n == count && n >= board.MinSize && n <= board.MaxSize {
		return n
	}
	return 0
}
