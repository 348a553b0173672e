// Package waitgraph works out what belongs to a target, and who waits for whom.
package waitgraph

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// Graph holds a target, its descendants, and whatever else they wait for.
// Like its snapshot, it is not safe for concurrent use.
type Graph struct {
	Snapshot *snapshot.Snapshot
	Catalog  *catalog.Catalog
	Target   *Node
	// Nodes starts with the target, and has every parent before its children.
	Nodes []*Node
	// Notes say why something that usually belongs to the target does not.
	Notes []string
	// ControlPlanes are the Namespaces that are proven to be those of hosted clusters in the graph.
	ControlPlanes []types.UID

	// proven are the ControlPlanes of earlier looks.
	proven []types.UID
	// orphaned is what a ManifestWork in the graph asks to keep.
	orphaned []orphan
	byUID    map[types.UID]*Node
	roots    []*Node
	memo     map[any]any
}

// Node is one object in the graph.
type Node struct {
	// Object may be Partial unless it is being deleted or has finalizers.
	Object *snapshot.Object
	// InScope is true for what belongs to the target. Nothing else may be changed.
	InScope bool
	// Children and Parents are the downward edges, to live and deleting objects
	// alike. They hold no cycle: the edge that would close one is left out.
	Children, Parents []*Node
	// WaitsFor are deleting objects that must go before this one can.
	WaitsFor []*Node
	// Cycle lists the members of the cycle of waits that this root blocker breaks.
	Cycle []*Node

	edges []edge
	// guessed and presumed are waits that no rule states. The presumed follow from ownership alone.
	guessed, presumed []*Node
	// barred keeps the node out of scope however it is reached.
	barred bool
	// order is the node's place in Graph.Nodes.
	order int
}

type edge struct {
	to *Node
	by bond
	// despite is a kind whose ownership does not keep the child out of scope.
	despite string
}

// bond is the reason for a downward edge.
type bond int

const (
	owned bond = iota
	linked
	// contained objects go with their Namespace or CRD, whoever owns them.
	contained
)

// Build makes the graph of one target. proven are the ControlPlanes of its
// earlier graphs: the objects that proved one go before their namespace does.
func Build(s *snapshot.Snapshot, c *catalog.Catalog, target *snapshot.Object, proven ...types.UID) *Graph {
	g := Unrooted(s, c)
	g.proven = proven
	g.Target = g.add(s.Whole(target))
	for i := 0; i < len(g.Nodes); i++ {
		g.expand(g.Nodes[i])
	}
	g.presumeWaits()
	g.barOrphaned()
	g.markScope()
	g.sort()
	g.findRoots()
	return g
}

// Unrooted makes a graph of nothing, for asking what any object guards or belongs to.
func Unrooted(s *snapshot.Snapshot, c *catalog.Catalog) *Graph {
	return &Graph{Snapshot: s, Catalog: c, Target: &Node{Object: &snapshot.Object{}}, byUID: map[types.UID]*Node{}, memo: map[any]any{}}
}

// Node returns the node of an object, or nil.
func (g *Graph) Node(uid types.UID) *Node { return g.byUID[uid] }

// Roots returns the root blockers: what is being deleted and is not merely
// waiting for something else that is. They may lie outside the scope. Under a
// live target, they are those of whatever is being deleted below it.
func (g *Graph) Roots() []*Node { return g.roots }

// Live reports whether the snapshot is of a live API server rather than a dump.
func (g *Graph) Live() bool { return g.Snapshot.API().Complete }

// Memo computes a value once per graph and key.
func Memo[K comparable, V any](g *Graph, key K, compute func() V) V {
	if _, ok := g.memo[key]; !ok {
		g.memo[key] = compute()
	}
	return g.memo[key].(V)
}

// keyOf is an object's UID. A dump that was written by hand may have none.
func keyOf(o *snapshot.Object) types.UID {
	if o.UID == "" {
		return types.UID(o.Kind.String() + "/" + o.Namespace + "/" + o.Name)
	}
	return o.UID
}

func (g *Graph) add(o *snapshot.Object) *Node {
	key := keyOf(o)
	if n := g.byUID[key]; n != nil {
		return n
	}
	kind := g.Catalog.Kind(o.Kind)
	if o.Deleting() || len(o.Finalizers) > 0 || kind != nil && len(kind.Children) > 0 {
		o = g.Whole(o)
	}
	n := &Node{Object: o}
	g.byUID[key] = n
	g.Nodes = append(g.Nodes, n)
	return n
}

// sort fills in Children and Parents, and orders the nodes parents first.
func (g *Graph) sort() {
	const open, closed = 1, 2
	state := make(map[*Node]int, len(g.Nodes))
	finished := make([]*Node, 0, len(g.Nodes))
	var visit func(n *Node)
	visit = func(n *Node) {
		state[n] = open
		slices.SortStableFunc(n.edges, func(a, b edge) int { return snapshot.Compare(a.to.Object, b.to.Object) })
		for i, e := range slices.Backward(n.edges) {
			if state[e.to] == open || i > 0 && n.edges[i-1].to == e.to {
				continue
			}
			if state[e.to] != closed {
				visit(e.to)
			}
			n.Children, e.to.Parents = append(n.Children, e.to), append(e.to.Parents, n)
		}
		slices.Reverse(n.Children)
		state[n] = closed
		finished = append(finished, n)
	}
	for _, n := range g.Nodes {
		if state[n] == 0 {
			visit(n)
		}
	}
	// An awaited object outside the scope can be a parent of one inside, so it
	// sorts before it; but nothing is a parent of the target.
	finished = append(slices.DeleteFunc(finished, func(n *Node) bool { return n == g.Target }), g.Target)
	for _, parent := range g.Target.Parents {
		parent.Children = slices.DeleteFunc(parent.Children, func(n *Node) bool { return n == g.Target })
	}
	g.Target.Parents = nil
	slices.Reverse(finished)
	for i, n := range finished {
		n.order = i
	}
	g.Nodes = finished
}
