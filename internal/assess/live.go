package assess

import (
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// LiveClustersTaken finds each live cluster, other than the target, that the target's scope would take down, and a part
// of it that is in scope. Those that would go whole come first. A live cluster's workers may go when the target is itself one of its parts.
func (a *Assessment) LiveClustersTaken() []Harm {
	g, target, own := a.Graph, a.Target(), a.Graph.OwnCluster()
	live := func(cluster *snapshot.Object) bool {
		return cluster != nil && !cluster.Deleting() && cluster.UID != target.UID
	}
	var whole, partly []Harm
	for _, n := range g.Nodes {
		if !n.InScope {
			continue
		}
		if n.Object.Kind == snapshot.Namespace {
			for _, tenant := range g.Tenants(n.Object.Name) {
				if live(tenant) {
					whole = append(whole, a.harmTo(tenant, TakesCluster, n.Object))
				}
			}
		}
		switch top := g.TopCluster(n.Object); {
		case !live(top):
		case top.UID == n.Object.UID:
			whole = append(whole, a.harmTo(top, TakesCluster, top))
		case own == nil || own.UID != top.UID || vital(g, n.Object):
			partly = append(partly, a.harmTo(top, TakesCluster, n.Object))
		}
	}
	return oncePerCluster(slices.Concat(whole, partly))
}

// controlPlanesAtWork finds the hosted clusters that are being deleted by controllers in a target that is a Namespace.
// Its Pods would go first, and leave nobody to delete the machines.
func (a *Assessment) controlPlanesAtWork() []Harm {
	g, target := a.Graph, a.Target()
	awaited := func(n *node) bool {
		return (n.Object.Kind == upstream.Cluster || n.Object.Kind == upstream.HostedControlPlane) && len(n.Object.Finalizers) > 0
	}
	if target.Kind != snapshot.Namespace || !slices.ContainsFunc(g.Target.Children, awaited) {
		return nil
	}
	return lo.FilterMap(g.Tenants(target.Name), func(tenant *snapshot.Object, _ int) (Harm, bool) {
		return a.harmTo(tenant, TakesUsed, target), waitgraph.Unfinished(tenant)
	})
}

// partsAtWork finds the clusters that are being deleted, and have a provider's object of the kind that a target CRD defines.
// Cluster API does not read a missing CRD as a missing object, so it would wait for ever.
func (a *Assessment) partsAtWork() []Harm {
	g, target := a.Graph, a.Target()
	if target.Kind != snapshot.CRD {
		return nil
	}
	return oncePerCluster(lo.FilterMap(g.Target.Children, func(n *node, _ int) (Harm, bool) {
		if g.Role(n.Object) == "" {
			return Harm{}, false
		}
		top := g.TopCluster(n.Object)
		return a.harmTo(top, TakesUsed, target), top != nil && waitgraph.Unfinished(top)
	}))
}

func (a *Assessment) harmTo(cluster *snapshot.Object, kind HarmKind, needed *snapshot.Object) Harm {
	return Harm{Kind: kind, Needed: needed, User: cluster, Cluster: cluster, target: a.Target()}
}

func oncePerCluster(harms []Harm) []Harm {
	return lo.UniqBy(harms, func(h Harm) snapshot.ID { return h.Cluster.ID() })
}
