package waitgraph

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// store matches the kinds that exist for others to name, and whose finalizer keeps them for those.
var store = regexp.MustCompile(`(Store|Config|Configuration|Provider|Identity|Class|Credentials?|Issuer|Backend|Connection|Auth)$`)

// Foreign reports whether a kind is an operator's, and not one of Kubernetes, HyperShift or Cluster API's core.
// The rules say all there is to say of those, and for the rest there are also the conventions.
func Foreign(kind schema.GroupKind) bool {
	return upstream.IsCustom(kind) && kind.Group != upstream.ClusterAPIGroup && kind.Group != upstream.HyperShiftGroup
}

// passive reports whether a kind only lies there for others to use, so that a finalizer on it is a wait for them.
func passive(kind schema.GroupKind) bool {
	return snapshot.MetadataOnly(kind) || kind == serviceAccount || kind.Group == "rbac.authorization.k8s.io"
}

// ruled reports whether the catalog knows all of an object's finalizers.
func (g *Graph) ruled(o *snapshot.Object) bool {
	return !slices.ContainsFunc(o.AllFinalizers(), func(finalizer string) bool { return g.Catalog.Entry(o.Kind, finalizer) == nil })
}

// KeptForUsers reports whether an object's finalizer, by its name or its kind, is one that waits until nothing uses the object.
func (g *Graph) KeptForUsers(o *snapshot.Object) bool {
	return slices.ContainsFunc(o.Finalizers, func(finalizer string) bool {
		return g.Catalog.Entry(o.Kind, finalizer) == nil &&
			(protection.MatchString(finalizer) || passive(o.Kind) || Foreign(o.Kind) && store.MatchString(o.Kind.Kind))
	})
}

// Users returns the operators' objects that own or name one which is KeptForUsers.
func (g *Graph) Users(o *snapshot.Object) []*snapshot.Object {
	wanted := func(kind schema.GroupKind) bool {
		return upstream.IsCustom(kind) && (!upstream.IsCustom(o.Kind) || upstream.Project(kind.Group) == upstream.Project(o.Kind.Group))
	}
	candidates, _ := g.Snapshot.SearchKinds(o.Namespace, wanted, mentioning(o.Name))
	users := slices.DeleteFunc(g.naming(o, candidates), func(user *snapshot.Object) bool { return same(user, o) || !passive(o.Kind) && ownedBy(o, user) })
	if passive(o.Kind) {
		for _, ref := range o.Owners {
			if owner, _ := g.Owner(o, ref); owner != nil && owner.Deleting() {
				users = append(users, owner)
			}
		}
	}
	return users
}

// guessWaits notes what an object waits for by what it says, or by what its sort of object does.
func (g *Graph) guessWaits(n *Node) {
	o := n.Object
	var others []*snapshot.Object
	role := g.Role(o)
	if Foreign(o.Kind) && role != catalog.RoleInfraMachine && len(o.Finalizers) > 0 {
		for _, named := range g.NamedBy(o) {
			others = append(others, named.Object)
		}
	}
	if role == catalog.RoleInfraCluster && !g.ruled(o) && g.ClusterName(o) != "" {
		machines, _ := g.Snapshot.SearchKinds(o.Namespace, func(kind schema.GroupKind) bool {
			return g.kindRole(kind) == catalog.RoleInfraMachine || g.kindRole(kind) == catalog.RoleInfraPool
		}, OfCluster(g.ClusterName(o)))
		others = append(others, machines...)
	}
	if Foreign(o.Kind) && !upstream.InClusterAPI(o.Kind) && !g.ruled(o) {
		others = append(others, g.labelledAsParts(o)...)
	}
	if g.KeptForUsers(o) {
		others = append(others, g.Users(o)...)
	}
	for _, other := range others {
		if other.Deleting() && !same(other, o) {
			n.guessed = append(n.guessed, g.add(other))
		}
	}
}

// labelledAsParts finds the objects of the same group that a label such as acme.io/widget-name ties to o.
// Operators use that for what an ownerReference cannot reach.
func (g *Graph) labelledAsParts(o *snapshot.Object) []*snapshot.Object {
	stem := o.Kind.Group + "/" + strings.ToLower(o.Kind.Kind)
	var parts []*snapshot.Object
	for _, kind := range g.kindsBeside(o.Kind) {
		if kind.Group != o.Kind.Group || kind == o.Kind {
			continue
		}
		labelled, _ := g.Snapshot.SelectMetadata(kind, "", snapshot.Labelled(stem+"-name", o.Name))
		parts = append(parts, lo.Filter(labelled, func(part *snapshot.Object, _ int) bool {
			return o.Namespace == "" || cmp.Or(part.Labels[stem+"-namespace"], part.Namespace) == o.Namespace
		})...)
	}
	return parts
}

// presumeWaits adds the waits that no rule states, the better founded first. None may point at an object
// that is already known to wait for the presumer. Only owners can still form a cycle, as they really can.
func (g *Graph) presumeWaits() {
	waiters := map[*Node][]*Node{}
	for _, n := range g.Nodes {
		for _, other := range n.WaitsFor {
			waiters[other] = append(waiters[other], n)
		}
	}
	for _, n := range g.Nodes {
		for _, other := range unlessBehind(n, n.guessed, waiters) {
			n.WaitsFor, waiters[other] = append(n.WaitsFor, other), append(waiters[other], n)
		}
	}
	for _, n := range g.Nodes {
		n.WaitsFor = append(n.WaitsFor, unlessBehind(n, n.presumed, waiters)...)
		slices.SortFunc(n.WaitsFor, func(a, b *Node) int { return snapshot.Compare(a.Object, b.Object) })
		n.WaitsFor = slices.Compact(n.WaitsFor)
	}
}

// unlessBehind drops the others that wait for n, however indirectly.
func unlessBehind(n *Node, others []*Node, waiters map[*Node][]*Node) []*Node {
	if len(others) == 0 {
		return nil
	}
	behind := map[*Node]bool{}
	for queue := slices.Clone(waiters[n]); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !behind[next] {
			behind[next], queue = true, append(queue, waiters[next]...)
		}
	}
	return slices.DeleteFunc(others, func(other *Node) bool { return behind[other] })
}
