package waitgraph

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// orphan is an object that is to outlive the ManifestWork that applied it.
type orphan struct{ object, work *snapshot.Object }

// noteOrphaned remembers what a work asks to keep, among what it applied and the others given.
func (g *Graph) noteOrphaned(work *snapshot.Object, others ...*snapshot.Object) {
	if !work.Field("spec.deleteOption").Exists() {
		return
	}
	for _, o := range slices.Concat(g.resolve(g.appliedBy(work), false).Objects, others) {
		known := slices.ContainsFunc(g.orphaned, func(kept orphan) bool { return same(kept.object, o) })
		if !known && upstream.Orphans(work, o, g.Plural(o.Kind)) {
			g.orphaned = append(g.orphaned, orphan{object: o, work: work})
			g.Notes = append(g.Notes, fmt.Sprintf("%s stays: %s orphans it.", o, work))
		}
	}
}

// expandAppliedWork takes in the rules of the work that an AppliedManifestWork stands for.
// An orphaned object names it as an owner until the agent has acted on them.
func (g *Graph) expandAppliedWork(n *Node) {
	applied := g.Whole(n.Object)
	name := applied.Text("spec.manifestWorkName")
	for _, work := range g.localWorks(lo.Ternary(name == "", snapshot.Selector{}, snapshot.Named(name))) {
		if name != "" || upstream.IsAppliedNameOf(applied.Name, work) {
			g.noteOrphaned(work, g.DependentsOf(applied)...)
		}
	}
}

// barOrphaned keeps what is orphaned out of the scope, however it is reached, and so the Namespace or CRD that would take it along.
func (g *Graph) barOrphaned() {
	for _, kept := range g.orphaned {
		for _, n := range g.Nodes[1:] {
			if same(n.Object, kept.object) {
				n.barred = true
			} else if !n.barred && contains(n, kept.object) {
				n.barred = true
				g.Notes = append(g.Notes, fmt.Sprintf("%s is left alone: it holds %s.", n.Object, kept.object))
			}
		}
	}
}

// OrphanHeldBy returns an orphaned object that Kubernetes would delete along with o, and the work that orphans it; or nil.
func (g *Graph) OrphanHeldBy(o *snapshot.Object) (object, work *snapshot.Object) {
	n := g.Node(o.UID)
	for _, kept := range g.orphaned {
		owned := o.Kind == upstream.AppliedManifestWork && slices.ContainsFunc(kept.object.Owners, func(ref snapshot.Owner) bool { return ref.UID == o.UID })
		if !kept.object.Deleting() && (owned || n != nil && contains(n, kept.object)) {
			return kept.object, kept.work
		}
	}
	return nil, nil
}

func contains(n *Node, o *snapshot.Object) bool {
	return slices.ContainsFunc(n.edges, func(e edge) bool { return e.by == contained && same(e.to.Object, o) })
}

// same compares by name, since one object can be read twice: whole, and as metadata.
func same(a, b *snapshot.Object) bool { return snapshot.Compare(a, b) == 0 }
