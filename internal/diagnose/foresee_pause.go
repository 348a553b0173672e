package diagnose

import (
	"strings"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// stillPaused names a paused Cluster once, and not at all where HyperShift will unpause it.
func stillPaused(s subject) *finding {
	evidence, ok := Paused(s.graph, s.object)
	if !ok {
		return nil
	}
	cluster, hosted := s.graph.ClusterOf(s.object)
	if evidence.Field == "spec.paused" && (s.goes(hosted) || s.object.Kind != upstream.Cluster && s.node != s.graph.Target && s.namedAbove(cluster)) {
		return nil
	}
	f := paused(s)
	if pool := s.pausedNodePool(s.object); pool != nil && s.object.HasAnnotation(upstream.PausedAnnotation) {
		f.evidence = append(f.evidence, cite(pool, "spec.pausedUntil", "spec.pausedUntil is "+pool.Text("spec.pausedUntil")))
		return f.blame(pool.Ref()).ask("HyperShift keeps it paused for "+pool.String()+". End that pause first, which also starts any rollout that it holds back.",
			s.Commands.KubectlOn("patch", pool.Ref(), "--type=merge", "-p", `{"spec":{"pausedUntil":null}}`))
	}
	return f
}

// namedAbove reports whether the pause of a Cluster is a finding of the Cluster itself, or of the target.
func (s subject) namedAbove(cluster *snapshot.Object) bool {
	_, targetPaused := Paused(s.graph, s.graph.Target.Object)
	return targetPaused || s.goes(cluster)
}

// pausedNodePool returns an object's NodePool, if that is live and paused.
func (s subject) pausedNodePool(o *snapshot.Object) *snapshot.Object {
	namespace, name, ok := strings.Cut(o.Annotations[upstream.NodePoolAnnotation], "/")
	if !ok {
		return nil
	}
	pool, _ := s.graph.Get(upstream.NodePool, namespace, name)
	if pool == nil || pool.Deleting() || upstream.Suspended(pool, s.Now) == "" {
		return nil
	}
	return pool
}
