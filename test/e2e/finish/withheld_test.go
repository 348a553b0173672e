package finish_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// stopped marks a cluster as having been deleted for hours, with no controller to change it.
func stopped(t *testing.T, c *fixture.Cluster) *fixture.Cluster {
	c.MarkDeleting(t)
	c.Age(t, 3*time.Hour)
	return c
}

func TestAMachineThatHoldsItsProvidersNetworkIsKept(t *testing.T) {
	t.Parallel()
	c := stopped(t, env.Plain(t, fixture.Spec{Platform: kinds.AWS, Machines: 1, Static: true, Provider: forbidden}))
	tag := func(value string) {
		env.Edit(t, c.InfraCluster, func(o *standin.Object) {
			standin.Set(o, value, "spec", "network", "vpc", "tags", "sigs.k8s.io/cluster-api-provider-aws/cluster/"+c.Name)
		})
	}
	user, said := product.New(t, env.Kubeconfig), []string{"ProviderFailed is withheld", fixture.VPC}

	tag("owned")
	user.Run(on("explain", c)...).Expect(0, said...)
	user.Run(on("finish", c, "--dry-run")...).Expect(0, said...)
	user.Run(on("finish", c, "--yes")...).Expect(3, said...)
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)

	tag("shared")
	user.Run(on("finish", c, "--yes", "--grace-period=0")...).Expect(3)
	env.AssertGone(t, c.InfraMachines...)
}

func TestAnUndatedOutageIsWatchedFirst(t *testing.T) {
	t.Parallel()
	c := stick(t, env.Hosted(t, fixture.Spec{Machines: 1, Provider: provider.Behaviour{Mode: provider.Silent}}))
	c.Kill(t, standin.Provider)
	deployment := c.Deployment(string(standin.Provider))
	env.Edit(t, deployment, func(o *standin.Object) { standin.Set(o, int64(0), "spec", "replicas") })
	env.SetCondition(t, deployment, standin.Condition{Type: "Available", Status: "True", Reason: "MinimumReplicasAvailable"})
	c.Age(t, time.Hour)
	user := product.New(t, env.Kubeconfig)

	user.Run(on("explain", c)...).Expect(0, "ProviderAbsent is withheld", "watches the provider")
	user.Run(on("finish", c, "--yes", "--grace-period=1")...).Expect(3, "ProviderAbsent is withheld")
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines...)

	// The default grace period ended hours ago, and stretches for the watch.
	user.Run(on("finish", c, "--yes", "--failed-after=3s")...).Expect(0, "ProviderAbsent is withheld")
	c.WaitGone(t)
}

func TestAFailureEventGivesGrounds(t *testing.T) {
	t.Parallel()
	c := stopped(t, env.Hosted(t, fixture.Spec{Machines: 2, Static: true}))
	for i, ago := range []time.Duration{time.Minute, 30 * time.Minute} {
		machine := c.InfraMachines[i]
		env.Create(t, fixture.Object{Kind: kinds.Service.GroupVersion().WithKind("Event"), Namespace: machine.Namespace, Name: machine.Name, Fields: fixture.M{
			"involvedObject": fixture.M{"kind": machine.Kind.Kind, "namespace": machine.Namespace, "name": machine.Name, "uid": machine.UID},
			"type":           "Warning", "reason": "Error deleting AzureMachine", "message": "RESPONSE 403: 403 Forbidden",
			"lastTimestamp": time.Now().Add(-ago).UTC().Format(time.RFC3339),
		}})
	}
	product.New(t, env.Kubeconfig).Run(on("finish", c, "--yes", "--grace-period=0", "--grounds=ProviderFailed")...).Expect(3)
	env.AssertGone(t, c.InfraMachines[0])
	env.AssertHeld(t, providerFinalizer(c), c.InfraMachines[1])
}
