package waitgraph

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Collected reports whether Kubernetes would remove an object as soon as its owners have gone with the target.
// That is true of an identity too, although it is never in its owner's scope, but not of what is to be orphaned.
func (g *Graph) Collected(o *snapshot.Object) bool {
	if n := g.byUID[keyOf(o)]; n == nil || n.barred {
		return false
	}
	goes := func(owner snapshot.Owner) bool { return g.byUID[owner.UID] != nil && g.byUID[owner.UID].InScope }
	return len(o.Finalizers) == 0 && len(o.Owners) > 0 && lo.EveryBy(o.Owners, goes)
}

// CredentialsOf returns the identities and Secrets that an object signs in with, the nearest first.
func (g *Graph) CredentialsOf(o *snapshot.Object) []*snapshot.Object {
	chain := []*snapshot.Object{o}
	for i := 0; i < len(chain); i++ {
		if kind := g.Catalog.Kind(chain[i].Kind); kind != nil {
			for _, link := range kind.Credentials {
				chain = lo.UniqBy(append(chain, g.Follow(chain[i], link).Objects...), (*snapshot.Object).ID)
			}
		}
	}
	return chain[1:]
}

// NeighboursUsing finds the clusters' objects that stay, and name something that the target's cluster owns.
// It looks only at the same kinds in the same namespace, so it needs no further right and is cheap for a fleet.
func (g *Graph) NeighboursUsing(o *snapshot.Object, now time.Time) []Use {
	if !g.Collected(o) || !g.namedByClusters(o) {
		return nil
	}
	var all []Use
	for _, own := range g.loginHolders() {
		for _, named := range append([]*snapshot.Object{o}, g.identitiesLeadingTo(own, o)...) {
			candidates, _ := g.Select(own.Kind, own.Namespace, mentioning(named.Name))
			for _, user := range g.naming(named, lo.Reject(candidates, func(c *snapshot.Object, _ int) bool { return g.InScope(c) })) {
				if g.stays(user, now) || g.needsToFinish(user, named) {
					all = append(all, Use{User: user, Via: lo.Ternary(named == o, nil, named)})
				}
			}
		}
	}
	return all
}

// loginHolders returns what stands for a whole cluster in the scope and in the target's namespace.
func (g *Graph) loginHolders() []*snapshot.Object {
	type key struct{}
	return Memo(g, key{}, func() []*snapshot.Object {
		return lo.FilterMap(g.Nodes, func(n *Node, _ int) (*snapshot.Object, bool) {
			o, role := n.Object, g.Role(n.Object)
			whole := o.Kind == upstream.HostedCluster || role == catalog.RoleInfraCluster || role == catalog.RoleControlPlane
			return o, whole && n.InScope && o.Namespace == g.Target.Object.Namespace
		})
	})
}

// identitiesLeadingTo returns those of a holder's credentials that come before o, if o is among them.
func (g *Graph) identitiesLeadingTo(holder, o *snapshot.Object) []*snapshot.Object {
	type key struct{ *snapshot.Object }
	chain := Memo(g, key{holder}, func() []*snapshot.Object { return g.CredentialsOf(holder) })
	before := chain[:max(0, slices.IndexFunc(chain, func(c *snapshot.Object) bool { return same(c, o) }))]
	return lo.Filter(before, func(c *snapshot.Object, _ int) bool { return g.Role(c) == catalog.RoleIdentity })
}
