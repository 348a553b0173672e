package e2e_test

import (
	"slices"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// wantForecast wants exactly these causes foreseen for a live target.
func (e engineer) wantForecast(target fixture.Ref, causes ...v1alpha1.Cause) v1alpha1.Forecast {
	e.t.Helper()
	d, _ := e.explain(target)
	if d.State != v1alpha1.StateNotDeleting || !slices.Equal(d.Causes(), causes) {
		e.t.Fatalf("want %v foreseen\n%s", causes, e.run("explain", target))
	}
	return d.Forecast
}

func TestRejectedCredentialsAreForeseenAndAFailedCreateIsNot(t *testing.T) {
	t.Parallel()
	const expired = "AADSTS7000222: The provided client secret keys for app 'a' are expired."
	c, twin, me := env.Plain(t, fixture.Spec{Machines: 1}), env.Plain(t, fixture.Spec{Machines: 1}), newEngineer(t)
	me.wantForecast(c.Target)
	failed := func(message string) standin.Condition {
		return standin.Condition{Type: "Ready", Status: "False", Reason: "Failed", Severity: "Error", Message: message}
	}
	c.SetProvider(provider.Behaviour{Mode: provider.Forbidden, Message: expired})
	env.SetCondition(t, c.InfraMachines[0], failed(expired))
	env.SetCondition(t, twin.InfraMachines[0], failed("RESPONSE 403: 403 Forbidden ERROR CODE: RequestDisallowedByPolicy"))
	foreseen := me.wantForecast(c.Target, v1alpha1.CauseCredentialsInvalid).WouldBlock[0]
	me.wantForecast(twin.Target)

	c.Delete(t)
	twin.Delete(t)
	twin.WaitGone(t)
	c.WaitFailing(t)
	c.Age(t, time.Hour)
	if b := me.blocker(c.Target, c.InfraMachines[0], v1alpha1.CauseCredentialsInvalid); b.Object != foreseen.Object || b.Remedy.Command != foreseen.Remedy.Command {
		t.Errorf("foresaw %+v, and it hangs on %+v", foreseen, b)
	}
}

func TestADeadWebhookIsForeseenAndItsFixLetsTheClusterGo(t *testing.T) {
	t.Parallel()
	c, twin, me := env.Plain(t, fixture.Spec{Machines: 1}), env.Plain(t, fixture.Spec{Machines: 1}), newEngineer(t)
	update := func() error { return env.Client.Update(t.Context(), env.Get(t, c.InfraMachines[0]), client.DryRunAll) }
	hook := deadWebhook(t, c.Namespace, "azuremachines", "UPDATE", update)
	defer env.Delete(t, hook)
	b := me.wantForecast(c.Target, v1alpha1.CauseWebhookBlocked).WouldBlock[0]
	me.wantForecast(twin.Target)

	me.paste(b.Remedy.Command)
	fixture.Eventually(t, update)
	me.wantForecast(c.Target)
	c.Delete(t)
	c.WaitGone(t)
}

func TestABudgetIsForeseenForAMachineAndNotForItsCluster(t *testing.T) {
	t.Parallel()
	w, me := borrow(t), newEngineer(t)
	c := env.Plain(t, fixture.Spec{Guest: w.Env, Machines: 2, ControlPlaneMachines: 1})
	labels := map[string]string{"app": "quorum"}
	node := standin.Text(env.Get(t, c.Machines[0]), "status", "nodeRef", "name")
	pod := w.add(fixture.Object{
		Kind: podKind, Namespace: "default", Name: env.Name("pod"), Labels: labels,
		Spec:   fixture.M{"nodeName": node, "terminationGracePeriodSeconds": 0, "containers": []fixture.M{{"name": "c", "image": "none"}}},
		Status: fixture.M{"phase": "Running", "conditions": []fixture.M{{"type": "Ready", "status": "True"}}},
	})
	w.add(fixture.Object{
		Kind: budgetKind, Namespace: "default", Name: pod.Name, Spec: fixture.M{"minAvailable": 1, "selector": fixture.M{"matchLabels": labels}},
		Status: fixture.M{"observedGeneration": 1, "expectedPods": 1, "currentHealthy": 1, "desiredHealthy": 1},
	})
	if b := me.wantForecast(c.Machines[0], v1alpha1.CauseDrainBlocked).WouldBlock[0]; b.Fault.Name != pod.Name {
		t.Errorf("the fault is %s, want the budget", b.Fault)
	}
	if f := me.wantForecast(c.Machines[1]); f.Outlook != v1alpha1.OutlookClear {
		t.Errorf("a Machine without that Pod: %+v", f)
	}
	me.wantForecast(c.Target)
	me.run("destroy", c.Machines[0], "--dry-run").Expect(0, "DrainBlocked", pod.Name)
	w.wantLive(pod)

	env.Delete(t, c.Machines[0])
	env.WaitCondition(t, c.Machines[0], "Deleting", "DrainingNode")
	me.wantForecast(c.Target)
	c.Delete(t)
	c.WaitGone(t)
}
