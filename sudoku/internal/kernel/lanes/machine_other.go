//go:build !amd64 || purego

package lanes

func fastest() routines { return portable() }
