package assess

import (
	"fmt"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Need is the reason why an object in the scope is neither deleted nor released. The zero value is none.
type Need struct {
	// object is what is needed: the withheld object, its owner, or something in it.
	object *snapshot.Object
	waitgraph.Use
	// work, unless nil, is the ManifestWork that orphans object.
	work *snapshot.Object
}

// Withholds reports whether there is a need.
func (n Need) Withholds() bool { return n.object != nil }

// Certain is false where only a failed read withholds, which may yet succeed.
func (n Need) Certain() bool { return n.Withholds() && n.Unread == "" }

func (n Need) String() string {
	switch {
	case n.work != nil:
		return fmt.Sprintf("%s is to stay, since %s orphans it", n.object, n.work)
	case n.User != nil:
		return fmt.Sprintf("%s is in use by %s, which is live", n.object, n.User)
	default:
		return fmt.Sprintf("%s may be in use: its possible users (%s) could not be read", n.object, n.Unread)
	}
}

// Withheld words a need for the object that it withholds.
func (n Need) Withheld(o *snapshot.Object) string {
	if n.object.UID == o.UID {
		return n.String() + ", so it is withheld"
	}
	return n.String() + ", so " + o.String() + " is withheld"
}

// NeedOf says why a node must be left alone. What it owns is needed with it, and so is a container that holds it.
func (a *Assessment) NeedOf(n *node) Need {
	type key struct{ *node }
	return waitgraph.Memo(a.Graph, key{n}, func() Need {
		if own := a.ownNeed(n); own.Withholds() {
			return own
		}
		if IsContainer(n.Object) {
			return a.firstNeed(n.Children)
		}
		for _, parent := range n.Parents {
			if !parent.InScope || IsContainer(parent.Object) {
				continue
			}
			// An orphan's wish is not its owner's other dependents'.
			if above := a.NeedOf(parent); above.Withholds() && above.work == nil {
				return above
			}
		}
		return Need{}
	})
}

func (a *Assessment) ownNeed(n *node) Need {
	type key struct{ *node }
	return waitgraph.Memo(a.Graph, key{n}, func() Need {
		if orphan, work := a.Graph.OrphanHeldBy(n.Object); orphan != nil {
			return Need{object: orphan, work: work}
		}
		if use := a.Graph.UseOf(n.Object, a.Now); use != (waitgraph.Use{}) {
			return Need{object: n.Object, Use: use}
		}
		return Need{}
	})
}

// firstNeed looks among what would go along with something else. A cluster's
// plain objects are its own, so their users are not looked for across the fleet.
func (a *Assessment) firstNeed(nodes []*node) Need {
	ofCluster := a.Graph.OwnCluster() != nil
	for _, n := range nodes {
		if !n.InScope || ofCluster && !HoldsUp(n) && a.Graph.Role(n.Object) != catalog.RoleIdentity {
			continue
		}
		if found := a.ownNeed(n); found.Withholds() {
			return found
		}
	}
	return Need{}
}

// WithheldFromForce says what force would leave alone, once for each thing that is needed.
func (a *Assessment) WithheldFromForce() []string {
	var notes []string
	said := map[*snapshot.Object]bool{}
	for _, n := range a.LeafFirst() {
		if found := a.NeedOf(n); found.Withholds() && !said[found.object] {
			said[found.object] = true
			notes = append(notes, found.Withheld(found.object))
		}
	}
	return notes
}
