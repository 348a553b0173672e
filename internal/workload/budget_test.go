package workload

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/internal/upstream"
)

func TestWhichEvictionsABudgetRefuses(t *testing.T) {
	type scene struct {
		pod     *corev1.Pod
		budget  *policyv1.PodDisruptionBudget
		budgets *Budgets
	}
	roomy := policyv1.PodDisruptionBudgetStatus{ExpectedPods: 2, CurrentHealthy: 2, DesiredHealthy: 1, DisruptionsAllowed: 1}
	for name, test := range map[string]struct {
		change  func(scene)
		says    string
		passing bool
	}{
		"a single replica":      {change: func(scene) {}, says: "allows no eviction of Pod db/one"},
		"a replica to spare":    {change: func(s scene) { s.budget.Status = roomy }},
		"a replica is unready":  {change: func(s scene) { s.budget.Status.ExpectedPods = 2 }, says: "allows no eviction", passing: true},
		"no Node stays":         {change: func(s scene) { s.budget.Status, s.budgets.NoNodeStays = roomy, true }, says: "no Node would stay"},
		"two budgets":           {change: func(s scene) { s.budget.Status, s.budgets.All = roomy, append(s.budgets.All, s.budget) }, says: "under two"},
		"another namespace":     {change: func(s scene) { s.budget.Namespace = "other" }},
		"other Pods":            {change: func(s scene) { s.pod.Labels["app"] = "other" }},
		"no selector":           {change: func(s scene) { s.budget.Spec.Selector = nil }},
		"a Pod that has ended":  {change: func(s scene) { s.pod.Status.Phase = corev1.PodSucceeded }},
		"a Pod that is skipped": {change: func(s scene) { s.pod.Labels[upstream.DrainLabel] = "skip" }},
		"a DaemonSet's Pod": {change: func(s scene) {
			s.pod.OwnerReferences = []metav1.OwnerReference{{Kind: "DaemonSet", Controller: new(true)}}
		}},
		"an unready Pod": {change: func(s scene) { s.pod.Status.Conditions, s.budget.Status.CurrentHealthy = nil, 0 }, says: "and has 0"},
		"one that may always go": {change: func(s scene) {
			s.pod.Status.Conditions, s.budget.Status.CurrentHealthy, s.budget.Spec.UnhealthyPodEvictionPolicy = nil, 0, new(policyv1.AlwaysAllow)
		}},
	} {
		meta := metav1.ObjectMeta{Namespace: "db", Name: "one", Labels: map[string]string{"app": "db"}}
		pod := &corev1.Pod{ObjectMeta: meta, Status: corev1.PodStatus{
			Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
		}}
		budget := &policyv1.PodDisruptionBudget{
			ObjectMeta: meta,
			Spec:       policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "db"}}},
			Status:     policyv1.PodDisruptionBudgetStatus{ExpectedPods: 1, CurrentHealthy: 1, DesiredHealthy: 1},
		}
		budgets := &Budgets{All: []*policyv1.PodDisruptionBudget{budget}}
		test.change(scene{pod, budget, budgets})

		got := budgets.Refusals([]*corev1.Pod{pod}, DrainRules{})
		if (len(got) > 0) != (test.says != "") || len(got) > 0 && (!strings.Contains(got[0].Evidence.Text, test.says) || got[0].Passing != test.passing) {
			t.Errorf("%s: got %+v, want %q, passing %t", name, got, test.says, test.passing)
		}
	}
}
