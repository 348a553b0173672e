package e2e_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestAnAbandonedInstanceHoldsOnlyTheProvidersOwnVPC(t *testing.T) {
	t.Parallel()
	var terminated atomic.Bool
	abandonedIn := func(ownership string) *fixture.Cluster {
		c := env.Plain(t, fixture.Spec{
			Platform: kinds.AWS, Machines: 1, Provider: forbidden,
			Cloud: provider.Hooks{Runs: func(provider.Instance) bool { return !terminated.Load() }},
			Customize: func(o *fixture.Object) {
				if o.Kind == kinds.AWS.Cluster() {
					tags := fixture.M{"sigs.k8s.io/cluster-api-provider-aws/cluster/" + o.Name: ownership}
					o.Spec["network"] = fixture.M{"vpc": fixture.M{"id": fixture.VPC, "tags": tags}}
				}
			},
		})
		c.Delete(t)
		c.WaitFailing(t)
		env.RemoveFinalizer(t, c.InfraMachines[0], kinds.ProviderFinalizer(c.InfraMachines[0].Kind))
		return c
	}
	c, twin := abandonedIn("owned"), abandonedIn("shared")
	env.WaitGone(t, twin.Target)
	env.WaitCondition(t, c.InfraCluster, "SubnetsReady", "DeletingFailed")
	c.Age(t, time.Hour)
	newEngineer(t).blocker(c.Target, c.InfraCluster, v1alpha1.CauseCloudDependency)

	terminated.Store(true)
	env.WaitGone(t, c.Target)
}
