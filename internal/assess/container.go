package assess

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// IsContainer reports whether deleting an object takes along whatever is in it, whoever owns that.
func IsContainer(o *snapshot.Object) bool {
	return o.Kind == snapshot.Namespace || o.Kind == snapshot.CRD
}

// Lost returns the data that goes with the delete of a container: a Namespace's
// claims, or a CRD's objects. A plan shows them, and so binds the run to them.
func (a *Assessment) Lost() []v1alpha1.CloudResource {
	target := a.Target()
	if !IsContainer(target) {
		return nil
	}
	var lost []v1alpha1.CloudResource
	for _, n := range a.Graph.Target.Children {
		if o := n.Object; n.InScope && !o.Deleting() && (o.Kind == snapshot.Claim || target.Kind == snapshot.CRD) {
			lost = append(lost, v1alpha1.CloudResource{Type: o.Kind.Kind, ID: o.String(), State: v1alpha1.ResourceUnknown, Data: true})
		}
	}
	return lost
}

// RecreatedAnnotation marks a namespace that was made again only to be
// deleted, so that a run which is killed in between can resume.
const RecreatedAnnotation = "teardown.dev/recreated-to-delete"

// Recreated reports whether o is such a namespace.
func Recreated(o *snapshot.Object) bool {
	return o.Kind == snapshot.Namespace && o.HasAnnotation(RecreatedAnnotation)
}

// NeedsRepair reports whether a namespace was finalized while it still held objects.
func NeedsRepair(o *snapshot.Object) bool {
	return waitgraph.Stranded(o) || (Recreated(o) && !o.Deleting())
}
