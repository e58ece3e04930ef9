package sudoku

import "testing"

func TestCanonDropsNoRule(t *testing.T) {
	marked, _ := Grid{}.WithMarks(Cell{1, 1}, 1, 2)
	diagonal, _ := New(Rules{Diagonal: true}, nil)
	small, _ := New(Rules{Size: 6}, nil)
	for name, g := range map[string]Grid{"marked": marked, "diagonal": diagonal, "small": small} {
		if least, err := Canon(g); err == nil {
			t.Errorf("%s: got %v and no error", name, least)
		}
	}
}
