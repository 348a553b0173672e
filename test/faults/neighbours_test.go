package faults

import (
	"testing"
	"time"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestTargetsInOneNamespaceListItOnceThoughTheyTakeTurns(t *testing.T) {
	t.Parallel()
	namespace := still.Name("fleet")
	var clusters []*fixture.Cluster
	for range 4 {
		c := still.Plain(t, fixture.Spec{Namespace: namespace, Machines: 1, Static: true, Provider: provider.Behaviour{Mode: provider.Forbidden}})
		c.MarkDeleting(t)
		c.Age(t, time.Hour)
		clusters = append(clusters, c)
	}
	neighbour := still.Plain(t, fixture.Spec{Namespace: namespace, Machines: 1, Static: true}).Remember(t)
	proxy := faultproxy.Kubernetes(t, still.Config)

	product.New(t, proxy.Kubeconfig).Run(append([]string{"finish", "--all", "-n", namespace, "--yes", "--parallel=1"}, Force...)...).Expect(0)

	for _, c := range clusters {
		still.AssertGone(t, c.Target)
	}
	neighbour.AssertUntouched(t)
	lists := 0
	for _, r := range proxy.Requests() {
		if r.Name == "" && !r.Watch && r.Resource == "machines" && r.Namespace == namespace {
			lists++
		}
	}
	// Once whole and once as metadata, and again only if a watch falls behind.
	if lists == 0 || lists >= len(clusters) {
		t.Errorf("the Machines were listed %d times for %d clusters", lists, len(clusters))
	}
}
