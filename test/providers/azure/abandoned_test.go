package azure_test

import (
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
)

func TestARunWaitsToRecordWhatHyperShiftAbandons(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		fault       azure.Fault
		selfManaged bool
	}{
		"an outage, with managed identities": {azure.Outage(), false},
		"throttling, self-managed":           {azure.Throttled(0, 1), true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := hosted(t, fixture.Spec{Machines: 1, WorkloadIdentities: tc.selfManaged})
			s.failDeletion(tc.fault)
			s.ageMachinesTo(6 * time.Minute)
			if out := s.run("explain TARGET").Expect(0, "HyperShift abandons"); strings.Contains(out.Stdout, "keeps retrying") {
				t.Errorf("HyperShift is about to end the retries:\n%s", out)
			}

			// The operator's next pass is held back until the run has seen the ten minutes over.
			env.Board.SetDead(s.CAPINamespace, true, standin.Operator)
			s.ageMachinesTo(10 * time.Minute)
			run := s.start("finish TARGET --yes --fail-on-leaks")
			run.WaitFor("AzureMachine")
			env.Board.SetDead(s.CAPINamespace, false, standin.Operator)
			run.Wait().Expect(4, "is gone")
			s.record().WantReleases(nil)
			s.wantLeakedUntilSwept()
		})
	}
}
