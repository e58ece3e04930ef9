// Package bigmem allocates large arrays outside the garbage-collected heap, on
// huge pages where the system has them. Random reads of a table then miss the
// address cache far less often, and the collector does not take the table's
// size as a licence to let as much garbage pile up.
package bigmem

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/edsrzf/mmap-go"
)

const hugePage = 2 << 20

// A Number is an element that the collector need not look at.
type Number interface {
	uint16 | uint32 | uint64
}

// An Array owns its Data, which is valid only while the Array is reachable and
// has not been freed.
type Array[T Number] struct {
	Data    []T
	mapping mmap.MMap
	cleanup runtime.Cleanup
}

// Make returns an array of n zeros.
func Make[T Number](n int) (*Array[T], error) {
	size := n * int(unsafe.Sizeof(T(0)))
	if size < hugePage/4 {
		return &Array[T]{Data: make([]T, n)}, nil
	}
	wholePages := (size + hugePage - 1) / hugePage * hugePage
	mapping, err := mmap.MapRegion(nil, wholePages, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return nil, fmt.Errorf("allocating %d bytes: %w", size, err)
	}
	return Adopt[T](mapping, 0, n), nil
}

// Adopt takes over a mapping, of which n elements from a byte offset are the data.
func Adopt[T Number](mapping mmap.MMap, offset, n int) *Array[T] {
	preferHugePages(mapping)
	a := &Array[T]{Data: unsafe.Slice((*T)(unsafe.Pointer(&mapping[offset])), n), mapping: mapping}
	a.cleanup = runtime.AddCleanup(a, unmap, mapping)
	return a
}

// Bytes returns words as they lie in memory.
func Bytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*8)
}

// Free gives the memory back without waiting for the collector.
func (a *Array[T]) Free() {
	if a.mapping != nil {
		a.cleanup.Stop()
		unmap(a.mapping)
	}
	a.Data, a.mapping = nil, nil
}

func unmap(mapping mmap.MMap) {
	_ = mapping.Unmap() // fails only for a range that is not mapped
}
