package formats

// ReadBare reads the lines at hand that hold 81 digits or dots and nothing else,
// until grids is full, and appends them in line form. It makes no Records, which
// would take as long as solving the puzzles does. It never waits.
func (r *Reader) ReadBare(grids [][classicCells]byte) (filled [][classicCells]byte, firstLine int) {
	text, used, before := r.Buffered(), 0, len(grids)
	for len(grids) < cap(grids) && len(text)-used > classicCells {
		line, size := text[used:], classicCells+1
		if line[classicCells] == '\r' && len(line) > size {
			size++
		}
		if line[size-1] != '\n' {
			break
		}
		cells := r.detector.classicCellsOf(line[:classicCells])
		if cells == "" {
			break
		}
		grids, used = grids[:len(grids)+1], used+size
		grids[len(grids)-1] = [classicCells]byte([]byte(cells))
	}
	return grids, r.Skip(len(grids)-before, used)
}
