package grounds

import (
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// providerAbsent holds once the provider has been down for FailedAfter. An
// outage that nothing dates may have begun a moment before it was first seen.
func providerAbsent(a *assess.Assessment, o *snapshot.Object, finalizer string) (proof, bool) {
	since, evidence, down := providerOutage(a, o, finalizer)
	a.Outages[o.Namespace] = down
	if !down {
		return proof{}, false
	}
	undated := since.IsZero()
	if undated {
		since = assess.Earliest(a.Facts.ProviderDown[o.Namespace], a.Now)
		evidence = append(evidence, v1alpha1.Evidence{
			Object: o.Ref(), Field: "metadata.finalizers", Text: upstream.ProviderDeployment + " has been seen down since " + since.UTC().Format(time.RFC3339),
		})
	}
	from := lo.Latest(o.DeletingSince(), since).Add(a.Options.FailedAfter)
	return proof{from: from, evidence: evidence, undated: undated}, true
}

// providerOutage reports whether this cluster's own provider is down while its
// cluster-api runs, and since when if that is known. Both down is more likely
// an outage of the management cluster, and a release would achieve nothing.
func providerOutage(a *assess.Assessment, o *snapshot.Object, finalizer string) (since time.Time, evidence []v1alpha1.Evidence, down bool) {
	if _, hosted := a.Graph.ClusterOf(o); hosted == nil {
		return time.Time{}, nil, false
	}
	s := a.Graph.Snapshot
	provider, presence := s.Get(snapshot.Deployment, o.Namespace, upstream.ProviderDeployment)
	if presence == snapshot.Unknown || (provider != nil && (provider.Partial || assess.Available(provider))) {
		return time.Time{}, nil, false
	}
	core, _ := s.Get(snapshot.Deployment, o.Namespace, upstream.ClusterAPIDeployment)
	if core == nil || !assess.Available(core) || coreIsDown(a, o) {
		return time.Time{}, nil, false
	}
	liveness := diagnose.Controller(a.Graph, o, finalizer, a.Now)
	if liveness.State == diagnose.ControllerRunning {
		return time.Time{}, nil, false
	}

	// A Lease that was not read may show that it stopped a moment ago.
	if _, leases := s.List(snapshot.Lease, o.Namespace); !leases && a.Graph.Live() {
		return time.Time{}, nil, false
	}

	evidence = append(slices.Clone(liveness.Evidence), v1alpha1.Evidence{
		Object: core.Ref(), Field: "status.availableReplicas", Text: upstream.ClusterAPIDeployment + " runs and " + upstream.ProviderDeployment + " does not",
	})
	return outageDate(provider, liveness.Since, a.Facts.ProviderRan[o.Namespace]), evidence, true
}

// outageDate is when a provider stopped, or zero if that is not known. A date
// from before the provider last ran belongs to an earlier outage or a disused Lease.
func outageDate(provider *snapshot.Object, stopped, ran time.Time) time.Time {
	if provider != nil {
		switch c := provider.Condition("Available"); {
		case c.False():
			stopped = lo.Latest(stopped, c.Changed)
		case c.True():
			ran = lo.Latest(ran, c.Changed)
		}
	}
	if stopped.Before(ran) {
		return time.Time{}
	}
	return stopped
}

// coreIsDown catches a cluster-api whose Pod is ready but whose Lease has lapsed.
func coreIsDown(a *assess.Assessment, infra *snapshot.Object) bool {
	for _, parent := range a.Graph.Node(infra.UID).Parents {
		if machine := parent.Object; machine.Kind == upstream.Machine {
			return diagnose.Controller(a.Graph, machine, upstream.MachineFinalizer, a.Now).State == diagnose.ControllerAbsent
		}
	}
	return false
}

func undatedOutage(a *assess.Assessment, machine *snapshot.Object, finalizer string) *v1alpha1.Withheld {
	return &v1alpha1.Withheld{
		Object: machine.Ref(), Finalizer: finalizer, Grounds: v1alpha1.GroundsProviderAbsent, Reason: v1alpha1.WithheldOutageUndated,
		Message: fmt.Sprintf("nothing says since when %s/%s is down, so a run first watches it for %s (--failed-after)",
			machine.Namespace, upstream.ProviderDeployment, humanize.Age(a.Options.FailedAfter)),
	}
}
