package waitgraph

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// maxUseHops bounds a chain of users, such as storage cluster, pool, volume, claim and Pod. Users can form a cycle.
const maxUseHops = 6

// Use says whether something that stays depends on an object. The zero value means that nothing does.
type Use struct {
	// User is live and outside the scope, or for UsesOf has yet to finish its deletion.
	User *snapshot.Object
	// Via, unless nil, is what User names, such as the identity that leads to a Secret.
	Via *snapshot.Object
	// Unread names a kind of possible user that could not be read, if no User was found.
	Unread string
}

// users is one source of an object's users.
type users struct {
	Found
	// kind names them, for when they could not be read.
	kind string
	// through means that each counts only while it is in use itself.
	through bool
}

// UseOf finds a live user of an object outside the scope.
func (g *Graph) UseOf(o *snapshot.Object, now time.Time) Use {
	var unread Use
	for use := range g.uses(o, func(user, _ *snapshot.Object) bool { return g.stays(user, now) }) {
		if use.User != nil {
			return use
		}
		unread = cmp.Or(unread, use)
	}
	return unread
}

// UsesOf finds every user that would miss an object: those of UseOf, and those that need it to finish their own deletion.
// Force goes by UseOf alone, or two stuck deletions could each keep the other from being forced.
func (g *Graph) UsesOf(o *snapshot.Object, now time.Time) []Use {
	return slices.Collect(g.uses(o, func(user, needed *snapshot.Object) bool { return g.stays(user, now) || g.needsToFinish(user, needed) }))
}

// MayHaveUsers reports whether objects of o's kind are known to be named by others.
func (g *Graph) MayHaveUsers(o *snapshot.Object) bool {
	kind := g.Catalog.Kind(o.Kind)
	return g.namedByClusters(o) || kind != nil && len(kind.Users) > 0
}

// uses yields each user that counts, and each kind of possible user that could not be read.
func (g *Graph) uses(o *snapshot.Object, counts func(user, needed *snapshot.Object) bool) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		w := useWalk{graph: g, start: o, counts: counts, yield: yield, hopsLeft: map[snapshot.ID]int{}}
		w.visit(o, maxUseHops)
	}
}

// useWalk goes from an object to its users, and on through those that do not count themselves.
type useWalk struct {
	graph  *Graph
	start  *snapshot.Object
	counts func(user, needed *snapshot.Object) bool
	yield  func(Use) bool
	// hopsLeft holds how far the walk has gone on from each object.
	hopsLeft map[snapshot.ID]int
}

// visit returns false once no more is wanted.
func (w useWalk) visit(o *snapshot.Object, hops int) bool {
	if hops <= w.hopsLeft[o.ID()] {
		return true
	}
	w.hopsLeft[o.ID()] = hops
	g, via := w.graph, lo.Ternary(o == w.start, nil, o)
	for _, source := range slices.Concat(g.listedUsers(o), g.referrers(o), g.statedUsers(o)) {
		// Nothing is written on a dump's word, and no dump covers every possible user.
		if !source.Covered && g.Live() && !w.yield(Use{Unread: source.kind}) {
			return false
		}
		for _, user := range source.Objects {
			more := true
			switch {
			case same(user, o):
			case !source.through && w.counts(user, o):
				more = w.yield(Use{User: user, Via: via})
			default:
				// A user that is going still matters if something that stays needs it.
				more = w.visit(user, hops-1)
			}
			if !more {
				return false
			}
		}
	}
	return true
}

// stays reports whether an object is outside the scope and still at work.
func (g *Graph) stays(o *snapshot.Object, now time.Time) bool {
	if g.InScope(o) {
		return false
	}
	switch role := g.Role(o); {
	case o.Kind == snapshot.Pod:
		phase := g.Whole(o).Text("status.phase")
		// A Pod's containers run until its deletionTimestamp.
		return phase != "Succeeded" && phase != "Failed" && (!o.Deleting() || !g.Snapshot.Reached(o.Deleted, now))
	case o.Deleting() && (role == catalog.RoleInfraCluster || role == catalog.RoleControlPlane):
		top := g.TopCluster(o)
		return top != nil && !top.Deleting() && !g.InScope(top)
	default:
		return !o.Deleting()
	}
}

// InScope reports whether an object belongs to the target.
func (g *Graph) InScope(o *snapshot.Object) bool {
	n := g.byUID[keyOf(o)]
	return n != nil && n.InScope
}

// listedUsers follows the catalog: the kind's users, and whatever a sign of InUse on one of the object's finalizers points at.
func (g *Graph) listedUsers(o *snapshot.Object) []users {
	var all []users
	if kind := g.Catalog.Kind(o.Kind); kind != nil {
		for _, link := range kind.Users {
			all = append(all, g.followUsers(o, link))
		}
	}
	for _, finalizer := range o.Finalizers {
		entry := g.Catalog.Entry(o.Kind, finalizer)
		if entry == nil {
			continue
		}
		for _, sign := range entry.Signs {
			if sign.On != nil && sign.Cause.Value == string(v1alpha1.CauseInUse) {
				all = append(all, g.signedUsers(o, sign))
			}
		}
	}
	return all
}

func (g *Graph) signedUsers(o *snapshot.Object, sign *catalog.Sign) users {
	source := g.followUsers(o, sign.On)
	in := g.Input(g.Whole(o))
	source.Objects = slices.DeleteFunc(slices.Clone(source.Objects), func(user *snapshot.Object) bool {
		in.Other = g.Whole(user)
		return !sign.When.Bool(in, true)
	})
	source.Covered = source.Covered && in.Err == nil
	return source
}

func (g *Graph) followUsers(o *snapshot.Object, link *catalog.Link) users {
	source := users{kind: cmp.Or(link.Kind.Value, link.Ref, string(link.Role), "a related kind"), through: link.Through}
	if !g.Live() && link.Kind.Value != "" && !g.Serves(link.GroupKind) {
		return source
	}
	// On a live server, a required read is covered by its own kind's list, whatever else fails in the namespace.
	source.Found = g.follow(g.Whole(o), link, g.Live())
	return source
}
