package synopsis

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestAFleetIsCountedAndSortedWorstFirst(t *testing.T) {
	blockers := func(causes ...v1alpha1.Cause) []v1alpha1.Blocker {
		return lo.Map(causes, func(c v1alpha1.Cause, _ int) v1alpha1.Blocker { return v1alpha1.Blocker{Cause: c} })
	}
	live := func(name string, f v1alpha1.Forecast) v1alpha1.Deletion {
		return v1alpha1.Deletion{Target: v1alpha1.Ref{Name: name}, State: v1alpha1.StateNotDeleting, Forecast: f.Judged()}
	}
	const paused, hook = v1alpha1.CausePaused, v1alpha1.CauseLifecycleHook
	kept := v1alpha1.Remnant{Kind: v1alpha1.RemnantRetained}
	targets := []v1alpha1.Deletion{
		live("clear", v1alpha1.Forecast{WouldLeave: []v1alpha1.Remnant{kept, kept}}),
		{Target: v1alpha1.Ref{Name: "progressing"}, State: v1alpha1.StateProgressing},
		{Target: v1alpha1.Ref{Name: "unjudged"}, State: v1alpha1.StateNotDeleting},
		live("unread", v1alpha1.Forecast{Unchecked: []string{"Secret: forbidden"}}),
		live("hooked", v1alpha1.Forecast{WouldBlock: blockers(hook, hook, paused)}),
		live("paused", v1alpha1.Forecast{WouldBlock: blockers(paused)}),
		live("paused too", v1alpha1.Forecast{WouldBlock: blockers(paused)}),
		{Target: v1alpha1.Ref{Name: "stuck"}, State: v1alpha1.StateStuck, Blockers: blockers(paused)},
		live("needed", v1alpha1.Forecast{WouldBreak: make([]v1alpha1.Breakage, 1), WouldBlock: blockers(hook)}),
	}
	want := v1alpha1.Fleet{
		Targets: 9, WouldBreak: 1, WouldHang: 4, Unknown: 2, Progressing: 1, Clear: 1,
		Causes:   []v1alpha1.CauseCount{{Cause: paused, Count: 4}, {Cause: hook, Count: 2}},
		Remnants: []v1alpha1.RemnantCount{{Kind: v1alpha1.RemnantRetained, Count: 1}},
	}
	if diff := cmp.Diff(want, Fleet(targets)); diff != "" {
		t.Errorf("the counts (-want +got):\n%s", diff)
	}
	groups := lo.Map(WorstFirst(targets), func(like []v1alpha1.Deletion, _ int) []string {
		return lo.Map(like, func(d v1alpha1.Deletion, _ int) string { return d.Target.Name })
	})
	order := [][]string{{"needed"}, {"paused", "paused too"}, {"hooked"}, {"stuck"}, {"unjudged", "unread"}, {"progressing"}, {"clear"}}
	if diff := cmp.Diff(order, groups); diff != "" {
		t.Errorf("the order (-want +got):\n%s", diff)
	}
}
