package console

import "testing"

func TestWrapBreaksBetweenWords(t *testing.T) {
	const line = "  clues: r1c1=1 r2c2=2 r3c3=3"
	for width, want := range map[int]string{
		0:  line,
		29: line,
		28: "  clues: r1c1=1 r2c2=2\n    r3c3=3",
		9:  "  clues:\n    r1c1=1\n    r2c2=2\n    r3c3=3",
	} {
		if got := (Style{Width: width}).Wrap(line, "    "); got != want {
			t.Errorf("width %d gives %q, want %q", width, got, want)
		}
	}
}

func TestFitsCountsTheCharactersOfEachLine(t *testing.T) {
	const drawing = "┏━┓\n┗━━┛\n"
	if !(Style{Width: 4}).Fits(drawing) || (Style{Width: 3}).Fits(drawing) {
		t.Error("the drawing needs exactly 4 columns")
	}
}
