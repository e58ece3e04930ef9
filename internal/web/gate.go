package web

import (
	"context"
	"time"
)

// A gate caps one kind of work. A request holds a place from before its body is
// read until its answer is sent, which bounds memory. It waits briefly for a turn,
// which bounds the searches. Each kind of work has its own gate, so that slow work
// cannot shut quick work out.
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
func (g *gate) takePlace() bool {
	select {
	case g.places <- struct{}{}:
		return true
	default:
		return false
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

func (g *gate) busy() *refusal {
	return unavailable(statusBusy, "the server is busy with other %s; try again in a moment", g.work)
}
