package refuse

import (
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
)

// liveContents keeps a Namespace or CRD that holds a live cluster, or any part of one.
func liveContents(a *assess.Assessment) error {
	if !assess.IsContainer(a.Target()) {
		return nil
	}
	if cluster, _ := liveCluster(a); cluster != nil {
		return wouldBreak(a, cluster)
	}
	return nil
}

func wouldBreak(a *assess.Assessment, cluster *snapshot.Object) error {
	return Because(LiveCluster, "deleting %s would break %s, which is live; destroy that cluster first", a.Target(), cluster)
}

func touchesLiveCluster(a *assess.Assessment) error {
	cluster, part := liveCluster(a)
	switch {
	case cluster == nil:
		return nil
	case part.UID == cluster.UID:
		return Because(LiveCluster, "%s holds %s, which is live; destroy that cluster first", a.Target(), cluster)
	default:
		return Because(LiveCluster, "%s is needed by %s, which is live; fix the cause that explain names, or destroy that cluster", part, cluster)
	}
}

// liveCluster finds a live cluster, other than the target, that the target's
// scope would take down, and the part of it that is in scope. A live cluster's
// workers may go when the target is itself one of its parts.
func liveCluster(a *assess.Assessment) (cluster, part *snapshot.Object) {
	g, target, own := a.Graph, a.Target(), a.Graph.OwnCluster()
	for _, n := range g.Nodes {
		if !n.InScope {
			continue
		}
		if n.Object.Kind == snapshot.Namespace {
			for _, tenant := range g.Tenants(n.Object.Name) {
				if !tenant.Deleting() && tenant.UID != target.UID {
					return tenant, n.Object
				}
			}
		}
		top := g.TopCluster(n.Object)
		if top == nil || top.Deleting() || top.UID == target.UID {
			continue
		}
		if top.UID == n.Object.UID {
			return top, top
		}
		if part == nil && (own == nil || own.UID != top.UID || vital(g, n.Object)) {
			cluster, part = top, n.Object
		}
	}
	return cluster, part
}
