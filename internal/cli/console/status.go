package console

// Status is an exit status. With several puzzles the highest applies.
type Status int

// The exit statuses.
const (
	OK          Status = 0   // every puzzle got its answer
	Failed      Status = 1   // a puzzle has no solution, or failed a check
	Invalid     Status = 2   // wrong usage, unreadable input or unwritable output
	Limited     Status = 3   // a time or memory limit ended a search with no answer
	Interrupted Status = 130 // what was printed is whole records
)

// Raise makes the exit status at least the given one, from any goroutine.
func (c *Console) Raise(status Status) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.status = max(c.status, status)
}

// Status returns the highest status raised so far.
func (c *Console) Status() Status {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.status
}
