package e2e_test

import (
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

func TestOneCommandClearsEveryStuckClusterThatMatches(t *testing.T) {
	t.Parallel()
	job := env.Name("nightly")
	labelled := func(spec fixture.Spec) fixture.Spec {
		spec.Labels = map[string]string{"ci": job}
		return spec
	}
	clusters := []*fixture.Cluster{stuck(t, labelled(refused(1))), stuck(t, labelled(refused(1)))}
	throttled := stopped(t, labelled(fixture.Spec{Machines: 1, Provider: provider.Behaviour{Mode: provider.Throttled}}))
	unselected := stopped(t, refused(1))
	live := env.Hosted(t, labelled(fixture.Spec{Static: true})).Remember(t)
	user, selector := product.New(t, env.Kubeconfig), "--selector=ci="+job

	user.Run("finish", "-A", selector, "--yes", "--max-targets=2").Expect(1, "3 targets match")
	user.Run("finish", "-A", selector, "--yes", "--older-than=1d").Expect(0, "Nothing matched")

	bulk := func(args ...string) product.Result { return run(t, user, append(args, "-A", selector)...) }
	bulk("finish", "--yes", "--cause=Paused").Expect(0, "Nothing matched")
	assertLacks(t, bulk("scan", "--cause=credentialsinvalid").Expect(0, clusters[0].Name, clusters[1].Name).Stdout, throttled.Name, unselected.Name)
	bulk("finish", "--dry-run").Expect(0, "3 targets", "2 will have 2 finalizers released now", "now: 2 VMs")
	assertLacks(t, bulk("finish", "--dry-run", "--cause=CredentialsInvalid").Expect(0, "2 targets").Stdout, throttled.Name)

	out := user.Run("finish", "-A", selector, "--yes", "--older-than=1h", "-o", "json").Expect(3)
	equal(t, "outcomes", outcomes(out), map[v1alpha1.Outcome]int{v1alpha1.OutcomeGone: 2, v1alpha1.OutcomeStillThere: 1})
	env.AssertGone(t, clusters[0].Target, clusters[1].Target)
	run(t, user, on("finish", clusters[0].Target, "--yes", "--cause=Paused")...).Expect(0, "it has gone, so it has no cause")
	equal(t, "leaks", len(leakedIDs(user)), 2*len(clusters[0].Resources()))
	env.AssertHeld(t, machineFinalizer, throttled.InfraMachines[0], unselected.InfraMachines[0])
	live.AssertUntouched(t)
}

func TestOneFailureStopsNoOther(t *testing.T) {
	t.Parallel()
	live, c := env.Hosted(t, fixture.Spec{Static: true}), stuck(t, fixture.Spec{Machines: 1, Provider: forbidden})
	product.New(t, env.Kubeconfig).Run("finish", "hc", live.Name, c.Name, "never-was", "-n", c.Namespace, "--yes").
		Expect(1, "3 targets: 1 refused, 1 gone, 1 already gone")
	env.AssertGone(t, c.Target)
	env.Get(t, live.Target)
}

func TestDestroyBySelector(t *testing.T) {
	t.Parallel()
	spec := fixture.Spec{Namespace: env.Name("fleet"), Labels: map[string]string{"expires": "soon"}}
	hosted, plain := env.Hosted(t, quick(spec)), env.Plain(t, spec)
	spec.Static = true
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
	env.AssertGone(t, hosted.Target)
	plain.WaitGone(t)
	young.AssertUntouched(t)
	kept.AssertUntouched(t)
}
