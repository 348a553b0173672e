package refuse

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Fix keeps fix to deletions that have begun, and from a marked cluster that was not named.
func Fix(a *assess.Assessment) error {
	if target := a.Target(); liveTarget(a) != nil {
		return Because(NotDeleting, "%s is not being deleted, and fix changes nothing that is live; to see what would hold its deletion up, run %s",
			target, a.Options.Commands.TeardownOn("explain", target.Ref()))
	}
	return first(a, systemNamespace, selected, markedContents)
}

// SharedWorkload reports whether a workload serves more than the hosted cluster of an object that waits for it.
func SharedWorkload(a *assess.Assessment, workload, waiting *snapshot.Object) bool {
	return workload.Namespace != waiting.Namespace || !a.Graph.InControlPlane(waiting)
}

// Start keeps a shared controller down while it would also delete something that may live elsewhere, or that is
// protected. Stopping the controller is how such a deletion is held back.
func Start(a *assess.Assessment, workload, waiting *snapshot.Object, liveOn map[types.UID]string) error {
	if !SharedWorkload(a, workload, waiting) {
		return nil
	}
	served := diagnose.KindsServedBy(a.Graph, workload)
	for _, kind := range kindsAtStake(served, workload, waiting) {
		deleting, covered := a.Graph.Snapshot.Select(kind, "", snapshot.BeingDeleted)
		if !covered {
			return Because(Elsewhere, "what else it would delete is not known, since %s cannot be listed in every namespace", kind)
		}
		for _, other := range deleting {
			if !resumes(a, workload, served, other) {
				continue
			}
			if err := heldBack(a, other, liveOn); err != nil {
				return err
			}
		}
	}
	return nil
}

// kindsAtStake are the operators' kinds that a workload serves, after the clusters that those make up.
func kindsAtStake(served []schema.GroupKind, workload, waiting *snapshot.Object) []schema.GroupKind {
	kinds := lo.Filter(append(slices.Clip(served), waiting.Kind), func(kind schema.GroupKind, _ int) bool { return upstream.IsCustom(kind) })
	var clusters []schema.GroupKind
	if slices.ContainsFunc(kinds, func(kind schema.GroupKind) bool { return kind.Group == upstream.HyperShiftGroup }) {
		clusters = append(clusters, upstream.HostedCluster)
	}
	if slices.ContainsFunc(kinds, upstream.HeedsPausedCluster) || workload.Labels[upstream.ProviderLabel] != "" {
		clusters = append(clusters, upstream.Cluster)
	}
	return lo.Union(clusters, kinds)
}

// resumes reports whether a shared controller would go on with an object's deletion.
func resumes(a *assess.Assessment, workload *snapshot.Object, served []schema.GroupKind, o *snapshot.Object) bool {
	if !upstream.HeedsPausedCluster(o.Kind) {
		return true
	}
	cluster, hosted := a.Graph.ClusterOf(o)
	if cluster == nil {
		return true
	}
	ownControllers := upstream.IsHosted(cluster) && (hosted == nil || !hosted.HasAnnotation(upstream.NoMachineManagementAnnotation))
	if ownControllers || cluster.Field("spec.paused").Bool() {
		return false
	}
	if _, group := upstream.ProviderOf(workload.Labels); o.Kind != upstream.Cluster || group != upstream.InfrastructureGroup {
		return true
	}
	// A provider leaves a Cluster alone that is known to be another's.
	infrastructure := schema.GroupKind{Group: upstream.InfrastructureGroup, Kind: cluster.Text("spec.infrastructureRef.kind")}
	known := lo.FromPtr(a.Graph.Catalog.Kind(infrastructure))
	return slices.Contains(served, infrastructure) || !slices.ContainsFunc(known.Finalizers, func(e *catalog.Entry) bool { return e.Controller != nil })
}

// heldBack says why the deletion of an object must not go on as a side effect.
func heldBack(a *assess.Assessment, o *snapshot.Object, liveOn map[types.UID]string) error {
	g := a.Graph
	if why := cmp.Or(diagnose.Elsewhere(g, o, a.Now), diagnose.Remembered(g, o, liveOn)); why != "" {
		return Because(Elsewhere, "it would also go on deleting %s, which may live on elsewhere: %s", o, why)
	}
	// The workers of a live cluster may be replaced, although it is protected.
	cluster, hosted := g.ClusterOf(o)
	going := lo.Filter([]*snapshot.Object{hosted, cluster, o}, func(w *snapshot.Object, _ int) bool { return w != nil && w.Deleting() })
	named := slices.ContainsFunc(going, func(w *snapshot.Object) bool {
		return g.Node(w.UID) != nil || w == g.OwnCluster() || slices.Contains(a.Options.Fellows, w.UID)
	})
	for _, whole := range going {
		if !named && slices.Contains(marks.Of(whole.Annotations, whole.Labels), v1alpha1.WishProtect) {
			return Because(Marked, "it would also go on deleting %s, which is protected; name that too if it is meant to go", whole)
		}
	}
	return nil
}
