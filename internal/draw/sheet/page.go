package sheet

import (
	"fmt"
	"strconv"
)

// The measures of a page, in points. The margins leave room for a binding.
const (
	sideMargin = 54
	headLine   = 50 // from the top edge to the baseline of the running head
	footLine   = 38 // from the bottom edge to the baseline of the page number
	bodyTop    = 78
	bodyBottom = 66
)

func (b Book) drawPage(c canvas, p page) {
	paper := b.paper()
	body := rect{sideMargin, bodyTop, paper.width - 2*sideMargin, paper.height - bodyTop - bodyBottom}
	if p.slots == nil {
		b.drawTitlePage(c, body)
		return
	}
	b.drawRunningHead(c, body, p.section)
	grids := arrange(body, p.capacity)
	for i, slot := range p.slots {
		slot.draw(c, grids[i])
	}
	writeCentred(c, strconv.Itoa(p.number), point{paper.width / 2, paper.height - footLine}, style{regular(), 9.5, charcoal})
}

func (b Book) drawRunningHead(c canvas, body rect, section string) {
	plain := style{regular(), 10, charcoal}
	writeFlushRight(c, section, point{body.right(), headLine}, plain)
	title := b.Title
	if title.text == "" {
		title = Title{"Sudoku", bold()}
	}
	room := body.w - 2*plain.width(section)
	c.write(title.text, point{body.x, headLine}, style{title.font, 10, black}.fitted(title.text, room))
	c.rule(point{body.x, headLine + 8}, point{body.right(), headLine + 8}, pen{width: 0.5, colour: slate})
}

// captionSize returns the size of type above a grid with the given side.
func captionSize(side float64) float64 { return min(7+side/45, 16) }

// arrange returns the squares of so many grids on a page, in reading order. They
// are as large as the body allows, with the spare room shared out evenly.
func arrange(body rect, n int) []rect {
	const gap = 20
	cols := 1
	switch {
	case n > 6:
		cols = 3
	case n > 2:
		cols = 2
	}
	across, down := float64(cols), float64(n/cols)
	widest := (body.w - (across-1)*1.3*gap) / across
	caption := 1.5 * captionSize(min(widest, body.h/down))
	side := min(widest, (body.h-(down-1)*gap)/down-caption)

	// Rows keep a part of the spare height, so that they read as one block.
	spareHeight := body.h - down*(side+caption) - (down-1)*gap
	rowGap := gap + spareHeight/(down+2)
	top := body.y + caption + 0.45*(body.h-down*(side+caption)-(down-1)*rowGap)
	colGap := min((body.w-across*side)/max(across-1, 1), 2.5*gap)
	left := body.centre().x - (across*side+(across-1)*colGap)/2

	squares := make([]rect, n)
	for i := range squares {
		squares[i] = rect{left + float64(i%cols)*(side+colGap), top + float64(i/cols)*(side+caption+rowGap), side, side}
	}
	return squares
}

func (s slot) draw(c canvas, square rect) {
	size := captionSize(square.w)
	baseline := square.y - 0.62*size
	number := style{bold(), size, black}
	c.write(s.number, point{square.x, baseline}, number)
	if s.note != "" {
		note := style{regular(), 0.8 * size, charcoal}.fitted(s.note, square.w-number.width(s.number)-size)
		writeFlushRight(c, s.note, point{square.right(), baseline}, note)
	}
	if s.figure != nil {
		drawGrid(c, *s.figure, square)
	}
}

func (b Book) drawTitlePage(c canvas, body rect) {
	middle := body.centre().x
	drawEmblem(c, rect{middle - 36, body.y + 0.16*body.h, 72, 72})

	heading := style{b.Title.font, 38, black}
	for len(wrap(b.Title.text, heading, body.w)) > 3 && heading.size > 16 {
		heading.size -= 2
	}
	y := writeParagraph(c, b.Title.text, point{middle, body.y + 0.37*body.h}, heading, body.w)
	count := fmt.Sprintf("%d puzzles", len(b.Entries))
	if _, answers := b.slots(); len(answers) == len(b.Entries) {
		count += " with answers"
	}
	writeCentred(c, count, point{middle, y}, style{regular(), 15, charcoal})

	y = body.y + 0.76*body.h
	writeCentred(c, "How to play", point{middle, y}, style{bold(), 12, black})
	y += 22
	for _, paragraph := range b.howToPlay() {
		y = writeParagraph(c, paragraph, point{middle, y}, style{regular(), 10.5, charcoal}, body.w) + 5
	}
}

// writeParagraph centres lines of text, and returns the next line's baseline.
func writeParagraph(c canvas, text string, start point, in style, room float64) float64 {
	for _, line := range wrap(text, in, room) {
		writeCentred(c, line, start, in)
		start.y += 1.25 * in.size
	}
	return start.y
}

// drawEmblem draws nine tiles in a chequer.
func drawEmblem(c canvas, square rect) {
	side := square.w / 3
	for i := range 9 {
		tile := rect{square.x + float64(i%3)*side, square.y + float64(i/3)*side, side, side}
		c.fill(tile.inset(side/16), [...]grey{black, mist}[i%2])
	}
}
