package azure_test

import (
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin/azure"
)

// The management cluster's service controller is healthy throughout, and removes the API server's load balancer.
func TestTheControlPlanesLoadBalancerIsNoLeakOfADeletionThatEndsUnwatched(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1})
	s.failDeletion(azure.Outage())
	s.run("finish TARGET --yes --grace-period 1s").Expect(3)
	s.cloud.Heal()
	s.WaitGone(t)
	// Nothing can ask about a bare address, so it is no proof of a clean deletion either.
	s.run("leaks verify CREDS --fail-on-leaks").Expect(4, "No open leaks", "leaks dismiss")
	s.wantLeft()
	s.run("leaks dismiss TARGET --reason checked").Expect(0, "0 leaks and 1 gap")
	s.run("leaks TARGET --fail-on-leaks").Expect(0)
}
