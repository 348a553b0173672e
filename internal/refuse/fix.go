package refuse

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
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

// Start keeps a shared controller down while it would also delete a cluster that may live elsewhere, or that is
// protected. Stopping the controller is how such a deletion is held back.
func Start(a *assess.Assessment, workload, waiting *snapshot.Object) error {
	g := a.Graph
	hosted := waiting.Kind.Group == upstream.HyperShiftGroup
	if !SharedWorkload(a, workload, waiting) || !hosted && !upstream.HeedsPausedCluster(waiting.Kind) {
		return nil
	}
	kind := upstream.Cluster
	if hosted {
		kind = upstream.HostedCluster
	}
	// A list that fails is a blind spot, which stops every change.
	deleting, _ := g.Snapshot.Select(kind, "", snapshot.Matching("is being deleted", (*snapshot.Object).Deleting))
	for _, other := range deleting {
		if !hosted && !resumes(a, workload, waiting, other) {
			continue
		}
		if why := diagnose.Elsewhere(g, other, a.Now); why != "" {
			return Because(Elsewhere, "it would also go on deleting %s, which may live on elsewhere: %s", other, why)
		}
		named := g.Node(other.UID) != nil || other == g.OwnCluster() || slices.Contains(a.Options.Fellows, other.UID)
		if !named && slices.Contains(marks.Of(other.Annotations, other.Labels), v1alpha1.WishProtect) {
			return Because(Marked, "it would also go on deleting %s, which is protected; name that too if it is meant to go", other)
		}
	}
	return nil
}

// resumes reports whether a shared Cluster API controller would act on a Cluster.
func resumes(a *assess.Assessment, workload, waiting, cluster *snapshot.Object) bool {
	if cluster.Field("spec.paused").Bool() || upstream.IsHosted(cluster) {
		return false
	}
	own, _ := a.Graph.ClusterOf(waiting)
	if _, group := upstream.ProviderOf(workload.Labels); group != upstream.InfrastructureGroup || own == nil {
		return true
	}
	// A provider's kinds begin with its name, as AWSCluster and AWSManagedCluster do.
	const path, initials = "spec.infrastructureRef.kind", 3
	ours, theirs := own.Text(path), cluster.Text(path)
	return len(ours) < initials || len(theirs) < initials || ours[:initials] == theirs[:initials]
}
