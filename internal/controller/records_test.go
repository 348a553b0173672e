package controller

import (
	"context"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/record"
)

func TestOnlyRecordsWithoutALeakExpire(t *testing.T) {
	type status = v1alpha1.RecordStatus
	failed := func(conditionType, reason string) metav1.Condition {
		return metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: reason}
	}
	skipped := failed(v1alpha1.ConditionCloudResourcesDestroyed, v1alpha1.ReasonCleanupSkipped)
	with := func(conditions ...metav1.Condition) status { return status{Conditions: conditions} }
	for name, test := range map[string]struct {
		status  status
		expires bool
	}{
		"clean":                  {status{}, true},
		"read gaps":              {status{Gaps: []string{"Secret: forbidden", "workload cluster: unreachable"}}, true},
		"a leak":                 {status{Leaks: 1}, false},
		"clean-up skipped":       {with(skipped), false},
		"clean-up timed out":     {with(failed(skipped.Type, v1alpha1.ReasonCleanupTimedOut)), false},
		"infrastructure failed":  {with(failed(v1alpha1.ConditionInfrastructureDestroyed, v1alpha1.ReasonInfrastructureLeft)), false},
		"infrastructure left":    {status{Gaps: []string{"the cluster's infrastructure was left"}}, false},
		"skipped, and dismissed": {with(skipped, metav1.Condition{Type: v1alpha1.ConditionGapsDismissed, Status: metav1.ConditionTrue}), true},
	} {
		head := &record.Record{Status: test.status}
		head.Status.State, head.Status.FinishedAt = v1alpha1.StateGone, new(metav1.NewTime(noon))
		if _, err := shrink(head); err != nil {
			t.Fatal(err)
		}
		if _, expires := expiry(head, new(time.Hour)); expires != test.expires {
			t.Errorf("%s: expires is %t", name, expires)
		}
	}
}

func TestRetention(t *testing.T) {
	ago := func(d time.Duration) *metav1.Time { return new(metav1.NewTime(noon.Add(-d))) }
	for name, test := range map[string]struct {
		change  func(*record.Record, *v1alpha1.PolicySpec)
		running bool
		deleted bool
		wait    time.Duration
	}{
		"over":                {deleted: true},
		"a job still runs":    {running: true},
		"not yet over":        {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.FinishedAt = ago(9 * time.Minute) }, wait: time.Minute},
		"none is set":         {change: func(_ *record.Record, p *v1alpha1.PolicySpec) { p.Retention = nil }},
		"a leak":              {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.Leaks = 1 }},
		"unfinished":          {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.State = v1alpha1.StateStuck }},
		"a later release's":   {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.Cause = "Later" }},
		"opted out":           {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Annotations = optOut }},
		"another shard's":     {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Spec.TargetLabels = otherShard }},
		"restored from afar":  {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Spec.ClusterID = "elsewhere" }},
		"counted in a budget": {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.LastActedAt = ago(58 * time.Minute) }, wait: 2 * time.Minute},
		"no longer counted":   {change: func(r *record.Record, _ *v1alpha1.PolicySpec) { r.Status.LastActedAt = ago(time.Hour) }, deleted: true},
	} {
		t.Run(name, func(t *testing.T) {
			head, p := record.New(hosted("larch").Ref()), enforcing("all", 5)
			head.Status.State, head.Status.FinishedAt = v1alpha1.StateGone, ago(10*time.Minute)
			p.Spec.Retention = &metav1.Duration{Duration: 10 * time.Minute}
			if test.change != nil {
				test.change(head, &p.Spec)
			}
			deleted := false
			remove := func(context.Context, *record.Record) error {
				deleted = true
				return nil
			}
			key, jobs := fleet.KeyOf(head.Spec.Target), &supervisor{}
			if test.running {
				jobs.running = map[fleet.Key]*running{key: {}}
			}
			r := records{subjects: seeing(holding(head, p).Build()), jobs: jobs, sweeps: &sweeps{}, remove: remove, now: atNoon}
			result, err := r.reconcile(t.Context(), key)
			if err != nil || deleted != test.deleted || result.RequeueAfter != test.wait {
				t.Errorf("deleted is %t, next look in %s: %v", deleted, result.RequeueAfter, err)
			}
		})
	}
}
