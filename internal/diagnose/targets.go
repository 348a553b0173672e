package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Targets finds each deletion once, by its topmost object, in one namespace or
// in all. Leftovers are control plane namespaces whose HostedCluster is gone.
func Targets(s *snapshot.Snapshot, c *catalog.Catalog, namespace string, o Options) (targets []*snapshot.Object, leftovers []v1alpha1.Blocker) {
	objects, _ := s.Survey(namespace)
	if namespace != "" {
		if ns, _ := s.Get(snapshot.Namespace, "", namespace); ns != nil {
			objects = append(slices.Clip(objects), ns)
		}
	}
	namespaces := map[string]*snapshot.Object{}
	var candidates []*snapshot.Object
	for _, object := range objects {
		if object.Kind == snapshot.Namespace {
			namespaces[object.Name] = object
		}
		if object.Deleting() {
			candidates = append(candidates, object)
		}
	}
	for _, name := range lo.Uniq(lo.Map(objects, func(object *snapshot.Object, _ int) string { return object.Namespace })) {
		if name != "" && namespaces[name] == nil {
			candidates = append(candidates, waitgraph.VanishedNamespace(s, name))
		}
	}
	return topmost(s, c, lo.Compact(candidates)), abandoned(s, objects, o)
}

// topmost builds the likeliest tops first, so that most candidates are claimed before their turn.
func topmost(s *snapshot.Snapshot, c *catalog.Catalog, candidates []*snapshot.Object) []*snapshot.Object {
	deleting := lo.SliceToMap(candidates, func(o *snapshot.Object) (types.UID, bool) { return o.UID, true })
	rank := func(o *snapshot.Object) int {
		switch {
		case o.Kind == upstream.HostedCluster:
			return 0
		case o.Namespace == "":
			return 1
		case o.Kind == upstream.Cluster:
			return 2
		case !slices.ContainsFunc(o.Owners, func(ref snapshot.Owner) bool { return deleting[ref.UID] }):
			return 3
		default:
			return 4
		}
	}
	slices.SortStableFunc(candidates, func(a, b *snapshot.Object) int { return rank(a) - rank(b) })

	claimed := map[snapshot.ID]bool{}
	var targets []*snapshot.Object
	for _, o := range candidates {
		if claimed[o.ID()] {
			continue
		}
		g := waitgraph.Build(s, c, o)
		targets = append(targets, g.Target.Object)
		for _, n := range g.Nodes[1:] {
			if n.InScope && n.Object.Deleting() {
				claimed[n.Object.ID()] = true
			}
		}
		for _, n := range parentsFirst(g.Target, func(n *waitgraph.Node) []*waitgraph.Node { return n.WaitsFor })[1:] {
			claimed[n.Object.ID()] = true
		}
	}
	targets = slices.DeleteFunc(targets, func(o *snapshot.Object) bool { return claimed[o.ID()] })
	slices.SortFunc(targets, snapshot.Compare)
	return targets
}

func abandoned(s *snapshot.Snapshot, objects []*snapshot.Object, o Options) []v1alpha1.Blocker {
	var leftovers []v1alpha1.Blocker
	var used map[string]*snapshot.Object
	covered := false
	for _, ns := range objects {
		if !upstream.IsControlPlaneNamespace(ns) || ns.Deleting() {
			continue
		}
		if used == nil {
			var all []*snapshot.Object
			all, covered = s.ListMetadata(upstream.HostedCluster, "")
			used = lo.KeyBy(all, upstream.ControlPlaneNamespace)
		}
		// Lists are not taken at one instant, so a new namespace may be newer than the list of clusters.
		if used[ns.Name] != nil || o.Now.Sub(ns.Created) < o.StuckAfter {
			continue
		}
		evidence, gone := cite(ns, "metadata.labels["+upstream.ControlPlaneNamespaceLabel+"]", "no HostedCluster maps to this namespace"), covered
		if !gone {
			evidence, gone = ownerKnownGone(s, ns)
		}
		if gone {
			leftovers = append(leftovers, v1alpha1.Blocker{
				Object: ns.Ref(), Finalizers: []string{}, Cause: v1alpha1.CauseDependencyMissing,
				Summary: "It is a control plane namespace whose HostedCluster is gone, and nothing is deleting it.", Evidence: []v1alpha1.Evidence{evidence},
				Remedy: o.remedy(Offer{Command: OfferDestroy, Target: ns},
					"Its machines may still run.", "Check that nobody kept it on purpose, then delete it; this command previews that."),
			})
		}
	}
	return leftovers
}

// ownerKnownGone follows an annotation to a namespace whose HostedClusters were read.
func ownerKnownGone(s *snapshot.Snapshot, ns *snapshot.Object) (v1alpha1.Evidence, bool) {
	contents, _ := s.Survey(ns.Name)
	for _, o := range contents {
		if namespace, name, ok := strings.Cut(o.Annotations[upstream.HostedClusterAnnotation], "/"); ok {
			_, presence := s.Get(upstream.HostedCluster, namespace, name)
			return cite(o, "metadata.annotations["+upstream.HostedClusterAnnotation+"]", "HostedCluster "+namespace+"/"+name+" does not exist"),
				presence == snapshot.Absent
		}
	}
	return v1alpha1.Evidence{}, false
}
