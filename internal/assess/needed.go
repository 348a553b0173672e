package assess

import (
	"fmt"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// need is the reason why an object in the scope is neither deleted nor released. The zero value is none.
type need struct {
	// object is what is needed: the withheld object, its owner, or something in it.
	object *snapshot.Object
	waitgraph.Use
	// work, unless nil, is the ManifestWork that orphans object.
	work *snapshot.Object
}

func (n need) withholds() bool { return n.object != nil }

// certain is false where only a failed read withholds, which may yet succeed.
func (n need) certain() bool { return n.withholds() && n.Unread == "" }

func (n need) String() string {
	switch {
	case n.work != nil:
		return fmt.Sprintf("%s is to stay, since %s orphans it", n.object, n.work)
	case n.User != nil:
		return fmt.Sprintf("%s is in use by %s, which is live", n.object, n.User)
	default:
		return fmt.Sprintf("%s may be in use: its possible users (%s) could not be read", n.object, n.Unread)
	}
}

// withheld words a need for the object that it withholds.
func (n need) withheld(o *snapshot.Object) string {
	if n.object.UID == o.UID {
		return n.String() + ", so it is withheld"
	}
	return n.String() + ", so " + o.String() + " is withheld"
}

// needOf says why a node must be left alone. What it owns is needed with it, and so is a container that holds it.
func (a *Assessment) needOf(n *node) need {
	type key struct{ *node }
	return waitgraph.Memo(a.Graph, key{n}, func() need {
		if own := a.ownNeed(n); own.withholds() {
			return own
		}
		if isContainer(n.Object) {
			return a.firstNeed(n.Children)
		}
		for _, parent := range n.Parents {
			if !parent.InScope || isContainer(parent.Object) {
				continue
			}
			// An orphan's wish is not its owner's other dependents'.
			if above := a.needOf(parent); above.withholds() && above.work == nil {
				return above
			}
		}
		return need{}
	})
}

func (a *Assessment) ownNeed(n *node) need {
	type key struct{ *node }
	return waitgraph.Memo(a.Graph, key{n}, func() need {
		if orphan, work := a.Graph.OrphanHeldBy(n.Object); orphan != nil {
			return need{object: orphan, work: work}
		}
		if use := a.Graph.UseOf(n.Object, a.Now); use != (waitgraph.Use{}) {
			return need{object: n.Object, Use: use}
		}
		return need{}
	})
}

// firstNeed looks among what would go along with something else. A cluster's
// plain objects are its own, so their users are not looked for across the fleet.
func (a *Assessment) firstNeed(nodes []*node) need {
	ofCluster := a.Graph.OwnCluster() != nil
	for _, n := range nodes {
		if !n.InScope || ofCluster && !holds(n) && a.Graph.Role(n.Object) != catalog.RoleIdentity {
			continue
		}
		if found := a.ownNeed(n); found.withholds() {
			return found
		}
	}
	return need{}
}

// refuseInUse stops destroy from deleting what something that stays depends on.
func (a *Assessment) refuseInUse() error {
	found := a.needOf(a.Graph.Target)
	// A cluster's controllers delete its parts in order, and wait for those that others use.
	if !found.withholds() && a.Graph.OwnCluster() == nil {
		found = a.firstNeed(a.Graph.Nodes)
	}
	if found.withholds() {
		return Refuse("%s is not deleted: %s; deal with that first", a.Target(), found)
	}
	return nil
}

// withholdReleases takes back the releases on grounds whose objects are needed.
func (a *Assessment) withholdReleases() {
	a.Deletion.Releases = slices.DeleteFunc(a.Deletion.Releases, func(release v1alpha1.Release) bool {
		n := a.Graph.Node(release.Object.UID)
		if n == nil || !a.needOf(n).withholds() {
			return false
		}
		if note := a.needOf(n).withheld(n.Object) + "."; !slices.Contains(a.Deletion.Notes, note) {
			a.Deletion.Notes = append(a.Deletion.Notes, note)
		}
		return true
	})
}

// withholdSteps leaves out of a plan the changes to objects that are needed.
func (a *Assessment) withholdSteps(steps []v1alpha1.Step) []v1alpha1.Step {
	return slices.DeleteFunc(steps, func(step v1alpha1.Step) bool {
		n := a.Graph.Node(step.Object.UID)
		return n != nil && holds(n) && a.needOf(n).certain()
	})
}

// withheldFromForce says what force would leave alone, once for each thing that is needed.
func (a *Assessment) withheldFromForce() []string {
	var notes []string
	said := map[*snapshot.Object]bool{}
	for _, n := range newForest(a.Graph).leafFirst() {
		if found := a.needOf(n); found.withholds() && !said[found.object] {
			said[found.object] = true
			notes = append(notes, found.withheld(found.object))
		}
	}
	return notes
}
