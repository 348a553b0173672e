package diagnose

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// tree shows each node once, under the nearest of those that wait for it.
func tree(g *waitgraph.Graph, causes map[*waitgraph.Node]v1alpha1.Cause) []v1alpha1.TreeNode {
	below := func(n *waitgraph.Node) []*waitgraph.Node { return n.WaitsFor }
	if !g.Target.Object.Deleting() {
		below = bearers(g)
	}
	order := parentsFirst(g.Target, below)
	place := make(map[*waitgraph.Node]int, len(order))
	for i, n := range order {
		place[n] = i
	}

	type choice struct {
		parent      *waitgraph.Node
		depth, rank int
	}
	chosen := make(map[*waitgraph.Node]choice, len(order))
	children := map[*waitgraph.Node][]*waitgraph.Node{}
	for _, n := range order {
		if parent := chosen[n].parent; parent != nil {
			children[parent] = append(children[parent], n)
		}
		for _, child := range below(n) {
			// A true parent outranks a bystander that waits too, a deeper one a shallower, and a Cluster a NodePool.
			c := choice{parent: n, depth: chosen[n].depth + 1}
			c.rank = 2 * c.depth
			if n.Object.Kind == upstream.NodePool {
				c.rank--
			}
			if slices.Contains(child.Parents, n) {
				c.rank += 2 * len(order)
			}
			if place[child] > place[n] && c.rank > chosen[child].rank {
				chosen[child] = c
			}
		}
	}

	nodes := make([]v1alpha1.TreeNode, 0, len(order))
	var emit func(n *waitgraph.Node, parent int)
	emit = func(n *waitgraph.Node, parent int) {
		index := len(nodes)
		nodes = append(nodes, v1alpha1.TreeNode{
			Object: n.Object.Ref(), Parent: parent, DeletingSince: timestamp(n.Object.DeletingSince()),
			Finalizers: n.Object.AllFinalizers(), Cause: causes[n],
		})
		slices.SortFunc(children[n], func(a, b *waitgraph.Node) int { return snapshot.Compare(a.Object, b.Object) })
		for _, child := range children[n] {
			emit(child, index)
		}
	}
	emit(g.Target, -1)
	return nodes
}

// bearers gives, for a live target, the children that have finalizers or lead to some.
func bearers(g *waitgraph.Graph) func(*waitgraph.Node) []*waitgraph.Node {
	kept := map[*waitgraph.Node][]*waitgraph.Node{}
	for _, n := range slices.Backward(g.Nodes) {
		for _, child := range n.Children {
			if child.InScope && (len(child.Object.AllFinalizers()) > 0 || child.Object.Deleting() || len(kept[child]) > 0) {
				kept[n] = append(kept[n], child)
			}
		}
		kept[n] = append(kept[n], n.WaitsFor...)
	}
	return func(n *waitgraph.Node) []*waitgraph.Node { return kept[n] }
}

func parentsFirst(root *waitgraph.Node, below func(*waitgraph.Node) []*waitgraph.Node) []*waitgraph.Node {
	seen := map[*waitgraph.Node]bool{}
	var order []*waitgraph.Node
	var visit func(n *waitgraph.Node)
	visit = func(n *waitgraph.Node) {
		seen[n] = true
		for _, child := range below(n) {
			if !seen[child] {
				visit(child)
			}
		}
		order = append(order, n)
	}
	visit(root)
	slices.Reverse(order)
	return order
}
