package controller

import (
	"context"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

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

func TestClaimsAreShared(t *testing.T) {
	now, reads := noon, 0
	shared := &sharedClaims{now: func() time.Time { return now }, read: func(context.Context) (*claims.Claims, error) {
		reads++
		return &claims.Claims{}, nil
	}}
	for _, step := range []struct {
		name         string
		at, earliest time.Duration
		reads        int
	}{
		{"the first check", 0, -time.Hour, 1},
		{"another record", 10 * time.Second, -time.Minute, 1},
		{"before deleting", 11 * time.Second, 11 * time.Second, 2},
		{"a cluster that went after the reading", 20 * time.Second, 15 * time.Second, 3},
		{"a reading that has grown old", time.Minute, -time.Hour, 4},
	} {
		now = noon.Add(step.at)
		if _, err := shared.since(t.Context(), noon.Add(step.earliest)); err != nil || reads != step.reads {
			t.Fatalf("%s: %d reads, want %d: %v", step.name, reads, step.reads, err)
		}
	}
}

func TestOwnersRecord(t *testing.T) {
	cluster := &snapshot.Object{Kind: upstream.Cluster, Name: "id", Annotations: map[string]string{upstream.HostedClusterAnnotation: "clusters/larch"}}
	head := func(name, infraID, lastSeen string, age time.Duration) *record.Record {
		r := record.New((&snapshot.Object{Kind: upstream.HostedCluster, Version: "v1", Namespace: "clusters", Name: name}).Ref())
		r.Annotations, r.Spec.Site = map[string]string{subjectAnnotation: lastSeen}, &v1alpha1.Site{InfraID: infraID}
		r.Status.DeletingSince = new(metav1.NewTime(noon.Add(-age)))
		return r
	}
	own, older := head("larch", "id", "{}", time.Hour), head("larch", "id", "{}", 2*time.Hour)
	for name, test := range map[string]struct {
		heads []*record.Record
		want  *record.Record
	}{
		"the newest":         {[]*record.Record{older, own}, own},
		"a namesake's":       {[]*record.Record{head("larch", "other", "{}", 0)}, nil},
		"a neighbour's":      {[]*record.Record{head("birch", "id", "{}", 0)}, nil},
		"only the command's": {[]*record.Record{older, head("larch", "id", "", 0)}, nil},
	} {
		if got := ownersRecord(test.heads, cluster); got != test.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
