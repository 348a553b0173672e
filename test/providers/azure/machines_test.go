package azure_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/hypershift"
)

func TestAHealthyDeletionLeavesNoLeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2, PublicIPs: true})
	// This is longer than CAPZ waits for a call, so it stores each operation and resumes it.
	s.cloud.SetOperationTime(3 * time.Second)
	s.run("destroy TARGET --yes --fail-on-leaks").Expect(0)
	s.WaitGone(t)
	s.wantLeft()
	s.record().WantReleases(nil)
	s.record().WantState(v1alpha1.ResourceAbsent, s.Resources()...)
}

func TestASteadyRefusalIsReleasedAndSwept(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 2})
	s.SetOperator(hypershift.Operator{})
	s.failDeletion(azure.Forbidden(""))
	s.ageMachinesTo(time.Hour)
	s.run("explain TARGET").Expect(0, string(v1alpha1.CauseCredentialsInvalid), "AuthorizationFailed")
	s.run("finish TARGET --yes --fail-on-leaks").Expect(4)
	s.record().WantReleases(map[string]int{"ProviderFailed AzureMachine": 2})
	s.wantLeakedUntilSwept()
}

func TestAnOutageThatEndsDuringARunLeavesNoLeak(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1})
	s.failDeletion(azure.Outage())
	run := s.start("finish TARGET --yes")
	run.WaitFor("AzureMachine")
	s.cloud.Heal()
	run.Wait().Expect(0)
	s.run("leaks verify CREDS --fail-on-leaks").Expect(0)
	s.wantLeft()
	s.record().WantReleases(nil)
}
