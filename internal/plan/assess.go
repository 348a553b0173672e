package plan

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/forecast"
	"github.com/teardown/teardown/internal/grounds"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/refuse"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// Assess diagnoses a target and finds the releases that have grounds now, or the forecast if it is live. explain, scan and check stop here.
func Assess(s *snapshot.Snapshot, c *catalog.Catalog, target *snapshot.Object, o assess.Options, facts *assess.Facts, now time.Time) *assess.Assessment {
	how := Diagnosing(s, c, o, now)
	how.Freed = func(uid types.UID) time.Time { return facts.Freed(uid, now) }
	var a *assess.Assessment
	missed := s.MissesOf(func() {
		a = assess.New(s, c, target, o, facts, now)
		a.Deletion = diagnose.Explain(a.Graph, how)
	})
	a.Deletion.Releases = []v1alpha1.Release{}
	if target.Deleting() {
		grounds.Find(a)
	} else {
		a.Deletion.Forecast = forecast.Of(a, missed)
	}
	if len(a.BlindSpots()) > 0 {
		a.Deletion.Releases = []v1alpha1.Release{}
	}
	a.Deletion.Objection = whyNoOffer(a)
	return a
}

// Diagnosing returns the options of a diagnosis whose remedies offer only what teardown would do.
func Diagnosing(s *snapshot.Snapshot, c *catalog.Catalog, o assess.Options, now time.Time) diagnose.Options {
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
	return diagnose.Options{Now: now, StuckAfter: o.StuckAfter, Commands: o.Commands, Objection: object, LiveOn: o.LiveOn, Management: o.Management, Drains: o.Drains}
}

// objection tries an offered command as it would be typed, with no other flag, and says why it would fail.
func objection(g *waitgraph.Graph, offer diagnose.Offer, known assess.Options, now time.Time) string {
	trial := &assess.Assessment{Graph: g, Options: assess.Defaults(), Facts: &assess.Facts{}, Now: now}
	trial.Options.Force, trial.Options.Management = offer.Command == diagnose.OfferForce, known.Management
	type key diagnose.Command
	why := waitgraph.Memo(g, key(offer.Command), func() string { return whyFutile(trial, offer.Command) })
	if why != "" || offer.Blocker == nil || offer.Command != diagnose.OfferForce {
		return why
	}
	if n := g.Node(offer.Blocker.UID); n != nil && trial.NeedOf(n).Withholds() {
		return trial.NeedOf(n).Withheld(n.Object)
	}
	return diagnose.WebhookObstacle(g, offer.Blocker.UID)
}

// whyFutile says why a command would be refused, or could change nothing.
func whyFutile(a *assess.Assessment, command diagnose.Command) string {
	err := refusalOf(a, command == diagnose.OfferDestroy)
	switch {
	case err != nil:
	case command == diagnose.OfferInfra:
		err = refuse.InfraOfSuspended(workload.Target{Hosted: a.Target()}, a.Now)
	case command == diagnose.OfferForce:
		err = refuse.Force(a)
		if err == nil {
			return whyForceIsIdle(a)
		}
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func refusalOf(a *assess.Assessment, destroy bool) error {
	if destroy {
		return refuse.Destroy(a)
	}
	return refuse.Finish(a)
}

// whyForceIsIdle is for a force whose first layer is all withheld, so that it would stop where it began.
func whyForceIsIdle(a *assess.Assessment) string {
	layer := a.Force(time.Time{})
	if blind := a.BlindSpots(); len(blind) > 0 {
		return "nothing is released on a partial view: could not read " + humanize.Some(blind, 2)
	}
	if len(layer.Moves) == 0 && len(layer.Withheld) > 0 {
		return humanize.Some(layer.Withheld, 2)
	}
	return ""
}

// whyNoOffer says why the command that would be offered for the whole deletion is not: finish where it has grounds, and else force.
func whyNoOffer(a *assess.Assessment) string {
	offer := diagnose.Offer{Command: diagnose.OfferForce}
	switch {
	case len(a.Deletion.Releases) > 0:
		offer.Command = diagnose.OfferFinish
	case a.Deletion.State != v1alpha1.StateStuck:
		return ""
	}
	return cmp.Or(objection(a.Graph, offer, a.Options, a.Now), webhookObjection(a))
}

// webhookObjection names a dead webhook that would refuse a release. A controller that is down often takes its webhooks along.
func webhookObjection(a *assess.Assessment) string {
	releases := a.Deletion.Releases
	for _, b := range a.Deletion.Blockers {
		offered := len(releases) == 0 || slices.ContainsFunc(releases, func(r v1alpha1.Release) bool { return r.Object.UID == b.Object.UID })
		if !offered || b.Cause != v1alpha1.CauseControllerAbsent && b.Cause != v1alpha1.CauseWebhookBlocked {
			continue
		}
		if why := diagnose.WebhookObstacle(a.Graph, b.Object.UID); why != "" {
			return why
		}
	}
	return ""
}
