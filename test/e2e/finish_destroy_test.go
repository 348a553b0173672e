package e2e_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
)

func TestDestroyHealthy(t *testing.T) {
	t.Parallel()
	for name, build := range map[string]func(fixture.T, fixture.Spec) *fixture.Cluster{"hosted": env.Hosted, "plain": env.Plain} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := build(t, fixture.Spec{Machines: 1})
			user := product.New(t, env.Kubeconfig)
			untouched := c.Remember(t)
			user.Run(on("explain", c.Target, "-o", "json")...).Expect(0, `"NotDeleting"`)
			user.Run(on("destroy", c.Target, "--dry-run", "--force")...).Expect(0, "is live", "delete "+c.Target.Kind.Kind, kinds.MachineFinalizer)
			user.Run(on("destroy", c.Target)...).Expect(1, "no terminal")
			untouched.AssertUntouched(t)

			r := result(t, user.Run(on("destroy", c.Target, "--yes", "-o", "json")...).Expect(0))
			if r.Outcome != v1alpha1.OutcomeGone || len(r.Released) > 0 || r.Leaks > 0 {
				t.Errorf("want it gone with no release and no leak, got %+v", r)
			}
			c.WaitGone(t)
			user.Run("leaks", "--all").Expect(0, c.Resources()...)
		})
	}
}

func TestFinalizerStrippedByHandIsALeak(t *testing.T) {
	t.Parallel()
	c := env.Hosted(t, quick(refused(1)))
	c.Delete(t)
	c.WaitFailing(t)
	user := product.New(t, env.Kubeconfig)
	run := user.Start(on("finish", c.Target, "--yes")...)
	run.WaitFor("AzureMachine")
	env.RemoveFinalizer(t, c.InfraMachines[0], providerFinalizer(c))
	run.Wait().Expect(0, "may be left")
	equal(t, "leaks", leakedIDs(user), c.Resources())
}
