package record

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
)

// Hold notes the clusters that go with the target. A deletion removes what tells their sites, so the first answer stands.
func (l *Ledger) Hold(clusters []v1alpha1.HeldCluster) {
	for _, held := range clusters {
		known := func(other v1alpha1.HeldCluster) bool { return other.Cluster.UID == held.Cluster.UID }
		if !slices.ContainsFunc(l.record.Spec.Clusters, known) {
			l.record.Spec.Clusters, l.unsaved = append(l.record.Spec.Clusters, held), true
		}
	}
}

// OfHeld makes a cluster's record from that of what it went with. Only a cluster's record knows how to search for its resources and prove them its own.
func OfHeld(holder *Record, held v1alpha1.HeldCluster) *Record {
	holder = holder.DeepCopy()
	r := New(held.Cluster)
	r.Spec = holder.Spec
	r.Spec.Target, r.Spec.Site, r.Spec.Clusters, r.Spec.TargetLabels = held.Cluster, held.Site, nil, nil
	from, status := holder.Status, &r.Status
	status.State, status.LastCause, status.DeletingSince, status.FinishedAt = from.State, from.LastCause, from.DeletingSince, from.FinishedAt

	status.Inventory = []v1alpha1.Ref{held.Cluster}
	for _, resource := range from.Resources {
		if resource.Cluster != nil && resource.Cluster.SameName(held.Cluster) {
			resource.Cluster = nil
			status.Resources, status.Inventory = append(status.Resources, resource), append(status.Inventory, lo.FromPtrOr(resource.Object, held.Cluster))
		}
	}
	status.Inventory = lo.Uniq(status.Inventory)

	// The releases of a Namespace's other contents are not the cluster's.
	ofClusters := map[string]bool{"": true}
	for _, release := range from.Releases {
		ofClusters[release.Finalizer] = ofClusters[release.Finalizer] || upstream.MakesCluster(release.Object.GroupKind())
	}
	status.SetGaps(lo.Filter(gapsOf(holder), func(gap v1alpha1.Gap, _ int) bool { return ofClusters[gap.Finalizer] }))
	return r
}

// adoptFound enters what a search for one of the target's clusters has found, which is the target's leak as well.
func (l *Ledger) adoptFound(cluster *Record) {
	for _, resource := range cluster.Status.Resources {
		if resource.IsLeak() && resource.Origin != v1alpha1.OriginObject {
			resource.Cluster = new(cluster.Spec.Target)
			l.Add(resource)
		}
	}
}
