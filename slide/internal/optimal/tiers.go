package optimal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/slide/internal/board"
	"github.com/ninefold/ninefold/slide/internal/ida"
	"github.com/ninefold/ninefold/slide/internal/pattern"
)

// A tier is a choice of tables for one shape and one cell of the goal's blank.
// It has one or two views. A view divides the tiles into groups and adds up
// their distances; the search uses the larger sum.
type tier struct {
	name   string // such as "4x4 6-6-3"
	shape  board.Shape
	groups []group
	specs  []pattern.Spec // its tables, each once, the largest first
	// bytes returns the size of those tables.
	bytes func() int64
}

// A group is a set of tiles, and the table in which their distance is found.
type group struct {
	view  int
	home  pattern.Set
	spec  pattern.Spec
	image pattern.Symmetry
}

// tiersFor returns the tiers for goals with the blank in a given cell, from the
// weakest to the strongest.
func tiersFor(shape board.Shape, blank int) []*tier {
	var tiers []*tier
	for _, views := range picturesFor(pattern.Upright(shape)) {
		t := &tier{shape: shape, groups: fit(shape, blank, views)}
		t.name, t.specs = shape.String()+" "+sizes(t.groups), specsOf(t.groups)
		t.bytes = sync.OnceValue(func() (sum int64) {
			for _, spec := range t.specs {
				sum += tableBytes(spec.Layout())
			}
			return sum
		})
		tiers = append(tiers, t)
	}
	return tiers
}

// fit turns pictures into groups.
func fit(shape board.Shape, blank int, views []picture) (groups []group) {
	// Of the ways to lay the board on the pictures, take one that brings the blank
	// nearest to their hole.
	image := slices.MinFunc(pattern.Symmetries(shape), func(a, b pattern.Symmetry) int { return cmp.Compare(a[blank], b[blank]) })
	for view, p := range views {
		letters := p.withHoleAt(int(image[blank]), pattern.Upright(shape).Cols, view == 1)
		var homes [ida.MaxGroups]pattern.Set
		for cell := range shape.Cells() {
			if cell != blank {
				homes[letters[image[cell]]-'a'] |= 1 << cell
			}
		}
		for _, home := range homes {
			if home != 0 {
				spec, image := pattern.SpecFor(shape, home, blank)
				groups = append(groups, group{view, home, spec, image})
			}
		}
	}
	return groups
}

// sizes names the groups of the first view, the largest first.
func sizes(groups []group) string {
	var sizes []string
	for _, g := range groups {
		if g.view == 0 {
			sizes = append(sizes, strconv.Itoa(g.home.Len()))
		}
	}
	slices.Sort(sizes)
	slices.Reverse(sizes)
	return strings.Join(sizes, "-")
}

func specsOf(groups []group) (specs []pattern.Spec) {
	for _, g := range groups {
		if !slices.Contains(specs, g.spec) {
			specs = append(specs, g.spec)
		}
	}
	slices.SortStableFunc(specs, func(a, b pattern.Spec) int { return b.Home.Len() - a.Home.Len() })
	return specs
}

// heuristic puts tables to work, which are in the order of the tier's specs.
func (t *tier) heuristic(tables []*pattern.Table) *ida.Heuristic {
	h := new(ida.Heuristic)
	for _, g := range t.groups {
		table := tables[slices.Index(t.specs, g.spec)]
		h.Add(g.view, table.Probe(t.shape, g.image))
	}
	return h
}
