package formats

// tileSet is the numbers of the rows so far.
type tileSet struct {
	has   []bool
	count int
}

// add reports whether all the values are tiles that the set did not have.
func (s *tileSet) add(values []int) bool {
	for _, value := range values {
		if value < 0 || value > maxCells {
			return false
		}
		if missing := value + 1 - len(s.has); missing > 0 {
			s.has = append(s.has, make([]bool, missing)...)
		}
		if s.has[value] {
			return false
		}
		s.has[value] = true
		s.count++
	}
	return true
}

func (s *tileSet) hasBlank() bool { return len(s.has) > 0 && s.has[0] }

// isFull reports whether the numbers run from 0 or 1 with none left out.
func (s *tileSet) isFull() bool {
	return len(s.has) == s.count || len(s.has) == s.count+1 && !s.hasBlank()
}
