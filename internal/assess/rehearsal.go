package assess

import (
	"slices"

	"github.com/teardown/teardown/internal/waitgraph"
)

// Turn is force's delete of one object, or its release.
type Turn struct {
	Node   *waitgraph.Node
	Delete bool
}

// Rehearse plays force through, layer by layer, as it goes if no controller does anything.
// Each object that holds the target up is released once, and deleted before that if it is live.
func (a *Assessment) Rehearse() []Turn {
	f := newForest(a.Graph)
	f.deleted = map[*node]bool{a.Graph.Target: true}
	var turns []Turn
	for len(f.nodes) > 0 {
		deletes, releases := f.next()
		if len(deletes)+len(releases) == 0 {
			// What is left holds itself in a ring. A plan must still cover it.
			releases = f.nodes[len(f.nodes)-1:]
			deletes = slices.DeleteFunc(slices.Clone(releases), f.deleting)
		}
		for _, n := range deletes {
			turns, f.deleted[n] = append(turns, Turn{Node: n, Delete: true}), true
		}
		for _, n := range releases {
			turns = append(turns, Turn{Node: n})
		}
		f.remove(releases)
	}
	return turns
}

// remove takes nodes out, as if their objects had gone.
func (f *forest) remove(nodes []*node) {
	bereft := map[*node]bool{}
	for _, n := range nodes {
		delete(f.children, n)
		for _, parent := range f.parents[n] {
			bereft[parent] = true
		}
	}
	gone := func(n *node) bool { return !f.has(n) }
	for parent := range bereft {
		if f.has(parent) {
			f.children[parent] = slices.DeleteFunc(f.children[parent], gone)
		}
	}
	f.nodes = slices.DeleteFunc(f.nodes, gone)
}
