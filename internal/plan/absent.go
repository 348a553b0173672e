package plan

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	providerDeployment = "capi-provider"
	coreDeployment     = "cluster-api"
	machineFinalizer   = "machine.cluster.x-k8s.io"
)

func available(deployment *snapshot.Object) bool {
	return deployment.Field("status.availableReplicas").Int() > 0
}

// providerAbsent holds when this cluster's own provider is down while its
// cluster-api runs. Both down is more likely an outage of the management
// cluster, and a release would achieve nothing.
func providerAbsent(a *Assessment, o *snapshot.Object, finalizer string) (time.Time, []v1alpha1.Evidence, bool) {
	if _, hosted := a.Graph.ClusterOf(o); hosted == nil {
		return time.Time{}, nil, false
	}
	s := a.Graph.Snapshot
	provider, presence := s.Get(snapshot.Deployment, o.Namespace, providerDeployment)
	if presence == snapshot.Unknown || (provider != nil && (provider.Partial || available(provider))) {
		return time.Time{}, nil, false
	}
	core, _ := s.Get(snapshot.Deployment, o.Namespace, coreDeployment)
	if core == nil || !available(core) || a.coreIsDown(o) {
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

	since := clock.Later(o.DeletingSince(), clock.Later(liveness.Since, a.Facts.providerRan[o.Namespace]))
	if provider != nil {
		since = clock.Later(since, provider.Condition("Available").Changed)
	}
	evidence := append([]v1alpha1.Evidence{}, liveness.Evidence...)
	evidence = append(evidence, v1alpha1.Evidence{
		Object: core.Ref(), Field: "status.availableReplicas", Text: coreDeployment + " runs and " + providerDeployment + " does not",
	})
	return since.Add(a.Options.FailedAfter), evidence, true
}

// coreIsDown catches a cluster-api whose Pod is ready but whose Lease has lapsed.
func (a *Assessment) coreIsDown(infra *snapshot.Object) bool {
	for _, parent := range a.Graph.Node(infra.UID).Parents {
		if machine := parent.Object; machine.Kind == snapshot.Machine {
			return diagnose.Controller(a.Graph, machine, machineFinalizer, a.Now).State == diagnose.ControllerAbsent
		}
	}
	return false
}
