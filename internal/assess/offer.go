package assess

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Diagnosing returns the options of a diagnosis whose remedies offer only what teardown would do.
func Diagnosing(s *snapshot.Snapshot, c *catalog.Catalog, o Options, now time.Time) diagnose.Options {
	// Every object in a stranded namespace is offered the same command.
	graphs := map[v1alpha1.Ref]*waitgraph.Graph{}
	object := func(offer diagnose.Offer) string {
		target := offer.Target.Ref()
		if offer.Graph != nil && offer.Graph.Target.Object.Ref() == target {
			return objection(offer.Graph, offer, o, now)
		}
		if graphs[target] == nil {
			graphs[target] = waitgraph.Build(s, c, offer.Target)
		}
		return objection(graphs[target], offer, o, now)
	}
	return diagnose.Options{Now: now, StuckAfter: o.StuckAfter, Commands: o.Commands, Objection: object}
}

// objection tries an offered command as it would be typed, with no other flag, and says why it would fail.
func objection(g *waitgraph.Graph, offer diagnose.Offer, known Options, now time.Time) string {
	trial := &Assessment{Graph: g, Options: Defaults(), Facts: &Facts{}, Now: now}
	trial.Options.Force, trial.Options.Management = offer.Command == diagnose.OfferForce, known.Management
	type key diagnose.Command
	why := waitgraph.Memo(g, key(offer.Command), func() string { return trial.whyFutile(offer.Command) })
	if why != "" || offer.Blocker == nil || offer.Command != diagnose.OfferForce {
		return why
	}
	if n := g.Node(offer.Blocker.UID); n != nil && trial.needOf(n).withholds() {
		return trial.needOf(n).withheld(n.Object)
	}
	return ""
}

// whyFutile says why a command would be refused, or could change nothing.
func (a *Assessment) whyFutile(command diagnose.Command) string {
	checks := map[diagnose.Command][]func() error{
		diagnose.OfferFinish:  {a.RefuseFinish},
		diagnose.OfferInfra:   {a.RefuseFinish, a.refuseSuspendedInfra},
		diagnose.OfferForce:   {a.RefuseFinish, a.RefuseForce, a.refuseIdleForce},
		diagnose.OfferDestroy: {a.RefuseDestroy},
	}
	if err := firstRefusal(checks[command]...); err != nil {
		return err.Error()
	}
	return ""
}

func (a *Assessment) refuseSuspendedInfra() error {
	if target := a.Target(); upstream.Suspended(target, a.Now) != "" {
		return Refuse("%s is paused or has moved, so its infrastructure may be in use under another management cluster", target)
	}
	return nil
}

// refuseIdleForce is for a force whose first layer is all withheld, so that it would stop where it began.
func (a *Assessment) refuseIdleForce() error {
	layer := a.Force(time.Time{})
	if blind := blindSpots(a.Graph, a.Options); len(blind) > 0 {
		return Refuse("nothing is released on a partial view: could not read %s", humanize.Some(blind, 2))
	}
	if len(layer.Moves) == 0 && len(layer.Withheld) > 0 {
		return Refuse("%s", humanize.Some(layer.Withheld, 2))
	}
	return nil
}

// whyNoOffer says why the command that would be offered for the whole deletion is not: finish where it has grounds, and else force.
func (a *Assessment) whyNoOffer() string {
	offer := diagnose.Offer{Command: diagnose.OfferForce}
	switch {
	case len(a.Deletion.Releases) > 0:
		offer.Command = diagnose.OfferFinish
	case a.Deletion.State != v1alpha1.StateStuck:
		return ""
	}
	return objection(a.Graph, offer, a.Options, a.Now)
}
