package plan

import (
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// RecreatedAnnotation marks a namespace that was made again only to be
// deleted, so that a run which is killed in between can resume.
const RecreatedAnnotation = "teardown.dev/recreated-to-delete"

// Recreated reports whether o is such a namespace.
func Recreated(o *snapshot.Object) bool {
	return o.Kind == snapshot.Namespace && o.HasAnnotation(RecreatedAnnotation)
}

func needsRepair(o *snapshot.Object) bool {
	return waitgraph.Stranded(o) || (Recreated(o) && !o.Deleting())
}

// Repairs returns the namespaces in scope that were finalized too early. A
// repair deletes everything in them, so none is offered near a live cluster.
func (a *Assessment) Repairs() []*snapshot.Object {
	var stranded []*snapshot.Object
	for _, n := range a.Graph.Nodes {
		if n.InScope && needsRepair(n.Object) {
			stranded = append(stranded, n.Object)
		}
	}
	if len(stranded) == 0 || len(a.Blind) > 0 {
		return nil
	}
	if cluster, _ := a.liveCluster(); cluster != nil {
		return nil
	}
	return stranded
}
