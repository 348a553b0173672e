package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// noteLeftNamespace tells of the control plane namespace of a HostedCluster that went before the run.
func noteLeftNamespace(t *turn) bool {
	if t.found || t.target.GroupKind() != upstream.HostedCluster {
		return false
	}
	hosted := &snapshot.Object{Kind: upstream.HostedCluster, Namespace: t.target.Namespace, Name: t.target.Name}
	namespace, _ := t.in.Snapshot.Get(snapshot.Namespace, "", upstream.ControlPlaneNamespace(hosted))
	if namespace != nil && waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog).IsControlPlaneOf(namespace, hosted) {
		explain := t.options.Commands.Teardown("explain", "namespace/"+namespace.Name)
		t.notes = []string{fmt.Sprintf("Namespace %s still exists; see %s", namespace.Name, explain)}
	}
	return false
}

// relistGuards reads again the objects that still guard a resource, since their watches may be behind the target's.
func relistGuards(t *turn) bool {
	if t.ledger == nil {
		return conclude(t)
	}
	t.recording, t.out.Idle = true, true
	t.ledger.Locate(t.site)
	if t.ledger.Record().Status.State == "" && (t.found || t.request.Last != nil) {
		// An empty record must not pass for a clean one.
		t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapMissed, Message: "the target went before an inventory could be taken"})
	}
	if len(t.in.Earlier) > 0 && t.namesake == nil {
		// These name the machines that went since the last inventory.
		t.ledger.Enter(t.ledger.LookBack(waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog), t.in.Earlier, t.in.Now))
	}
	if slices.ContainsFunc(t.ledger.Record().Status.Resources, v1alpha1.RecordedResource.IsPending) {
		return t.ask(Resync{})
	}
	return t.again()
}

func lastInventory(t *turn) bool {
	t.ledger.Enter(t.ledger.LookAfter(t.in.Snapshot))
	copyHyperShiftsAccount(t, nil, nil)
	return false
}

// closeRecord closes the account, and has the cloud check it.
func closeRecord(t *turn) bool {
	for _, spot := range t.blind {
		t.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: spot})
	}
	// A write that force got past stays a failure. One that stopped a run is tried again by the next.
	if t.forcing {
		for _, failure := range t.failures() {
			t.ledger.Failure(failure)
		}
		clear(t.attempts)
	}
	t.ledger.Finish(t.in.Now)
	t.out.Save = true
	if t.infra.err != nil {
		return t.end(t.infra.err)
	}
	return t.ask(Verify{Site: t.ledger.Record().Spec.Site, Resources: t.ledger.Unproven()})
}

// conclude says how the target went, after looking out for one that something above it makes again.
func conclude(t *turn) bool {
	t.closed = assess.Earliest(t.closed, t.in.Now)
	until := t.closed.Add(t.request.Comeback)
	switch {
	case t.namesake != nil:
		message := fmt.Sprintf("it has come back with the new UID %s; delete whatever makes it", t.namesake.UID)
		return t.end(&Outcome{Kind: v1alpha1.OutcomeRecreated, Message: message})
	case !t.found:
		return t.end(&Outcome{Kind: v1alpha1.OutcomeAlreadyGone, Message: strings.Join(t.notes, "; ")})
	case t.recreatable && t.in.Now.Before(until):
		return t.wait(until)
	default:
		return t.end(&Outcome{Kind: v1alpha1.OutcomeGone})
	}
}
