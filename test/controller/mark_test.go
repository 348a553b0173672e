package controller_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
)

func TestAMarkOnItsClusterHoldsAHostedCluster(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	r.policy("mode: Enforce, failedAfter: 1s")
	c := r.hosted(fixture.Spec{Machines: 1, Provider: forbidden})
	env.Annotate(t, c.CAPICluster, v1alpha1.OptOutAnnotation, "true")
	r.start()
	env.Delete(t, c.Target)
	r.await(c, "Held=True/"+v1alpha1.HeldOptedOut)

	env.Annotate(t, c.CAPICluster, v1alpha1.OptOutAnnotation, "false")
	c.WaitGone(t)
}
