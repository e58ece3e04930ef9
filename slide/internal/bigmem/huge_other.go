//go:build !linux

package bigmem

func preferHugePages([]byte) {}
