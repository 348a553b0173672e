package refuse

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// suspended keeps a paused or moved cluster, which may be a stale copy of one that runs elsewhere.
func suspended(a *assess.Assessment) error {
	for _, n := range a.Graph.Nodes {
		if !n.InScope || !upstream.IsCluster(n.Object.Kind) || n.Object.Deleting() {
			continue
		}
		cluster := a.Graph.Whole(n.Object)
		sign := upstream.Suspended(cluster, a.Now)
		if sign == "" || removesStaleCopy(a, cluster) {
			continue
		}
		return Because(Elsewhere, "%s %s, so its data and infrastructure may be in use under another management cluster. "+
			"If this is the only copy, unpause it first. If it is a stale one, %s", cluster, suspension(sign), staleCopyAdvice(cluster))
	}
	return nil
}

// partOfSuspended keeps the machines of such a cluster too. HyperShift deletes
// a paused cluster's NodePool at once, and any other delete takes effect when the pause ends.
func partOfSuspended(a *assess.Assessment) error {
	own := a.Graph.OwnCluster()
	if own == nil || upstream.IsCluster(a.Target().Kind) || len(a.Graph.TouchedClusters()) == 0 {
		return nil
	}
	cluster, hosted := a.Graph.ClusterOf(a.Target())
	for _, o := range []*snapshot.Object{hosted, cluster} {
		if o == nil || own.Deleting() {
			continue
		}
		if sign := upstream.Suspended(o, a.Now); sign != "" {
			return Because(Elsewhere, "%s is part of %s, which %s, so its machines may be in use under another management cluster. "+
				"If this is the only copy, unpause it first", a.Target(), o, suspension(sign))
		}
	}
	return nil
}

func suspension(sign v1alpha1.Elsewhere) string {
	if sign == v1alpha1.ElsewhereMoved {
		return "has moved"
	}
	return "is paused"
}

// removesStaleCopy reports whether the run is the one safe way to be rid of a copy: force on
// a named Cluster whose spec.paused keeps every controller from the cloud. The
// annotation pauses only the object that bears it, and HyperShift heeds no pause in a delete.
func removesStaleCopy(a *assess.Assessment, cluster *snapshot.Object) bool {
	return cluster.UID == a.Target().UID && !upstream.IsHosted(cluster) && cluster.Field("spec.paused").Bool() &&
		a.Options.Allows(v1alpha1.GroundsForced) && !a.Options.Selected
}

func staleCopyAdvice(cluster *snapshot.Object) string {
	if upstream.IsHosted(cluster) {
		return "a delete would make HyperShift remove its machines despite the pause: " +
			"scale the HyperShift operator and the control plane's Deployments to zero, delete it with kubectl, and run finish --force"
	}
	return "have spec.paused true and destroy it by name with --force, which removes the objects and leaves the cloud alone"
}
