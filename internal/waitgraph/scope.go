package waitgraph

import (
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// markScope starts from all that can be reached downward, and drops what is
// shared with something outside until nothing changes. Working down from the
// whole keeps objects that own each other.
func (g *Graph) markScope() {
	for _, n := range g.Nodes {
		n.InScope = true
	}
	for changed := true; changed; {
		reached := g.reach()
		changed = false
		for _, n := range g.Nodes {
			if n.InScope && !reached[n] {
				n.InScope, changed = false, true
			}
		}
	}
}

func (g *Graph) reach() map[*Node]bool {
	reached := make(map[*Node]bool, len(g.Nodes))
	if g.Target.barred {
		return reached
	}
	reached[g.Target] = true
	for queue := []*Node{g.Target}; len(queue) > 0; queue = queue[1:] {
		for _, e := range queue[0].edges {
			if !reached[e.to] && e.to.InScope && !e.to.barred && g.carries(e) {
				reached[e.to] = true
				queue = append(queue, e.to)
			}
		}
	}
	return reached
}

// carries reports whether an edge from a node in scope brings its child in too.
func (g *Graph) carries(e edge) bool {
	child := e.to.Object
	if e.by == contained {
		return true
	}
	if g.Role(child) == catalog.RoleIdentity || g.ofAnotherHostedCluster(child) {
		return false
	}
	for _, ref := range child.Owners {
		if n := g.byUID[ref.UID]; n != nil && n.InScope || ref.Kind.String() == e.despite {
			continue
		}
		switch owner, presence := g.Owner(child, ref); presence {
		case snapshot.Present:
			if e.by == owned || !owner.Deleting() {
				return false
			}
		case snapshot.Unknown:
			// Nothing is written on a dump's word, and most dumps lack some owner's kind.
			if g.Live() {
				return false
			}
		case snapshot.Absent:
		}
	}
	return true
}
