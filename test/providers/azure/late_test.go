package azure_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/hypershift"
)

// In these tests the deletion ends after the run has exited, so only the leaks commands can close the record.

var providerFinalizer = kinds.ProviderFinalizer(kinds.Azure.Machine())

// unbalanced gives the control plane no load balancer, so that the record names only what is in the cluster's subscription.
func unbalanced(o *fixture.Object) {
	if o.Kind == kinds.Service {
		o.Status = nil
	}
}

func TestAMachineAbandonedAfterTheRunIsALeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Customize: unbalanced})
	s.failDeletion(azure.Outage())
	s.run("finish TARGET --yes --grace-period 1s").Expect(3)
	env.AssertHeld(t, providerFinalizer, s.InfraMachines...)

	s.ageMachinesTo(10 * time.Minute)
	s.wantLeakedUntilSwept()
	s.record().WantReleases(nil)
}

// Here no condition ever says that a delete failed.
func TestAMachineAbandonedForWantOfAProviderIsALeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Customize: unbalanced})
	s.stopProvider()
	s.Kill(t, standin.Provider)
	s.Delete(t)
	s.WaitStuck(t)
	s.run("finish TARGET --yes --grace-period 1s").Expect(3)

	s.ageMachinesTo(10 * time.Minute)
	s.wantLeakedUntilSwept()
	s.record().WantReleases(nil)
}

func TestAnOutageIsNotReleasedAndLeavesNoLeakOnceItEnds(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Customize: unbalanced})
	s.SetOperator(hypershift.Operator{})
	s.failDeletion(azure.Outage())
	s.ageMachinesTo(time.Hour)
	s.run("finish TARGET --yes").Expect(3, "throttling or unavailable", "keeps retrying")
	env.AssertHeld(t, providerFinalizer, s.InfraMachines...)

	s.cloud.Heal()
	s.WaitGone(t)
	s.run("leaks verify CREDS --fail-on-leaks").Expect(0)
	s.wantLeft()
	s.record().WantReleases(nil)
	s.record().WantState(v1alpha1.ResourceAbsent, s.Resources()...)
}
