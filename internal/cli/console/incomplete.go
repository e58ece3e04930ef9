package console

// Incomplete reports whether an input could not be read to its end, or the
// output has been discarded.
func (c *Console) Incomplete() bool { return c.incomplete }
