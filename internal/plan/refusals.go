package plan

import (
	"cmp"
	"errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// refuseRequest tests the refusals at every decision. A prompt, a clean-up or a drain takes minutes,
// in which the target may be marked or paused.
func refuseRequest(t *turn) bool {
	if isLive(t.a) && t.made[changeKey{v1alpha1.ActionDelete, t.target.UID}] {
		return t.end(errors.New("the delete was accepted, but the target is not being deleted"))
	}
	err := refusalOf(t.a, t.request.Destroy)
	if err == nil && t.request.Infra != nil {
		err = refuse.InfraOf(t.a.Target())
	}
	if err == nil && isLive(t.a) {
		askForClusters(t.a.Graph)
		err = cmp.Or(refuse.Blind(t.a), forceRefusal(t))
	}
	if err != nil {
		return t.end(err)
	}
	return false
}

// askForClusters makes a blind spot of Clusters that cannot be listed in a Namespace that is
// about to go. A namespace's survey passes over a failed list, and this one could hide a live cluster.
func askForClusters(g *waitgraph.Graph) {
	for _, n := range g.Nodes {
		if n.InScope && n.Object.Kind == snapshot.Namespace && g.Serves(upstream.Cluster) {
			g.List(upstream.Cluster, n.Object.Name)
		}
	}
}

// refuseForce tells at the start of a force that would be refused later. The controller goes on observing.
func refuseForce(t *turn) bool {
	err := forceRefusal(t)
	if err != nil {
		return t.stall(err)
	}
	return false
}

func forceRefusal(t *turn) error {
	if !t.mayForce() {
		return nil
	}
	return refuse.Force(t.a)
}
