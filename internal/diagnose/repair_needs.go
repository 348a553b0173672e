package diagnose

import (
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// ForeseeRepairs finds the repairs that a deletion will need once it gets further: those of every object in
// its scope, whether or not that is a root blocker yet.
func ForeseeRepairs(g *waitgraph.Graph, o Options) []v1alpha1.Blocker {
	var blockers []v1alpha1.Blocker
	for _, n := range g.Nodes {
		if !n.InScope || len(n.Object.Finalizers) == 0 {
			continue
		}
		s := newSubject(g, n, o)
		findings := []*finding{paused(s), pausedCluster(s), badGracePeriod(s)}
		for _, each := range s.finalizers() {
			findings = append(findings, pausedByAnnotation(each), each.firstSign(liftsPause), alreadyAbsent(each))
		}
		findings = append(findings, s.stoppedServers()...)
		for _, f := range lo.Compact(findings) {
			if f.remedy.Repair != nil {
				blockers = append(blockers, s.blocker(f))
			}
		}
	}
	return blockers
}

// EditRefusers finds the webhooks without a server that would refuse an edit of an object in the graph.
func EditRefusers(g *waitgraph.Graph, object *snapshot.Object, o Options) []v1alpha1.Blocker {
	s := subject{Options: o, graph: g, node: g.Node(object.UID), object: object}
	return lo.Map(s.stoppedServers(), func(f *finding, _ int) v1alpha1.Blocker { return s.blocker(f) })
}

func (s subject) stoppedServers() []*finding {
	if !s.graph.Serves(webhookKinds[0]) && !s.graph.Serves(webhookKinds[1]) {
		return nil
	}
	var findings []*finding
	for _, w := range webhooks(s.graph) {
		if w.spec.Get("failurePolicy").Str == "Ignore" || !w.calledFor(s.graph, s.object, "UPDATE") {
			continue
		}
		service := w.spec.Get("clientConfig.service")
		if why := serviceDown(s.graph, service); why != "" {
			f := found(v1alpha1.CauseWebhookBlocked, "Webhook "+w.name+" has no server, and fails closed.", w.evidence("must admit each edit, but "+why))
			s.scaleUp(f, service)
			findings = append(findings, f)
		}
	}
	return findings
}

func alreadyAbsent(s subject) *finding {
	if controller := s.controller(); controller == nil || controller.Runs == catalog.PlaceCommand {
		return nil
	}
	return controllerAbsent(s, nil)
}
