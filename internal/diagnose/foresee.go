package diagnose

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// foresee says what would hold up the deletion of a live target.
func foresee(g *waitgraph.Graph, o Options, causes map[*waitgraph.Node]v1alpha1.Cause) []v1alpha1.Blocker {
	var blockers []v1alpha1.Blocker
	for _, root := range g.Roots() {
		if b, stuck := judge(g, root, o); stuck {
			blockers, causes[root] = append(blockers, b), b.Cause
		}
	}
	for _, n := range g.Nodes {
		if !n.InScope || n.Object.Deleting() || len(n.Object.Finalizers) == 0 {
			continue
		}
		s := newSubject(g, n, o)
		if f := s.first(stillPaused, badGracePeriod, lifecycleHook, eachFinalizer(foreseenSign, targetInUse, dependencyMissing, alreadyAbsent)); f != nil {
			blockers, causes[n] = append(blockers, s.blocker(f)), f.cause
		}
	}
	return blockers
}

// stillPaused names a paused Cluster once, and not at all where HyperShift will unpause it.
func stillPaused(s subject) *finding {
	evidence, ok := Paused(s.graph, s.object)
	if !ok || evidence.Field == "spec.paused" && (s.graph.Target.Object.Kind == upstream.HostedCluster ||
		s.object.Kind != upstream.Cluster && s.node != s.graph.Target) {
		return nil
	}
	return paused(s)
}

// targetInUse is only for the target: beneath it, the user is usually deleted too.
func targetInUse(s subject) *finding {
	return s.firstSign(func(sign *catalog.Sign) bool {
		return s.node == s.graph.Target && sign.Cause.Value == string(v1alpha1.CauseInUse)
	})
}

func alreadyAbsent(s subject) *finding {
	if controller := s.controller(); controller == nil || controller.Runs == catalog.PlaceCommand {
		return nil
	}
	return controllerAbsent(s, nil)
}
