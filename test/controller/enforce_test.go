package controller_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

func TestStuckAzureClusterFinishesUnattended(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping)
	r.policy("mode: Enforce, failedAfter: 6s, selector: {matchLabels: {tier: ci}}")
	ci := map[string]string{"tier": "ci"}
	stuck := r.hosted(fixture.Spec{Machines: 3, Labels: ci, Provider: provider.Behaviour{Mode: provider.Forbidden, Flap: true}})
	live := r.hosted(fixture.Spec{Machines: 1, Labels: ci, Static: true})
	unselected := r.stuck(fixture.Spec{})
	otherShard := r.stuck(fixture.Spec{Labels: map[string]string{"shard": "another", "tier": "ci"}})
	untouched := []*fixture.Memory{live.Remember(t), unselected.Remember(t), otherShard.Remember(t)}
	p := r.start()

	env.AddFinalizer(t, stuck.InfraMachines[0], testHold)
	stuck.Delete(t)
	env.WaitDeleting(t, stuck.InfraMachines[0])
	threshold := env.Get(t, stuck.InfraMachines[0]).GetDeletionTimestamp().Add(6 * time.Second)
	env.RemoveFinalizer(t, stuck.InfraMachines[0], testHold)
	stuck.WaitGone(t)

	got := r.await(stuck, "Finished=True")
	r.assertAccounts(stuck, got, v1alpha1.GroundsProviderFailed)
	for _, release := range got.Status.Releases {
		if !strings.HasPrefix(release.By, r.account.Name) || (release.Object.UID == stuck.InfraMachines[0].UID && release.At.Time.Before(threshold)) {
			t.Errorf("released by %s at %s; want by %s, not before %s", release.By, release.At, r.account.Name, threshold)
		}
	}
	r.awaitEvent(recordOf(stuck), "Finished", "left: 9")
	r.awaitEvent(stuck.Target, "Released", "ProviderFailed")
	r.await(unselected, "Held=True/NoPolicy")
	r.awaitMetrics(p, `teardown_releases_total{grounds="ProviderFailed"} 3`, "teardown_open_leaks 9", `teardown_held{reason="NoPolicy"} 1`)

	for _, memory := range untouched {
		memory.AssertUntouched(t)
	}
	// The hosted cluster's own Cluster gets no record, and neither does a live cluster or another shard's.
	env.AssertGone(t, recordOf(live), recordOf(otherShard), recordOf(&fixture.Cluster{Target: stuck.CAPICluster}))
	for _, change := range r.changes() {
		if change.Resource != "azuremachines" || change.Namespace != stuck.CAPINamespace {
			t.Errorf("the controller also wrote %s %s", change.Verb, change.URI)
		}
	}
	product.New(t, env.Kubeconfig).Run("leaks", "-o", "json").Expect(0, stuck.InfraMachines[0].Name+"-nic")
}

func TestMostCautiousPolicyWins(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	label := func(value string) fixture.Spec { return fixture.Spec{Labels: map[string]string{"also": value}} }
	also := func(value, spec string) fixture.Ref {
		return r.policy("selector: {matchLabels: {also: " + value + "}}, " + spec)
	}
	r.policy("mode: Enforce")
	observing, _ := also("observed", ""), also("patient", "mode: Enforce, failedAfter: 3h")
	also("limited", "mode: Enforce, grounds: [Gone]")
	broken := also("broken", "mode: Enforce, namespaceSelector: {matchExpressions: [{key: a, operator: Near}]}")
	also("guarded", "namespaceSelector: {matchLabels: {guarded: 'yes'}}")
	r.env.Edit(t, fixture.Ref{Kind: kinds.Namespace, Name: r.name}, func(o *standin.Object) { o.SetLabels(map[string]string{"guarded": "yes"}) })

	plain, observed, patient, limited := r.stuck(fixture.Spec{}), r.stuck(label("observed")), r.stuck(label("patient")), r.stuck(label("limited"))
	invalid, guarded := r.stuck(label("broken")), r.stuck(label("guarded"))
	optedOut := r.stuck(fixture.Spec{Annotations: map[string]string{v1alpha1.OptOutAnnotation: "true"}})
	protected := r.stuck(fixture.Spec{Annotations: map[string]string{v1alpha1.ProtectAnnotation: "true"}})
	r.start()

	env.WaitGone(t, plain.InfraMachines...)
	for c, want := range map[*fixture.Cluster]string{
		observed: "True/Observing", guarded: "True/Observing", invalid: "True/PolicyInvalid", optedOut: "True/OptedOut",
		protected: "True/OptedOut", patient: "False", limited: "False",
	} {
		r.await(c, "Held="+want)
		r.assertHeld(c)
	}
	env.WaitCondition(t, broken, v1alpha1.ConditionReady, "InvalidSelector")

	// Each protection lasts only as long as its cause.
	r.set(observing, "Enforce", "spec", "mode")
	env.Annotate(t, optedOut.Target, v1alpha1.OptOutAnnotation, "false")
	r.set(patient.Target, "nothing", "metadata", "labels", "also")
	r.set(fixture.Ref{Kind: kinds.Namespace, Name: r.name}, "no", "metadata", "labels", "guarded")
	for _, c := range []*fixture.Cluster{observed, optedOut, patient, guarded} {
		env.WaitGone(t, c.InfraMachines...)
	}
	r.assertHeld(limited)
	r.assertHeld(invalid)
}

