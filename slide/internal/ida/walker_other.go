//go:build !amd64 || purego

package ida

import (
	"github.com/ninefold/ninefold/slide/internal/pattern"
	"github.com/ninefold/ninefold/slide/internal/prune"
)

func list(w *walker, automaton *prune.Automaton, parents int) int {
	return listGo(w, automaton, parents)
}

func pick(w *walker, probes *[MaxGroups]pattern.Probe, view, n int) { pickGo(w, probes, view, n) }
func locate(w *walker, view, n int)                                 { locateGo(w, view, n) }
func settle(w *walker, view, n int) int                             { return settleGo(w, view, n) }
func push(w *walker, nodes []node) *node                            { return pushGo(w, nodes) }
