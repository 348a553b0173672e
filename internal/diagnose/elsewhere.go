package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// ownSign says what an object itself shows of being a stale copy, or nothing.
// A Cluster's plain pause is no such sign. A HostedCluster's is, since HyperShift's migration begins with it.
func ownSign(o *snapshot.Object, now time.Time) string {
	switch {
	case upstream.Moved(o):
		return o.String() + " bears the mark of clusterctl move"
	case upstream.PausedForMove(o):
		return "clusterctl paused " + o.String() + ", as it does for a move"
	case upstream.Restored(o):
		return o.String() + " was restored from a backup"
	case o.Kind == upstream.HostedCluster && upstream.Suspended(o, now) != "":
		return o.String() + " is paused, as for a migration"
	}
	return ""
}

// Elsewhere says why an object's cloud resources may be in use under another management cluster, or nothing.
// Every repair lets a controller delete them, so this stops them all.
func Elsewhere(g *waitgraph.Graph, object *snapshot.Object, now time.Time) string {
	cluster, hosted := g.ClusterOf(object)
	for _, o := range lo.Compact(append([]*snapshot.Object{object, cluster, hosted}, wholesOf(g, object)...)) {
		if why := ownSign(o, now); why != "" {
			return why
		}
	}
	type key struct{ cluster, hosted *snapshot.Object }
	return waitgraph.Memo(g, key{cluster, hosted}, func() string {
		return cmp.Or(partlyMoved(g, cluster), shutDown(g, hosted))
	})
}

// Remembered is Elsewhere by the records: what they know of the deleting cluster that an object belongs to, or nothing.
func Remembered(g *waitgraph.Graph, o *snapshot.Object, liveOn map[types.UID]string) string {
	cluster, hosted := g.ClusterOf(o)
	for _, whole := range lo.Compact([]*snapshot.Object{hosted, cluster}) {
		if why := liveOn[whole.UID]; why != "" && whole.Deleting() {
			return whole.String() + " " + why
		}
	}
	return ""
}

// wholesOf returns what an object is a part of in the graph. An operator makes parts anew after a restore, so only the whole bears the sign.
// A Namespace or a CRD merely holds its objects.
func wholesOf(g *waitgraph.Graph, object *snapshot.Object) (wholes []*snapshot.Object) {
	for layer := lo.Compact([]*waitgraph.Node{g.Node(object.UID)}); len(layer) > 0; {
		layer = lo.Uniq(lo.FlatMap(layer, func(n *waitgraph.Node, _ int) []*waitgraph.Node { return n.Parents }))
		for _, n := range layer {
			if kind := n.Object.Kind; kind != snapshot.Namespace && kind != snapshot.CRD {
				wholes = append(wholes, n.Object)
			}
		}
	}
	return wholes
}

// partlyMoved finds a move that stopped while it was deleting. It takes the lowest objects first, and the Cluster last.
func partlyMoved(g *waitgraph.Graph, cluster *snapshot.Object) string {
	if cluster == nil {
		return ""
	}
	parts := lo.Filter(g.Nodes, func(n *waitgraph.Node, _ int) bool {
		return n.Object.Namespace == cluster.Namespace && g.ClusterName(n.Object) == cluster.Name
	})
	if n, marked := lo.Find(parts, func(n *waitgraph.Node) bool { return upstream.Moved(n.Object) }); marked {
		return ownSign(n.Object, noTime)
	}
	if !cluster.Field("spec.paused").Bool() {
		return ""
	}
	// A Cluster that was paused midway through its deletion has lost parts to its own controller.
	begun := slices.ContainsFunc(parts, func(n *waitgraph.Node) bool { return n.Object.Kind != upstream.Cluster && n.Object.Deleting() })
	for _, n := range parts {
		if n.Object.Deleting() && (n.Object.Kind != upstream.Cluster || begun) {
			continue
		}
		if lost := lostPart(g, n); lost != "" {
			return n.Object.String() + " has lost its " + lost + " while paused, as in a move that stopped"
		}
	}
	return ""
}

// poolMembers says what each kind of pool is made of.
var poolMembers = map[schema.GroupKind]schema.GroupKind{
	upstream.MachineDeployment: upstream.MachineSet, upstream.MachineSet: upstream.Machine, upstream.KubeadmControlPlane: upstream.Machine,
}

// lostPart names something that an object counts on, and that is known to be gone.
func lostPart(g *waitgraph.Graph, n *waitgraph.Node) string {
	o := n.Object
	if member, pool := poolMembers[o.Kind]; pool && g.Live() && o.Field("status.replicas").Int() > 0 &&
		!slices.ContainsFunc(n.Children, func(child *waitgraph.Node) bool { return child.Object.Kind == member }) {
		return member.Kind + "s"
	}
	if o.Kind != upstream.Cluster && o.Kind != upstream.Machine {
		return ""
	}
	for _, path := range []string{"spec.infrastructureRef", "spec.controlPlaneRef"} {
		for _, ref := range waitgraph.References(o.Field(path), schema.GroupKind{}, o.Namespace) {
			if _, presence := g.Get(ref.Kind, ref.Namespace, ref.Name); presence == snapshot.Absent {
				return ref.Kind.Kind
			}
		}
	}
	return ""
}

// shutDown finds the hosted control plane that a migration leaves behind, which is scaled to zero as a whole.
func shutDown(g *waitgraph.Graph, hosted *snapshot.Object) string {
	if hosted == nil {
		return ""
	}
	server, _ := g.Get(snapshot.Deployment, upstream.ControlPlaneNamespace(hosted), upstream.APIServerDeployment)
	if server != nil && upstream.ScaledToZero(server) {
		return server.String() + " is scaled to zero, as after a migration"
	}
	return ""
}
