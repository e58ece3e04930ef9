//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

func fastest() routines {
	if cpu.X86.HasAVX2 {
		return routines{"avx2", sweepAVX2, branchAVX2, unloadAVX2, admitAVX2, 24}
	}
	return portable()
}

//go:noescape
func sweepAVX2(m *memory)

//go:noescape
func branchAVX2(m *memory)

//go:noescape
func unloadAVX2(m *memory)

//go:noescape
func admitAVX2(m *memory)
