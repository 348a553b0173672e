package plan

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// refuseSuspended keeps a paused or moved cluster, which may be a stale copy of one that runs elsewhere.
func (a *Assessment) refuseSuspended() error {
	for _, n := range a.Graph.Nodes {
		if !n.InScope || !isCluster(n.Object) || n.Object.Deleting() {
			continue
		}
		cluster := a.Graph.Whole(n.Object)
		sign := waitgraph.Suspended(cluster, a.Now)
		if sign == "" || a.removesStaleCopy(cluster) {
			continue
		}
		state := "is paused"
		if sign == v1alpha1.ElsewhereMoved {
			state = "has moved"
		}
		return Refuse("%s %s, so its data and infrastructure may be in use under another management cluster. "+
			"If this is the only copy, unpause it first. If it is a stale one, %s", cluster, state, staleCopyAdvice(cluster))
	}
	return nil
}

// removesStaleCopy reports whether the run is the one safe way to be rid of a copy: force on
// a named Cluster whose spec.paused keeps every controller from the cloud. The
// annotation pauses only the object that bears it, and HyperShift heeds no pause in a delete.
func (a *Assessment) removesStaleCopy(cluster *snapshot.Object) bool {
	return cluster.UID == a.Target().UID && !hostedCopy(cluster) && cluster.Field("spec.paused").Bool() &&
		a.Options.Allows(v1alpha1.GroundsForced) && !a.Options.Selected
}

func hostedCopy(cluster *snapshot.Object) bool {
	return cluster.Kind == snapshot.HostedCluster || cluster.HasAnnotation(waitgraph.HostedClusterAnnotation) ||
		cluster.Text("spec.controlPlaneRef.kind") == snapshot.HostedControlPlane.Kind
}

func staleCopyAdvice(cluster *snapshot.Object) string {
	if hostedCopy(cluster) {
		return "a delete would make HyperShift remove its machines despite the pause: " +
			"scale the HyperShift operator and the control plane's Deployments to zero, delete it with kubectl, and run finish --force"
	}
	return "have spec.paused true and destroy it by name with --force, which removes the objects and leaves the cloud alone"
}
