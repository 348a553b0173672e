package aws_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// waitForConditions waits until CAPA has written each condition that put writes, with the same reason and severity.
func waitForConditions(t *testing.T, ref fixture.Ref, put func(*standin.Object)) {
	t.Helper()
	want := env.Get(t, ref)
	delete(want.Object["status"].(M), "conditions")
	put(want)

	// CAPA rewrites its conditions on every pass, so each is waited for by itself.
	for _, entry := range want.Object["status"].(M)["conditions"].([]any) {
		c := standin.ConditionOf(want, entry.(M)["type"].(string))
		fixture.Eventually(t, func() error {
			got := standin.ConditionOf(env.Get(t, ref), c.Type)
			if got.Status != c.Status || got.Reason != c.Reason || got.Severity != c.Severity || (got.Message == "") != (c.Message == "") {
				return fmt.Errorf("CAPA writes %+v, and the stand-in %+v", got, c)
			}
			return nil
		})
	}
}

// The other packages' tests rest on the stand-in provider.
func TestAnInstanceAbandonedByHandHoldsTheNetworkAsInTheStandIn(t *testing.T) {
	t.Parallel()
	s := newScene(t).create(shape{})
	s.stickOnProtection()
	for _, phase := range []provider.Behaviour{{Mode: provider.Forbidden}, {}} {
		waitForConditions(t, s.awsMachine, func(o *standin.Object) { phase.PutDeleting(kinds.AWS, o) })
	}

	run := s.start("finish TARGET --yes")
	run.WaitFor("(CloudDependency)")
	env.RemoveFinalizer(t, s.awsMachine, kinds.ProviderFinalizer(s.awsMachine.Kind))
	env.WaitDeleting(t, s.awsCluster)
	waitForConditions(t, s.awsCluster, provider.Held{Groups: true, Subnets: true}.PutDeleting)
	run.WaitFor("AWSCluster " + s.name + " (CloudDependency)")
	// Which of the two it is depends on the phase of CAPA's retry in which the finalizer went.
	// A waiting run saves its record a little after it speaks.
	fixture.Eventually(t, func() error {
		if r := s.record(); r.Status.Unverified == 0 && !slices.Contains(r.Leaks(), s.instance) {
			return fmt.Errorf("%s is neither a leak nor unverified: %+v", s.instance, r.Status)
		}
		return nil
	})

	s.protect(false)
	s.aws.Seed(t, nil).Terminate(s.instance)
	t.Log(run.Wait().Expect(0))
	if others := lo.Without(s.record().Leaks(), s.instance); len(others) > 0 {
		t.Errorf("CAPA deleted %q, which are leaks", others)
	}
	s.verifyFindsItClean()
}
