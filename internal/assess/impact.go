package assess

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Impact is what the deletion of a live target would do to others. The forecast
// shows it and destroy refuses on it, so that the two cannot disagree.
type Impact struct {
	// Harms has the gravest first, and names a cluster once for each object that it needs.
	Harms []Harm
	// Doubt withholds if the possible users of something could not be read.
	Doubt Need
	// Shareable is true if the deletion takes something that others could use.
	Shareable bool
}

// HarmKind says how a deletion harms something.
type HarmKind int

// The kinds of harm.
const (
	// TakesCluster means that a live cluster, or a part of one, goes along with a Namespace or CRD.
	TakesCluster HarmKind = iota
	// TakesVitalPart means that a live cluster cannot do without the object.
	TakesVitalPart
	// TakesQuorum means that too few control plane Machines would stay.
	TakesQuorum
	// TakesOrphan means that a ManifestWork asks to keep the object.
	TakesOrphan
	// TakesUsed means that something names the object, and stays or needs it to finish.
	TakesUsed
)

// Harm is one user of something that a deletion would take.
type Harm struct {
	Kind HarmKind
	// Needed is the target, or something that goes with it.
	Needed, User *snapshot.Object
	// Via, unless nil, is what User names, and what leads to Needed.
	Via *snapshot.Object
	// Cluster, unless nil, is the cluster that User is or belongs to.
	Cluster *snapshot.Object

	target *snapshot.Object
	// staying and total count the control plane Machines.
	staying, total int
}

// Sufferer is the cluster that is harmed, or the user if that belongs to none.
func (h Harm) Sufferer() *snapshot.Object { return cmp.Or(h.Cluster, h.User) }

func (h Harm) String() string {
	switch h.Kind {
	case TakesCluster, TakesVitalPart:
		return fmt.Sprintf("deleting %s would break %s, which is live", h.target, h.Cluster)
	case TakesQuorum:
		return fmt.Sprintf("deleting %s would leave %s, which is live, with %d of its %d control plane Machines", h.target, h.Cluster, h.staying, h.total)
	case TakesOrphan:
		return Need{object: h.Needed, work: h.User}.String()
	}
	text := fmt.Sprintf("%s is in use by %s", h.Needed, h.User)
	if h.Via != nil {
		text += fmt.Sprintf(" (through %s)", h.Via)
	}
	if h.Sufferer().ID() != h.User.ID() {
		text += ", a part of " + h.Cluster.String()
	}
	if h.Sufferer().Deleting() {
		return text + ", whose deletion has yet to finish"
	}
	return text + ", which is live"
}

// WayOut says how to do without the harm.
func (h Harm) WayOut() string {
	switch {
	case h.Kind == TakesQuorum:
		return "replace one at a time while others run, or destroy that cluster"
	case h.Kind == TakesOrphan:
		return "change the orphaning rule, or wait until the agent has let the object go"
	case h.Kind != TakesUsed:
		return "destroy that cluster first"
	case h.Sufferer().Deleting():
		return "wait until that has gone, or finish it"
	case h.Cluster != nil:
		return "end that use, or destroy that cluster first"
	default:
		return "end that use first"
	}
}

// Impact judges a live target.
func (a *Assessment) Impact() Impact {
	if a.impact == nil {
		a.impact = new(a.findImpact())
	}
	return *a.impact
}

func (a *Assessment) findImpact() Impact {
	var impact Impact
	if IsContainer(a.Target()) {
		impact.Harms = slices.Concat(a.LiveClustersTaken(), a.controlPlanesAtWork(), a.partsAtWork())
	} else {
		impact.Harms = slices.Concat(a.vitalParts(), a.infrastructureAtWork())
	}
	// Of a cluster that loses a part of itself there is no more to say.
	broken := lo.KeyBy(impact.Harms, func(h Harm) snapshot.ID { return h.Sufferer().ID() })
	for _, o := range a.atStake() {
		if orphan, work := a.Graph.OrphanHeldBy(o); orphan != nil {
			impact.Harms = append(impact.Harms, Harm{Kind: TakesOrphan, Needed: orphan, User: work})
		}
		impact.Shareable = impact.Shareable || a.Graph.MayHaveUsers(o)
		for _, use := range a.Graph.UsesOf(o, a.Now) {
			if use.User == nil {
				impact.Doubt = cmp.Or(impact.Doubt, Need{object: o, Use: use})
				continue
			}
			harm := Harm{Kind: TakesUsed, Needed: o, User: use.User, Via: use.Via, Cluster: a.Graph.ClusterOfUser(use.User)}
			if !lo.HasKey(broken, harm.Sufferer().ID()) {
				impact.Harms = append(impact.Harms, harm)
			}
		}
	}
	impact.Harms = append(impact.Harms, a.sharedWithNeighbours()...)
	// A thousand machines may name one Secret.
	impact.Harms = lo.UniqBy(impact.Harms, func(h Harm) [2]snapshot.ID { return [2]snapshot.ID{h.Needed.ID(), h.Sufferer().ID()} })
	return impact
}

// atStake returns the objects whose users matter.
func (a *Assessment) atStake() []*snapshot.Object {
	g, target := a.Graph, a.Target()
	switch {
	case target.Kind == snapshot.Namespace && waitgraph.SystemNamespace(target.Name):
		// The graph does not go into one, but HyperShift's operator runs there.
		deployments, _ := g.List(snapshot.Deployment, target.Name)
		return deployments
	case g.OwnCluster() != nil:
		// A cluster's controllers delete its parts in order, and wait for those that others use.
		return []*snapshot.Object{target}
	}
	return lo.FilterMap(g.Nodes, func(n *node, _ int) (*snapshot.Object, bool) { return n.Object, n.InScope || g.Collected(n.Object) })
}

// sharedWithNeighbours finds the other clusters that use a Secret or an identity which only the target's cluster owns.
func (a *Assessment) sharedWithNeighbours() []Harm {
	g := a.Graph
	if g.OwnCluster() == nil {
		return nil
	}
	var harms []Harm
	for _, n := range g.Nodes {
		if n.Object.Namespace != a.Target().Namespace {
			continue
		}
		for _, use := range g.NeighboursUsing(n.Object, a.Now) {
			harms = append(harms, Harm{Kind: TakesUsed, Needed: n.Object, User: use.User, Via: use.Via, Cluster: g.TopCluster(use.User)})
		}
	}
	return harms
}
