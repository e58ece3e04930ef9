package formats

import (
	"strings"

	"github.com/ninefold/ninefold/internal/textin"
)

// section is the place in an .sdk file, whose [Puzzle] may be followed by a
// [State] with the player's progress, and by sections that only its program needs.
type section struct {
	inPuzzle   bool
	owner      *Record // whose [State] is being read
	afterState bool
	foreign    bool
}

// awaited reports whether a [State] may yet come for the rows gathered.
func (s section) awaited() bool { return s.inPuzzle }

// sectionLine takes the name of a section, or a line of a foreign one.
func (d *detector) sectionLine(line textin.Line, text string) bool {
	name := ""
	if len(text) > 2 && len(text) < 20 && text[0] == '[' && text[len(text)-1] == ']' && isWords(text) {
		name = strings.ToLower(text[1 : len(text)-1])
	}
	inFile := d.state != section{}
	if name != "puzzle" && name != "state" && (name == "" || !inFile) {
		if d.state.foreign {
			d.keep(line)
		}
		return d.state.foreign
	}
	d.closeRows()
	d.releaseState()
	d.state = section{inPuzzle: name == "puzzle", foreign: name != "puzzle"}
	if last := len(d.queue) - 1; name == "state" && last >= 0 {
		owner := d.queue[last]
		d.state, d.queue = section{owner: &owner}, d.queue[:last]
	} else if name == "state" {
		d.notice(line.Number, "passed over a [State] that has no [Puzzle] right before it")
	}
	d.keep(line)
	return true
}

// claimState makes the record just queued the attempt of the puzzle that waits for one.
func (d *detector) claimState() {
	owner := d.state.owner
	if owner == nil {
		return
	}
	state := &d.queue[len(d.queue)-1]
	owner.body += "\n" + state.before + state.body
	if owner.AttemptErr = state.Err; state.Err == nil && len(state.Puzzle.Cells) != len(owner.Puzzle.Cells) {
		owner.AttemptErr = &textin.Error{Line: state.Line, Reason: "the [State] is not the size of its puzzle"}
	} else {
		owner.Attempt = state.Puzzle.Cells
	}
	*state = *owner
	d.records--
	d.state = section{afterState: true}
}

// releaseState lets go of a puzzle whose [State] was empty.
func (d *detector) releaseState() {
	if d.state.owner != nil {
		d.queue = append(d.queue, *d.state.owner)
		d.state.owner = nil
	}
}
