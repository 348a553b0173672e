package record

import (
	"cmp"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// doubt says why a finalizer that goes might not have been removed by a
// controller that had finished its work. HyperShift strips some without a
// word, and so do people.
type doubt struct {
	// ever stays once it has been seen; now is replaced at each look.
	ever, now string
	paused    bool
}

func (d doubt) update(next doubt) doubt {
	next.ever = cmp.Or(d.ever, next.ever)
	return next
}

func doubtOf(a *assess.Assessment, o *snapshot.Object, finalizer string, stuck bool) doubt {
	var d doubt
	// A move marks an object before it deletes it, so one that is deleting and unmarked is not being moved.
	if _, paused := diagnose.Paused(a.Graph, o); paused && o.Deleting() {
		d.now = "it was paused"
	} else {
		d.paused = paused
	}
	if _, failed := diagnose.Failure(a.Graph, o, finalizer); failed {
		d.ever = "its delete had been failing"
	} else if stuck {
		d.ever = "it had been stuck"
	}

	_, hosted := a.Graph.ClusterOf(o)
	stripped := a.Graph.IsInfraMachine(o) || (o.Kind.Group == upstream.HyperShiftGroup && o.Kind != upstream.HostedCluster)
	if hosted != nil && stripped {
		traits := cloud.TraitsOf(hosted.Text("spec.platform.type"))
		if status, _ := assess.CredentialStatus(hosted); status != assess.CredentialsValid && len(traits.HostedIdentity) > 0 {
			d.now = "HyperShift strips it while the " + traits.Name + " credentials are not known to be valid"
		}
	}
	if o.Kind == upstream.HostedControlPlane {
		if receipt := cloud.TraitsOf(o.Text("spec.platform.type")).HostedReceipt; receipt != "" && !o.Condition(receipt).True() {
			d.now = "HyperShift did not report it deleted"
		}
	}
	// A controller that was never seen may run outside the cluster.
	if liveness := diagnose.Controller(a.Graph, o, finalizer, a.Now); liveness.State == diagnose.ControllerAbsent && !liveness.Since.IsZero() {
		d.now = "its controller was not running"
	}
	return d
}

// reopenGroups withdraws a provider's word for what lies in a resource group that was left. When
// it deletes a whole group, a provider releases the machines at once, with no call.
func (l *Ledger) reopenGroups() {
	resources := l.record.Status.Resources
	for _, group := range resources {
		if group.Type != "ResourceGroup" || !group.IsLeak() || group.Object == nil || group.Object.GroupKind() == upstream.HostedCluster {
			continue
		}
		prefix := strings.ToLower(group.ID) + "/"
		for i := range resources {
			if r := &resources[i]; r.State == v1alpha1.ResourceAbsent && strings.HasPrefix(strings.ToLower(r.ID), prefix) {
				l.leave(r, "it was to go with its resource group, which was left")
			}
		}
	}
}

// conclude accounts for a resource whose finalizer went without us.
func (l *Ledger) conclude(r *v1alpha1.RecordedResource, d doubt, watched bool) {
	switch reason := cmp.Or(d.now, d.ever); {
	case !watched:
		l.leave(r, "its finalizer went while nothing was watching")
	case d.paused:
		// A move can mark and delete an object between two looks. A sweep must never reach a moved machine.
		l.settle(r, v1alpha1.ResourceRetained, "its object went while paused, as moved objects do")
	case reason != "":
		l.leave(r, "its finalizer went without teardown, and "+reason)
	default:
		l.settle(r, v1alpha1.ResourceAbsent, "its controller finished deleting it")
	}
}
