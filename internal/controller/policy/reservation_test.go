package policy

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestReservationsCountInABudget(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	for name, test := range map[string]struct {
		ago, term time.Duration
		acts      Acts
		cluster   types.UID
		wait      time.Duration
	}{
		"another cluster waits":       {ago: 20 * time.Minute, term: Window, cluster: "new", wait: 40 * time.Minute},
		"the holder goes on":          {ago: 20 * time.Minute, term: Window, cluster: "holder"},
		"an expired place is free":    {ago: Window, term: Window, cluster: "new"},
		"a retry holds it briefly":    {term: RetryWindow, cluster: "new", wait: RetryWindow},
		"a later act lengthens it":    {ago: 20 * time.Minute, term: Window, acts: Acts{"holder": {described(ci), now}}, cluster: "new", wait: Window},
		"an earlier act counts alike": {term: Window, acts: Acts{"holder": {described(ci), now.Add(-time.Minute)}}, cluster: "new", wait: Window},
	} {
		all := policies(t, "maxClustersPerHour: 1")
		Reserve(&all[0].Status, "holder", test.term, now.Add(-test.ago))
		refusal := Resolve(all, ci).Admit(test.cluster, test.acts, now)
		if (refusal != nil) != (test.wait > 0) || (refusal != nil && refusal.Until.Sub(now) != test.wait) {
			t.Errorf("%s: got %+v", name, refusal)
		}
		if placed := Resolve(all, ci).Placed(test.cluster, now); placed != (test.cluster == "holder") {
			t.Errorf("%s: placed is %t", name, placed)
		}
		if used := Use(&all[0], test.acts, now).Used(); used > 1 {
			t.Errorf("%s: one cluster counts as %d", name, used)
		}
	}
}

func TestAPlaceIsWrittenOnlyWhenItGrows(t *testing.T) {
	began := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	var status v1alpha1.PolicyStatus
	for _, step := range []struct {
		cluster     types.UID
		after, term time.Duration
		writes      bool
		places      int
	}{
		{"a", 0, RetryWindow, true, 1},
		{"a", time.Second, Window, true, 1},
		{"a", 30 * time.Second, Window, false, 1},
		{"a", 5 * time.Minute, RetryWindow, false, 1},
		{"a", 6 * time.Minute, Window, true, 1},
		{"b", 7 * time.Minute, Window, true, 2},
		{"c", 2 * Window, Window, true, 1},
	} {
		if writes := Reserve(&status, step.cluster, step.term, began.Add(step.after)); writes != step.writes || len(status.Reservations) != step.places {
			t.Errorf("%+v: writes=%t, with the places %v", step, writes, status.Reservations)
		}
	}
}
