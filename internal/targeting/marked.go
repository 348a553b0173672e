package targeting

import (
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/marks"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// PassOverMarked takes out of a selector's matches each marked cluster, its parts, and whatever holds one.
func PassOverMarked(s *snapshot.Snapshot, c *catalog.Catalog, matches []Target) ([]Target, []v1alpha1.PassedOver) {
	return passOver(matches, func(match Target) string {
		if found := waitgraph.MarksOf(s, c, match.Object); len(found) > 0 {
			return found[0].String()
		}
		return ""
	})
}

// MayBeLeftover reports whether a match could be what remains of a cluster that has gone.
func MayBeLeftover(match Target) bool {
	o := match.Object
	return o.Kind != upstream.HostedCluster && (o.Kind != upstream.Cluster || o.HasAnnotation(upstream.HostedClusterAnnotation))
}

// PassOverRemembered takes out of a selector's matches what remains of a cluster that was
// marked when it went. records are this management cluster's, the newest first.
func PassOverRemembered(s *snapshot.Snapshot, records []*v1alpha1.TeardownRecord, matches []Target) ([]Target, []v1alpha1.PassedOver) {
	return passOver(matches, func(match Target) string { return rememberedMark(s, records, match) })
}

// passOver takes out the matches for which there is a reason to.
func passOver(matches []Target, reason func(Target) string) (targets []Target, passed []v1alpha1.PassedOver) {
	for _, match := range matches {
		if why := reason(match); why != "" {
			passed = append(passed, v1alpha1.PassedOver{Target: match.Ref, Reason: why})
		} else {
			targets = append(targets, match)
		}
	}
	return targets, passed
}

func rememberedMark(s *snapshot.Snapshot, records []*v1alpha1.TeardownRecord, match Target) string {
	if !MayBeLeftover(match) {
		return ""
	}
	// Only the newest record of a name speaks for it.
	seen := map[string]bool{}
	for _, r := range records {
		cluster, mark := r.Spec.Target, marks.First(r.Spec.Keep.Wishes())
		if !partOf(match.Object, cluster) || seen[cluster.String()] {
			continue
		}
		seen[cluster.String()] = true
		if mark == "" {
			continue
		}
		// A cluster that is there speaks for itself.
		if _, presence := s.Get(cluster.GroupKind(), cluster.Namespace, cluster.Name); presence != snapshot.Present {
			return fmt.Sprintf("%s was marked %s when it went", cluster, mark)
		}
	}
	return ""
}

func partOf(o *snapshot.Object, cluster v1alpha1.Ref) bool {
	owned := slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool { return owner.UID == cluster.UID })
	switch cluster.GroupKind() {
	case upstream.HostedCluster:
		namespace := upstream.ControlPlaneNamespaceOf(cluster.Namespace, cluster.Name)
		return owned || o.Namespace == namespace || o.Kind == snapshot.Namespace && o.Name == namespace
	case upstream.Cluster:
		return owned || o.Namespace == cluster.Namespace && o.Labels[upstream.ClusterNameLabel] == cluster.Name
	default:
		return false
	}
}
