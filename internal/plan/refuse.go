package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

const controlPlaneLabel = "cluster.x-k8s.io/control-plane"

// Refusal is a reason not to act. It says what to do instead.
type Refusal struct{ Reason string }

func (r *Refusal) Error() string { return r.Reason }

// Refuse makes a Refusal.
func Refuse(format string, args ...any) error { return &Refusal{Reason: fmt.Sprintf(format, args...)} }

// RefuseFinish stops finish from starting a deletion.
func (a *Assessment) RefuseFinish() error {
	if target := a.Target(); !target.Deleting() && !Recreated(target) {
		return Refuse("%s is not being deleted, and finish never starts a deletion; to delete it, use destroy", target)
	}
	return cmp.Or(a.refuseSystemNamespace(), a.refuseRepair())
}

// refuseRepair says why a stranded namespace is not repaired, where waiting would only end in the same diagnosis.
func (a *Assessment) refuseRepair() error {
	target := a.Target()
	if !needsRepair(target) {
		return nil
	}
	if cluster, _ := a.liveCluster(); cluster != nil {
		return Refuse("repairing stranded %s deletes everything in it, and would break %s, which is live; destroy that cluster first", target, cluster)
	}
	return nil
}

// RefuseDestroy stops a delete that would come undone or take a live cluster with it.
func (a *Assessment) RefuseDestroy() error {
	target := a.Target()
	if err := cmp.Or(a.refuseSystemNamespace(), a.refuseRepair()); err != nil || target.Deleting() {
		return err
	}
	if work := a.Graph.Recreator(); work != nil {
		return Refuse("%s would be made again by %s, which is live; delete that instead, where it is managed", target, work)
	}
	whole := target.Kind == snapshot.Namespace || target.Kind == snapshot.CRD ||
		target.Kind == snapshot.Cluster || target.Kind == snapshot.HostedControlPlane
	if cluster, _ := a.liveCluster(); cluster != nil && whole {
		return Refuse("deleting %s would break %s, which is live; destroy that cluster first", target, cluster)
	}
	return nil
}

// RefuseForce stops force where it would harm a cluster that nobody asked to delete.
func (a *Assessment) RefuseForce() error {
	cluster, part := a.liveCluster()
	switch {
	case cluster == nil:
		return nil
	case part.UID == cluster.UID:
		return Refuse("--force is refused: %s holds %s, which is live; destroy that cluster first", a.Target(), cluster)
	default:
		return Refuse("--force is refused: %s is needed by %s, which is live; fix the cause that explain names, or destroy that cluster", part, cluster)
	}
}

func (a *Assessment) refuseSystemNamespace() error {
	if target := a.Target(); target.Kind == snapshot.Namespace && waitgraph.SystemNamespace(target.Name) {
		return Refuse("%s is a system namespace, which teardown never changes", target)
	}
	return nil
}

// liveCluster finds a live cluster, other than the target, that the target's
// scope would take down, and the part of it that is in scope. A live cluster's
// workers may go when the target is itself one of its parts.
func (a *Assessment) liveCluster() (cluster, part *snapshot.Object) {
	g, target := a.Graph, a.Target()
	var own *snapshot.Object
	if target.Kind != snapshot.Namespace && target.Kind != snapshot.CRD {
		own = topCluster(g, target)
	}
	for _, n := range g.Nodes {
		top := topCluster(g, n.Object)
		if n.InScope && n.Object.Kind == snapshot.Namespace {
			for _, tenant := range g.Tenants(n.Object.Name) {
				if !tenant.Deleting() && tenant.UID != target.UID {
					return tenant, n.Object
				}
			}
		}
		if !n.InScope || top == nil || top.Deleting() || top.UID == target.UID {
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

func topCluster(g *waitgraph.Graph, o *snapshot.Object) *snapshot.Object {
	cluster, hosted := g.ClusterOf(o)
	if hosted != nil {
		return hosted
	}
	return cluster
}

// vital reports whether a cluster cannot live without the object.
func vital(g *waitgraph.Graph, o *snapshot.Object) bool {
	if _, ok := o.Labels[controlPlaneLabel]; ok || o.Kind == snapshot.Cluster || o.Kind == snapshot.HostedControlPlane {
		return true
	}
	if cluster, _ := g.ClusterOf(o); names(cluster, "spec.controlPlaneRef", o) || names(cluster, "spec.infrastructureRef", o) {
		return true
	}
	// Not every provider copies the label from the Machine.
	return slices.ContainsFunc(o.Owners, func(owner snapshot.Owner) bool {
		if owner.Kind != snapshot.Machine && !g.IsInfraMachine(o) {
			return false
		}
		parent, _ := g.Snapshot.Get(owner.Kind, o.Namespace, owner.Name)
		if parent == nil {
			return false
		}
		_, ok := parent.Labels[controlPlaneLabel]
		return ok
	})
}

// names reports whether a reference on from points at o.
func names(from *snapshot.Object, path string, o *snapshot.Object) bool {
	if from == nil || from.Namespace != o.Namespace {
		return false
	}
	ref := from.Field(path)
	return ref.Get("kind").Str == o.Kind.Kind && ref.Get("name").Str == o.Name
}
