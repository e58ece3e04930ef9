package console

// DiscardOutput leaves the file named by -o as it was, for a command that ends
// with no error but with nothing complete to put there.
func (c *Console) DiscardOutput() { c.incomplete = true }
