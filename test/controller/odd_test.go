package controller_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
)

// It runs alone, since every controller would log its objects.
func TestObjectsThatAreNotUnderstoodStopNoOtherCluster(t *testing.T) {
	r := install(t, enforcing, scraping)
	r.policy("mode: Enforce, failedAfter: 1s, retention: 1s")
	// Each is as an earlier release leaves a record that the controller held and the CLI finished.
	finished := func(name, storedAs, key string, value any) fixture.Ref {
		target := v1alpha1.Ref{Kind: "Cluster", Namespace: r.name, Name: name, UID: types.UID(name)}
		o := standin.New(recordKind, "", record.Name(target)+storedAs)
		const long = "2020-01-01T00:00:00Z"
		o.Object["spec"] = fixture.M{
			"target":       fixture.M{"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": target.Kind, "namespace": r.name, "name": name, "uid": name},
			"targetLabels": fixture.M{"shard": r.name},
		}
		held := fixture.M{"type": "Held", "status": "True", "reason": "NoPolicy", "message": "", "lastTransitionTime": long}
		o.Object["status"] = fixture.M{"state": "Gone", "finishedAt": long, "conditions": []any{held}, key: value}
		fixture.Must(t, env.Client.Create(t.Context(), o))
		t.Cleanup(func() { env.Delete(t, fixture.RefOf(o)) })
		return fixture.RefOf(o)
	}
	damaged, later := finished("damaged", "", "updatedAt", "2020-01-01T00:00:00Z"), finished("later", "", "cause", "Later")
	expiring := finished("expiring", "", "cause", "Unknown")
	finished("leaking", "", "leaks", int64(100))
	finished("leaking", "-copy", "leaks", int64(100))

	odd := r.policy("mode: Enforce, failedAfter: 1s, selector: {matchLabels: {odd: 'yes'}}")
	t.Cleanup(func() { env.Delete(t, odd) })
	policy := env.Get(t, odd)
	policy.Object["status"] = fixture.M{"reservations": []any{fixture.M{"cluster": "1", "until": "2020-01-01t00:00:00z"}}}
	fixture.Must(t, env.Client.Status().Update(t.Context(), policy))

	ordinary, selected := r.stuck(fixture.Spec{}), r.stuck(fixture.Spec{Labels: map[string]string{"odd": "yes"}})
	untouched := []string{env.Get(t, damaged).GetResourceVersion(), env.Get(t, later).GetResourceVersion(), policy.GetResourceVersion()}
	p := r.start()
	env.WaitGone(t, append(ordinary.InfraMachines, expiring)...)
	r.await(selected, "Held=True/PolicyInvalid")
	r.assertHeld(selected)
	r.awaitMetrics(p, "teardown_open_leaks 103", `teardown_held{reason="NoPolicy"} 0`, "teardown_job_failures_total 0")
	for i, ref := range []fixture.Ref{damaged, later, odd} {
		if !strings.Contains(p.Output().Stderr, ref.Name) {
			t.Errorf("the log does not name %s", ref.Name)
		}
		if env.Get(t, ref).GetResourceVersion() != untouched[i] {
			t.Errorf("%s was written", ref.Name)
		}
	}
	p.stop()
}
