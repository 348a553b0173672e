package assess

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
// repair deletes everything in them, so it is made only where all of that may go.
func (a *Assessment) Repairs() []*snapshot.Object {
	var stranded []*snapshot.Object
	for _, n := range a.Graph.Nodes {
		if n.InScope && needsRepair(n.Object) && len(a.Blind) == 0 && a.refuseEmptying(n) == nil {
			stranded = append(stranded, n.Object)
		}
	}
	return stranded
}

// refuseRepair says why a stranded namespace is not repaired, where waiting would only end in the same diagnosis.
func (a *Assessment) refuseRepair() error {
	if !needsRepair(a.Target()) {
		return nil
	}
	return a.refuseEmptying(a.Graph.Target)
}

func (a *Assessment) refuseEmptying(namespace *node) error {
	const harm = "repairing stranded %s deletes everything in it"
	if cluster, _ := a.liveCluster(); cluster != nil {
		return Refuse(harm+", and would break %s, which is live; destroy that cluster first", namespace.Object, cluster)
	}
	if err := firstRefusal(a.refuseMarkedContents, a.refuseStrangersData); err != nil {
		return Refuse(harm+": %v", namespace.Object, err)
	}
	if found := a.needOf(namespace); found.withholds() {
		return Refuse(harm+", but %s; deal with that first", namespace.Object, found)
	}
	return nil
}
