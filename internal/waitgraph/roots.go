package waitgraph

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
)

// findRoots finds the groups of objects that wait for nothing but each other,
// by Tarjan's algorithm. A group of one is a leaf; a larger one is a deadlock.
func (g *Graph) findRoots() {
	index, low := make([]int, len(g.Nodes)), make([]int, len(g.Nodes))
	group := make([]*Node, len(g.Nodes))
	var stack []*Node
	visited := 0
	var visit func(n *Node)
	visit = func(n *Node) {
		visited++
		index[n.order], low[n.order] = visited, visited
		base := len(stack)
		stack = append(stack, n)
		for _, next := range n.WaitsFor {
			if index[next.order] == 0 {
				visit(next)
			}
			if group[next.order] == nil {
				low[n.order] = min(low[n.order], low[next.order])
			}
		}
		if low[n.order] != index[n.order] {
			return
		}
		members := stack[base:]
		for _, member := range members {
			group[member.order] = n
		}
		g.addRoots(members, func(other *Node) bool { return group[other.order] != n })
		stack = stack[:base]
	}
	for _, n := range g.Nodes {
		if n.Object.Deleting() && index[n.order] == 0 && (n == g.Target || !g.Target.Object.Deleting()) {
			visit(n)
		}
	}
	slices.SortFunc(g.roots, func(a, b *Node) int { return snapshot.Compare(a.Object, b.Object) })
}

func (g *Graph) addRoots(members []*Node, outside func(*Node) bool) {
	if slices.ContainsFunc(members, func(n *Node) bool { return slices.ContainsFunc(n.WaitsFor, outside) }) {
		if _, failing := NamespaceFault(members[0].Object); failing && len(members) == 1 {
			g.roots = append(g.roots, members[0])
		}
		return
	}
	// The lowest member that may be changed, if there is one.
	changeable := lo.Filter(members, func(n *Node, _ int) bool { return n.InScope })
	lowest := slices.MaxFunc(lo.CoalesceSliceOrEmpty(changeable, members), func(a, b *Node) int { return a.order - b.order })
	if len(members) > 1 {
		lowest.Cycle = slices.Clone(members)
	}
	g.roots = append(g.roots, lowest)
}
