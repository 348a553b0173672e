package diagnose

import (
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

func (s subject) facesAbandonment() bool { return s.Now.Before(AbandonedBy(s.graph, s.object)) }

// keepsRetrying is a clause for a remedy, and is empty where HyperShift is about to end the retries.
func (s subject) keepsRetrying() string {
	if s.facesAbandonment() {
		return ""
	}
	return "; the controller keeps retrying"
}

// warnOfAbandonment adds to a remedy that there is little time for it.
func (s subject) warnOfAbandonment(f *finding) *finding {
	if !s.facesAbandonment() {
		return f
	}
	limit := patience(s.graph, s.object)
	switch f.cause {
	case v1alpha1.CauseProviderDeletionFailed, v1alpha1.CauseCredentialsInvalid, v1alpha1.CauseCloudDependency, v1alpha1.CauseControllerAbsent:
	case v1alpha1.CauseUnknown:
		// A look between two attempts shows no failure, and a healthy delete is over long before this.
		if s.age() < limit/2 {
			return f
		}
	default:
		return f
	}
	f.remedy.Summary += " HyperShift abandons a machine that cannot be deleted for " + humanize.Age(limit) +
		", and leaves its cloud resources behind; only older releases keep waiting."
	return f
}
