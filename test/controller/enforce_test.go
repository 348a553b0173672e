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
	r.policy("mode: Enforce, failedAfter: 3s, selector: {matchLabels: {tier: ci}}")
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
	threshold := env.Get(t, stuck.InfraMachines[0]).GetDeletionTimestamp().Add(3 * time.Second)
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

// Which policy wins is tested in internal/controller/policy. Here each sort of object that can lift a hold must wake the job.
func TestAHoldLastsAsLongAsItsCause(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	label := func(value string) fixture.Spec { return fixture.Spec{Labels: map[string]string{"also": value}} }
	also := func(value, spec string) fixture.Ref {
		return r.policy("selector: {matchLabels: {also: " + value + "}}, " + spec)
	}
	r.policy("mode: Enforce")
	observing := also("observed", "")
	broken := also("broken", "mode: Enforce, namespaceSelector: {matchExpressions: [{key: a, operator: Near}]}")
	also("guarded", "namespaceSelector: {matchLabels: {guarded: 'yes'}}")
	namespace := fixture.Ref{Kind: kinds.Namespace, Name: r.name}
	r.set(namespace, "yes", "metadata", "labels", "guarded")
	observed, guarded, optedOut := r.stuck(label("observed")), r.stuck(label("guarded")), r.stuck(fixture.Spec{})
	env.Annotate(t, optedOut.CAPICluster, v1alpha1.OptOutAnnotation, "true")
	r.start()

	for c, reason := range map[*fixture.Cluster]string{observed: "Observing", guarded: "Observing", optedOut: "OptedOut"} {
		r.await(c, "Held=True/"+reason)
		r.assertHeld(c)
	}
	env.WaitCondition(t, broken, v1alpha1.ConditionReady, "InvalidSelector")

	env.Annotate(t, optedOut.CAPICluster, v1alpha1.OptOutAnnotation, "false")
	env.WaitGone(t, optedOut.InfraMachines...)
	r.set(namespace, "no", "metadata", "labels", "guarded")
	env.WaitGone(t, guarded.InfraMachines...)
	r.assertHeld(observed)
	r.set(observing, "Enforce", "spec", "mode")
	env.WaitGone(t, observed.InfraMachines...)
}

func TestBudgetStopsAMassFailure(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping)
	policy := r.policy("mode: Enforce, maxClustersPerHour: 1")
	clusters := []*fixture.Cluster{r.stuck(fixture.Spec{}), r.stuck(fixture.Spec{}), r.stuck(fixture.Spec{})}
	p := r.start()
	r.awaitMetrics(p, `teardown_held{reason="BudgetExhausted"} 2`, `teardown_releases_total{grounds="ProviderFailed"} 1`,
		fmt.Sprintf(`teardown_budget_used{policy=%q} 1`, policy.Name), fmt.Sprintf(`teardown_budget_exhausted{policy=%q} 1`, policy.Name))
	env.WaitCondition(t, policy, v1alpha1.ConditionBudgetExhausted, "BudgetExhausted")
	p.stop()

	// An hour later, nearly: a new process has only the record to go by, and must wake by itself.
	free := time.Now().Add(8 * time.Second).Truncate(time.Second)
	env.EditStatus(t, policy, func(o *standin.Object) { standin.Set(o, []any{}, "status", "reservations") })
	for _, c := range clusters {
		if env.Find(t, c.InfraMachines[0]) == nil {
			r.set(recordOf(c), free.Add(-time.Hour).UTC().Format(time.RFC3339), "status", "lastActedAt")
		}
	}
	p = r.start()
	r.awaitMetrics(p, `teardown_held{reason="BudgetExhausted"} 1`, `teardown_releases_total{grounds="ProviderFailed"} 1`)
	fixture.WaitUntil(t, "the second release is in the audit log", func() bool { return len(r.changes()) >= 2 })
	if changes := r.changes(); len(changes) != 2 || changes[1].Time.Before(free) {
		t.Errorf("want a second release, not before %s; got %v", free, changes)
	}
}

func TestForceNeedsForceAfter(t *testing.T) {
	t.Parallel()
	r := install(t, "rbac.force=true")
	r.policy("mode: Enforce, grounds: [Forced], forceAfter: 30m, settle: 0s")
	r.policy("mode: Enforce, grounds: [Forced], selector: {matchLabels: {gentle: 'yes'}}")
	forced, gentle := r.stuck(fixture.Spec{}), r.stuck(fixture.Spec{Labels: map[string]string{"gentle": "yes"}})
	forced.Kill(t)
	login, _ := forced.GuardedSecret(t)
	memory := gentle.Remember(t)
	r.start()

	forced.WaitGone(t)
	status := r.await(forced, "Finished=True").Status
	if len(status.Overrides) != 1 || status.Overrides[0].Object.UID != login.UID {
		t.Errorf("want the guard overridden for %s alone, got %+v", login, status.Overrides)
	}
	for _, release := range status.Releases {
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
	r.policy("mode: Enforce, failedAfter: 2s")
	c := r.hosted(fixture.Spec{Machines: 2, Provider: forbidden, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.Service {
			o.Status = nil // its address is a leak or not, depending on which of the two looks last
		}
	}})
	p := r.start()
	c.Delete(t)
	product.New(t, env.Kubeconfig).Run("finish", "hc/"+c.Name, "-n", c.Namespace, "--failed-after", "2s", "--yes").Expect(0)

	c.WaitGone(t)
	r.assertAccounts(c, r.await(c, "Finished=True"), v1alpha1.GroundsProviderFailed)
	if log := p.Output().Stderr; strings.Contains(log, "A job failed") {
		t.Error("the command made the controller's job fail")
	}
}
