package web

import (
	"context"
	"time"
)

// A gate caps one kind of work. A request takes a place before its body is read,
// which bounds memory, and then waits briefly for a turn, which bounds the
// searches. Each kind has its own gate, so slow work cannot shut quick work out.
type gate struct {
	work          string // for the refusal
	places, turns chan struct{}
	patience      time.Duration
}

func newGate(work string, turns, waiting int) *gate {
	return &gate{
		work:     work,
		places:   make(chan struct{}, turns+waiting),
		turns:    make(chan struct{}, turns),
		patience: 2 * time.Second,
	}
}

// takePlace must be followed by leavePlace if it succeeds.
func (g *gate) takePlace() error {
	select {
	case g.places <- struct{}{}:
		return nil
	default:
		return g.busy()
	}
}

func (g *gate) leavePlace() { <-g.places }

// awaitTurn must be followed by endTurn if it succeeds.
func (g *gate) awaitTurn(ctx context.Context) error {
	select {
	case g.turns <- struct{}{}:
		return nil
	case <-time.After(g.patience):
		return g.busy()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (g *gate) endTurn() { <-g.turns }

func (g *gate) busy() error {
	return unavailable(statusBusy, "the server is busy with other %s; try again in a moment", g.work)
}