func TestBudgetStopsAMassFailure(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping)
	policy := r.policy("mode: Enforce, maxClustersPerHour: 2")
	var clusters []*fixture.Cluster
	for range 6 {
		clusters = append(clusters, r.stuck(fixture.Spec{}))
	}
	expect := func(p *process, released int) {
		t.Helper()
		r.awaitMetrics(p, fmt.Sprintf(`teardown_held{reason="BudgetExhausted"} %d`, len(clusters)-released),
			fmt.Sprintf(`teardown_budget_used{policy=%q} %d`, policy.Name, released), fmt.Sprintf(`teardown_budget_exhausted{policy=%q} 1`, policy.Name))
		fixture.WaitUntil(t, "the admitted clusters are released", func() bool { return len(r.changes()) >= released })
		if changes := r.changes(); len(changes) != released {
			t.Fatalf("want %d releases, got %v", released, changes)
		}
	}
	p := r.start()
	expect(p, 2)
	env.WaitCondition(t, policy, v1alpha1.ConditionBudgetExhausted, "BudgetExhausted")

	// A new process has only what is stored to go by. A further cluster shows when it has judged.
	p.stop()
	clusters = append(clusters, r.stuck(fixture.Spec{}))
	p = r.start()
	expect(p, 2)

	r.set(policy, int64(3), "spec", "maxClustersPerHour")
	expect(p, 3)

	// An hour later, nearly: the controller must wake by itself for the rest.
	p.stop()
	env.EditStatus(t, policy, func(o *standin.Object) { standin.Set(o, []any{}, "status", "reservations") })
	for _, c := range clusters {
		if env.Find(t, c.InfraMachines[0]) == nil {
			r.set(recordOf(c), time.Now().Add(8*time.Second-time.Hour).UTC().Format(time.RFC3339), "status", "lastActedAt")
		}
	}
	p = r.start()
	r.awaitMetrics(p, `teardown_held{reason="BudgetExhausted"} 1`, `teardown_releases_total{grounds="ProviderFailed"} 3`)
}

func TestForceNeedsForceAfter(t *testing.T) {
	t.Parallel()
	r := install(t, "rbac.force=true")
	r.policy("mode: Enforce, grounds: [Forced], forceAfter: 30m, settle: 0s")
	r.policy("mode: Enforce, grounds: [Forced], selector: {matchLabels: {gentle: 'yes'}}")
	forced, gentle := r.stuck(fixture.Spec{}), r.stuck(fixture.Spec{Labels: map[string]string{"gentle": "yes"}})
	forced.Kill(t)
	memory := gentle.Remember(t)
	r.start()

	forced.WaitGone(t)
	for _, release := range r.await(forced, "Finished=True").Status.Releases {
		if release.Grounds != v1alpha1.GroundsForced {
			t.Errorf("%s was released on grounds that the policy leaves out: %s", release.Object, release.Grounds)
		}
	}
	r.await(gentle, "Stuck=True")
	memory.AssertUntouched(t)
}

func TestCommandAndControllerShareATarget(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	r.policy("mode: Enforce, failedAfter: 5s")
	c := r.hosted(fixture.Spec{Machines: 6, Provider: forbidden, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.Service {
			o.Status = nil // its address is a leak or not, depending on which of the two looks last
		}
	}})
	p := r.start()
	c.Delete(t)
	product.New(t, env.Kubeconfig).Run("finish", "hc/"+c.Name, "-n", c.Namespace, "--failed-after", "5s", "--yes").Expect(0)

	c.WaitGone(t)
	r.assertAccounts(c, r.await(c, "Finished=True"), v1alpha1.GroundsProviderFailed)
	if log := p.Output().Stderr; strings.Contains(log, "A job failed") {
		t.Error("the command made the controller's job fail")
	}
}
