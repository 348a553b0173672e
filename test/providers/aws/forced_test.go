package aws_test

import (
	"slices"
	"testing"

	elbv2 "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

const (
	force = "destroy TARGET --yes --force --grace-period 1s --settle 1s"
	// bootstrapSecret is in the name of the secret that holds a machine's bootstrap data until it joins.
	bootstrapSecret = "aws.cluster.x-k8s.io/"
)

func TestForceAccountsForWhatNoObjectNames(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	for _, unnamed := range []string{"eipalloc-", ":targetgroup/", "vol-", bootstrapSecret} {
		s.leftOne(unnamed)
	}
	made := s.left()
	s.revokeKey()
	s.run(force).Expect(0)
	s.wantLeft(made...)
	s.wantAccountedFor()
	s.verifyFindsWhatIsLeft()

	s.run("leaks sweep TARGET CREDS --yes --include-data").Expect(0)
	s.verifyFindsItClean()
}

func TestABalancerThatTheProviderMadeUnderAGivenNameIsALeak(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	_, network := s.supplyNetwork()
	s.create(shape{network: network, balancer: M{"name": "api"}})
	balancer := s.leftOne(":loadbalancer/")
	s.revokeKey()
	s.run(force).Expect(0)
	if leaks := s.record().Leaks(); !slices.Contains(leaks, balancer) {
		t.Errorf("%s is not among the leaks %q", balancer, leaks)
	}
	s.wantAccountedFor()
	s.verifyFindsWhatIsLeft()

	s.run("leaks sweep TARGET CREDS --yes --include-data").Expect(0)
	s.verifyFindsItClean()
}

func TestABalancerThatTheUserSuppliedIsRetained(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	supplied, network := s.supplyNetwork()
	balancer, err := s.aws.ELBv2.CreateLoadBalancer(t.Context(), &elbv2.CreateLoadBalancerInput{
		Name: new("api"), Type: "network", Scheme: "internet-facing", Subnets: []string{supplied.PublicSubnet},
	})
	fixture.Must(t, err)
	s.create(shape{network: network, balancer: M{"name": "api"}})
	s.revokeKey()
	s.run(force).Expect(0)
	s.record().WantState(v1alpha1.ResourceRetained, *balancer.LoadBalancers[0].LoadBalancerArn, supplied.VPC)
	s.verifyFindsWhatIsLeft()

	s.run("leaks sweep TARGET CREDS --yes --include-data").Expect(0)
	s.verifyFindsItClean()
}

// This test stops CAPA, and so runs alone.
func TestAReleaseThatTheWebhookRefusesLeavesNoLeak(t *testing.T) {
	s := newScene(t).create(shape{})
	resume := s.holdProvider()
	capa.stop(t)
	env.Delete(t, s.cluster)
	env.WaitDeleting(t, s.awsMachine)
	refused := s.run("finish TARGET --yes --force --grace-period 1s --settle 1s")
	capa.start(t)

	refused.Expect(3, "failed calling webhook")
	env.AssertHeld(t, kinds.ProviderFinalizer(s.awsMachine.Kind), s.awsMachine)
	s.record().WantLeaks()

	s.finishWatching(resume)
	s.record().WantLeaks()
	s.verifyFindsItClean()
}
