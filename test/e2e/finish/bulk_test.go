package finish_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/provider"
)

func outcomes(out product.Result) map[v1alpha1.Outcome]int {
	var summary v1alpha1.Summary
	out.JSON(&summary)
	counts := map[v1alpha1.Outcome]int{}
	for _, r := range summary.Results {
		counts[r.Outcome]++
	}
	return counts
}

// It runs alone, since it loads the shared control plane.
func TestOneCommandClears37(t *testing.T) {
	const n = 37
	label, selector := map[string]string{"ci": "nightly"}, "--selector=ci=nightly"
	clusters := make([]*fixture.Cluster, n)
	fixture.Each(t, n, func(t fixture.T, i int) {
		c := env.Hosted(t, fixture.Spec{Namespace: fmt.Sprintf("ci-%d", i%3), Machines: 1, Labels: label, Provider: forbidden, Static: true})
		c.MarkDeleting(t)
		c.Age(t, 3*time.Hour)
		c.Revive(t)
		clusters[i] = c
	})
	throttled := stuck(t, fixture.Spec{Namespace: "ci-0", Machines: 1, Labels: label, Provider: provider.Behaviour{Mode: provider.Throttled}})
	unselected := stuck(t, fixture.Spec{Namespace: "ci-0", Machines: 1, Provider: forbidden})
	live := env.Hosted(t, fixture.Spec{Namespace: "ci-0", Machines: 1, Labels: label}).Remember(t)
	user := product.New(t, env.Kubeconfig)

	user.Run("finish", "-A", selector, "--yes", "--max-targets=37").Expect(1, "38 targets match")
	user.Run("finish", "-A", selector, "--yes", "--older-than=1d").Expect(0, "Nothing matched")
	out := user.Run("finish", "-A", selector, "--yes", "--older-than=1h", "-o", "json").Expect(3)
	equal(t, "outcomes", outcomes(out), map[v1alpha1.Outcome]int{v1alpha1.OutcomeGone: n, v1alpha1.OutcomeStillThere: 1})
	for _, c := range clusters {
		c.WaitGone(t)
	}
	equal(t, "leaks", len(leakedIDs(user)), n*len(clusters[0].Resources()))
	env.AssertHeld(t, providerFinalizer(throttled), throttled.InfraMachines[0], unselected.InfraMachines[0])
	live.AssertUntouched(t)
}

func TestOneFailureStopsNoOther(t *testing.T) {
	t.Parallel()
	live, c := env.Hosted(t, fixture.Spec{}), stuck(t, fixture.Spec{Machines: 1, Provider: forbidden})
	product.New(t, env.Kubeconfig).Run("finish", "hc", live.Name, c.Name, "never-was", "-n", c.Namespace, "--yes").
		Expect(1, "3 targets: 1 refused, 1 gone, 1 already gone")
	c.WaitGone(t)
	env.Get(t, live.Target)
}

func TestDestroyBySelector(t *testing.T) {
	t.Parallel()
	spec := fixture.Spec{Namespace: env.Name("fleet"), Machines: 1, Labels: map[string]string{"expires": "soon"}}
	hosted, plain := env.Hosted(t, spec), env.Plain(t, spec)
	young := env.Hosted(t, spec).Remember(t)
	spec.Labels = nil
	unselected := env.Hosted(t, spec)
	for _, c := range []*fixture.Cluster{hosted, plain, unselected} {
		c.Age(t, 48*time.Hour)
	}
	kept := unselected.Remember(t)
	user := product.New(t, env.Kubeconfig)

	user.Run("destroy", "-n", spec.Namespace, "--created-before=1d", "--yes").Expect(2, "selector")
	out := user.Run("destroy", "-n", spec.Namespace, "-l", "expires", "--created-before=1d", "--yes", "-o", "json").Expect(0)
	equal(t, "outcomes", outcomes(out), map[v1alpha1.Outcome]int{v1alpha1.OutcomeGone: 2})
	hosted.WaitGone(t)
	plain.WaitGone(t)
	young.AssertUntouched(t)
	kept.AssertUntouched(t)
}
