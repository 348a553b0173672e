package explain

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// neighboursOf returns the objects that a diagnosis may only have listed past. The others are
// the targets' graphs and clusters, the Events about those, and what they refer to by name.
func neighboursOf(replies []reply, trace *snapshot.Trace, lists []*snapshot.List) []snapshot.ID {
	own := ownObjects(replies)
	// An Event names its object without a group, and lies in default if that has no namespace.
	type about struct{ kind, namespace, name string }
	subjects := map[about]bool{}
	for id := range own {
		subjects[about{id.Kind.Kind, cmp.Or(id.Namespace, "default"), id.Name}] = true
	}
	concerns := func(o *snapshot.Object) bool {
		if o.Kind == snapshot.Event {
			return slices.Contains(trace.Fields(o.ID()), "message") &&
				subjects[about{o.Text("involvedObject.kind"), o.Namespace, o.Text("involvedObject.name")}]
		}
		return own[o.ID()] || trace.Named(o.ID()) && !ofSomeCluster(o)
	}

	all := lo.FlatMap(lists, func(list *snapshot.List, _ int) []*snapshot.Object { return list.Objects })
	return lo.RejectMap(lo.UniqBy(all, (*snapshot.Object).ID), func(o *snapshot.Object, _ int) (snapshot.ID, bool) {
		return o.ID(), concerns(o)
	})
}

func ownObjects(replies []reply) map[snapshot.ID]bool {
	own := map[snapshot.ID]bool{}
	for _, r := range replies {
		for _, g := range r.graphs {
			for _, n := range g.Nodes {
				own[n.Object.ID()] = true
			}
			cluster, hosted := g.ClusterOf(g.Target.Object)
			for _, o := range lo.Compact([]*snapshot.Object{cluster, hosted}) {
				own[o.ID()] = true
			}
		}
	}
	return own
}

// ofSomeCluster reports whether an object is a cluster or part of one. A diagnosis
// looks those up by name also to learn that they are someone else's.
func ofSomeCluster(o *snapshot.Object) bool {
	return o.Kind.Group == upstream.HostedCluster.Group || o.Kind.Group == upstream.Cluster.Group ||
		o.Labels[upstream.ClusterNameLabel] != "" || o.HasAnnotation(upstream.HostedClusterAnnotation) || len(o.Owners) > 0 && o.Kind != snapshot.Secret
}
