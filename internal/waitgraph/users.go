package waitgraph

import (
	"cmp"
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// maxUseHops bounds a chain of users, such as storage cluster, pool, volume, claim and Pod. Users can form a cycle.
const maxUseHops = 6

// Use says whether something that stays depends on an object. The zero value means that nothing does.
type Use struct {
	// User is live and outside the scope.
	User *snapshot.Object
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
func (g *Graph) UseOf(o *snapshot.Object, now time.Time) Use { return g.useOf(o, now, maxUseHops) }

func (g *Graph) useOf(o *snapshot.Object, now time.Time, hops int) Use {
	if hops == 0 {
		return Use{}
	}
	var unread string
	for _, source := range slices.Concat(g.listedUsers(o), g.referrers(o), g.statedUsers(o)) {
		// Nothing is written on a dump's word, and no dump covers every possible user.
		if !source.Covered && g.Live() {
			unread = cmp.Or(unread, source.kind)
		}
		for _, user := range source.Objects {
			if same(user, o) {
				continue
			}
			if !source.through && g.stays(user, now) {
				return Use{User: user}
			}
			// A user that is going still matters if something that stays needs it.
			next := g.useOf(user, now, hops-1)
			if next.User != nil {
				return next
			}
			unread = cmp.Or(unread, next.Unread)
		}
	}
	return Use{Unread: unread}
}

// stays reports whether an object is outside the scope and still at work.
func (g *Graph) stays(o *snapshot.Object, now time.Time) bool {
	if g.inScope(o) {
		return false
	}
	switch role := g.Role(o); {
	case o.Kind == snapshot.Pod:
		phase := g.Whole(o).Text("status.phase")
		// A Pod's containers run until its deletionTimestamp.
		return phase != "Succeeded" && phase != "Failed" && (!o.Deleting() || !g.Snapshot.Reached(o.Deleted, now))
	case o.Deleting() && (role == catalog.RoleInfraCluster || role == catalog.RoleControlPlane):
		top := g.TopCluster(o)
		return top != nil && !top.Deleting() && !g.inScope(top)
	default:
		return !o.Deleting()
	}
}

func (g *Graph) inScope(o *snapshot.Object) bool {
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
