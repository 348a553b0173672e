package diagnose

import (
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// abandonMargin is a dozen passes of HyperShift's operator. It takes several, since
// a provider resets its condition at each attempt and a pass can miss the failure.
const abandonMargin = time.Minute

// AbandonedBy is when HyperShift will have stripped the finalizer of a provider's machine that does not
// go by itself; zero if it never does. Nothing tells which release runs, so a machine that outlasts
// this time is the sign of one that keeps waiting.
func AbandonedBy(g *waitgraph.Graph, o *snapshot.Object) time.Time {
	limit := patience(g, o)
	if limit == 0 {
		return noTime
	}
	return o.DeletingSince().Add(limit + abandonMargin)
}

// patience is how long HyperShift waits for an object; zero is for ever. It gives up only while the whole cluster is deleting.
func patience(g *waitgraph.Graph, o *snapshot.Object) time.Duration {
	if !o.Deleting() || !g.IsInfraMachine(o) || len(g.ProviderFinalizers(o)) == 0 {
		return 0
	}
	top := g.TopCluster(o)
	if top == nil || top.Kind != upstream.HostedCluster || !top.Deleting() {
		return 0
	}
	return cloud.TraitsOf(top.Text("spec.platform.type")).HostedPatience
}

func (s subject) facesAbandonment() bool { return !s.reached(AbandonedBy(s.graph, s.object)) }

// meanwhile is the clause of a remedy that says what happens to a failing delete until someone acts.
func (s subject) meanwhile() string {
	if s.facesAbandonment() {
		return "HyperShift abandons the machine after " + humanize.Age(patience(s.graph, s.object))
	}
	return "the controller keeps retrying"
}

// abandonmentNotes warns that there is little time to repair what holds a machine.
func abandonmentNotes(g *waitgraph.Graph, blockers []v1alpha1.Blocker, o Options) []string {
	failing := []v1alpha1.Cause{
		v1alpha1.CauseProviderDeletionFailed, v1alpha1.CauseCredentialsInvalid, v1alpha1.CauseCloudDependency, v1alpha1.CauseControllerAbsent,
	}
	for _, b := range blockers {
		n := g.Node(b.Object.UID)
		if n == nil {
			continue
		}
		s, limit := newSubject(g, n, o), patience(g, n.Object)
		// A look between two attempts shows no failure, and a healthy delete is over long before this.
		slow := b.Cause == v1alpha1.CauseUnknown && s.deletingFor(limit/2)
		if (slow || slices.Contains(failing, b.Cause)) && s.facesAbandonment() {
			return []string{"HyperShift abandons a machine that cannot be deleted for " + humanize.Age(limit) +
				", whatever the error, and leaves its cloud resources behind; only older releases keep waiting."}
		}
	}
	return nil
}
