package assess

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

type node = waitgraph.Node

// HoldsUp reports whether an object will not simply go when it is deleted. A
// live Pod is left to the garbage collector: its owner would only make another.
// Any instance holds its CRD, without which it would stay in etcd unseen.
func HoldsUp(n *node) bool {
	o := n.Object
	return n.InScope && (o.Deleting() || o.Kind == snapshot.Namespace || (len(o.Finalizers) > 0 && o.Kind != snapshot.Pod) ||
		slices.ContainsFunc(n.Parents, func(parent *node) bool { return parent.Object.Kind == snapshot.CRD }))
}

// heldChildren returns the nearest descendants that hold, looking through those that do not.
func heldChildren(n *node) []*node {
	// An orphaning delete is a wish that the dependents stay.
	if len(n.Children) == 0 || (n.Object.Deleting() && n.Object.HasFinalizer(orphanFinalizer)) {
		return nil
	}
	var held []*node
	seen := map[*node]bool{n: true}
	for queue := slices.Clone(n.Children); len(queue) > 0; queue = queue[1:] {
		switch child := queue[0]; {
		case seen[child]:
		case HoldsUp(child):
			seen[child], held = true, append(held, child)
		case child.InScope:
			seen[child], queue = true, append(queue, child.Children...)
		}
	}
	return held
}

// forest is the part of the scope that force has to work through.
type forest struct {
	graph *waitgraph.Graph
	// nodes are in breadth-first order from the target, so the last are the lowest.
	nodes    []*node
	children map[*node][]*node
	parents  map[*node][]*node
	// deleted holds the live nodes that a rehearsal has deleted.
	deleted map[*node]bool
}

func newForest(g *waitgraph.Graph) *forest {
	f := &forest{graph: g, nodes: []*node{g.Target}, children: map[*node][]*node{}, parents: map[*node][]*node{}}
	for i := 0; i < len(f.nodes); i++ {
		n := f.nodes[i]
		f.children[n] = heldChildren(n)
		for _, child := range f.children[n] {
			if len(f.parents[child]) == 0 && child != g.Target {
				f.nodes = append(f.nodes, child)
			}
			f.parents[child] = append(f.parents[child], n)
		}
	}
	return f
}

func (f *forest) has(n *node) bool {
	_, ok := f.children[n]
	return ok
}

// reach returns what can be reached from n by one or more edges.
func reach(n *node, edges map[*node][]*node) map[*node]bool {
	seen := map[*node]bool{}
	for queue := slices.Clone(edges[n]); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !seen[next] {
			seen[next], queue = true, append(queue, edges[next]...)
		}
	}
	return seen
}

// next returns what to delete and what to release now. Deletes go from the top,
// so that no controller replaces what was deleted; releases go from the bottom.
// Each later case applies only where a cycle leaves the earlier ones nothing.
func (f *forest) next() (deletes, releases []*node) {
	var orphaned, childless []*node
	for _, n := range f.nodes {
		switch {
		case !f.deleting(n):
			if slices.ContainsFunc(f.parents[n], f.deleting) {
				orphaned = append(orphaned, n)
			}
		case len(f.children[n]) == 0:
			childless = append(childless, n)
			if len(f.awaited(n)) == 0 {
				releases = append(releases, n)
			}
		}
	}
	deletes = f.due(orphaned)
	switch {
	case len(deletes)+len(releases) > 0:
		return deletes, releases
	case slices.ContainsFunc(childless, f.awaitsOnlyAncestors):
		// One at a time, each would cost a layer and its settle.
		return nil, slices.DeleteFunc(childless, func(n *node) bool { return !f.awaitsOnlyAncestors(n) })
	case len(childless) > 0:
		return nil, childless[len(childless)-1:]
	default:
		return orphaned, nil
	}
}

// awaited returns what a node waits for that force has yet to release.
func (f *forest) awaited(n *node) []*node {
	return lo.Filter(n.WaitsFor, func(w *node, _ int) bool { return w != n && f.deleting(w) && f.has(w) })
}

// awaitsOnlyAncestors reports whether a node waits only for what force releases after it, as a Secret does for its owner.
func (f *forest) awaitsOnlyAncestors(n *node) bool {
	ancestors := reach(n, f.parents)
	return lo.EveryBy(f.awaited(n), func(w *node) bool { return ancestors[w] })
}

func deleting(n *node) bool { return n.Object.Deleting() }

func (f *forest) deleting(n *node) bool { return deleting(n) || f.deleted[n] }

// due keeps the live objects whose turn has come: every owner is deleting, and
// no sibling of an earlier stage is left.
func (f *forest) due(orphaned []*node) []*node {
	earlier := map[*node]*[stages][]*node{}
	siblingsOf := func(parent *node) *[stages][]*node {
		if earlier[parent] == nil {
			earlier[parent] = &[stages][]*node{}
			for _, child := range f.children[parent] {
				s := f.stage(child)
				earlier[parent][s] = append(earlier[parent][s], child)
			}
		}
		return earlier[parent]
	}
	return slices.DeleteFunc(slices.Clone(orphaned), func(n *node) bool {
		ancestors := reach(n, f.parents)
		for _, parent := range f.parents[n] {
			if !f.deleting(parent) {
				if parent.Object.Kind != snapshot.Namespace {
					return true
				}
				continue
			}
			for _, siblings := range siblingsOf(parent)[:f.stage(n)] {
				if slices.ContainsFunc(siblings, func(s *node) bool { return !ancestors[s] }) {
					return true
				}
			}
		}
		return false
	})
}

// The order in which the real controllers delete. Whatever still runs then has
// its credentials and its API for as long as it would have had them.
const (
	stageWorkers = iota
	stageControlPlane
	stageInfrastructure
	stageControllers
	stageNamespace
	stages
)

func (f *forest) stage(n *node) int {
	o := n.Object
	switch {
	case o.Kind == snapshot.Namespace:
		return stageNamespace
	case o.Kind == snapshot.Deployment || o.Kind == snapshot.Secret:
		return stageControllers
	case o.Kind == upstream.HostedControlPlane:
		return stageControlPlane
	case o.Kind == upstream.HostedCluster || o.Kind == upstream.NodePool ||
		o.Kind.Group == upstream.Cluster.Group || f.graph.IsInfraMachine(o):
		return stageWorkers
	}
	if cluster, _ := f.graph.ClusterOf(o); waitgraph.Names(cluster, "spec.controlPlaneRef", o) {
		return stageControlPlane
	}
	return stageInfrastructure
}

// LeafFirst returns the target and all that holds it up, children before their parents.
func (a *Assessment) LeafFirst() []*node {
	f := newForest(a.Graph)
	height := map[*node]int{}
	var measure func(n *node) int
	measure = func(n *node) int {
		if h, ok := height[n]; ok {
			return h
		}
		h := 0
		for _, child := range f.children[n] {
			h = max(h, measure(child)+1)
		}
		height[n] = h
		return h
	}
	measure(f.graph.Target)
	return slices.SortedStableFunc(slices.Values(f.nodes), func(a, b *node) int { return height[a] - height[b] })
}
