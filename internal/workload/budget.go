package workload

import (
	"fmt"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Drains says how the drain of each Machine would go, by its UID.
type Drains map[types.UID]Drain

// Drain is what a workload cluster says of a drain that has not begun.
type Drain struct {
	// Refusals starts with those that would last.
	Refusals []EvictionRefusal
	// Unread says why the workload cluster could not be asked.
	Unread string
}

// EvictionRefusal is a disruption budget that would not let a Pod go.
type EvictionRefusal struct {
	// Evidence points at the budget.
	Evidence v1alpha1.Evidence
	// Passing is true if the budget would allow an eviction once all its Pods are healthy.
	Passing bool
}

// Budgets are the disruption budgets of a workload cluster.
type Budgets struct {
	All []*policyv1.PodDisruptionBudget
	// NoNodeStays means that an evicted Pod's replacement would have nowhere to run.
	NoNodeStays bool
}

// Refusals says which of a Node's Pods the eviction API would refuse to Cluster API's drain.
func (b Budgets) Refusals(pods []*corev1.Pod, rules DrainRules) (refusals []EvictionRefusal) {
	for _, pod := range pods {
		if !rules.evicts(pod) || !budgeted(pod) {
			continue
		}
		if refusal, refused := b.refusal(pod); refused {
			refusals = append(refusals, refusal)
		}
	}
	passing, lasting := lo.FilterReject(refusals, func(r EvictionRefusal, _ int) bool { return r.Passing })
	return slices.Concat(lasting, passing)
}

func (b Budgets) refusal(pod *corev1.Pod) (r EvictionRefusal, refused bool) {
	covering := lo.Filter(b.All, func(budget *policyv1.PodDisruptionBudget, _ int) bool {
		selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
		return budget.Namespace == pod.Namespace && err == nil && selector.Matches(labels.Set(pod.Labels))
	})
	if len(covering) == 0 {
		return r, false
	}
	budget, name := covering[0], "Pod "+pod.Namespace+"/"+pod.Name
	status := budget.Status
	r.Evidence.Object = v1alpha1.Ref{APIVersion: "policy/v1", Kind: "PodDisruptionBudget", Namespace: budget.Namespace, Name: budget.Name, UID: budget.UID}
	switch {
	case len(covering) > 1:
		r.Evidence.Field, r.Evidence.Text = "spec.selector", fmt.Sprintf("%s is under budget %s too, and a Pod under two is never evicted", name, covering[1].Name)
	case !ready(pod) && letsUnreadyGo(budget):
		return r, false
	case status.DisruptionsAllowed == 0:
		r.Evidence.Field = "status.disruptionsAllowed"
		r.Evidence.Text = fmt.Sprintf("it allows no eviction of %s: it needs %d healthy Pods and has %d", name, status.DesiredHealthy, status.CurrentHealthy)
		r.Passing = status.ExpectedPods > status.DesiredHealthy && !b.NoNodeStays
	case b.NoNodeStays && status.DesiredHealthy > 0:
		r.Evidence.Field = "status.desiredHealthy"
		r.Evidence.Text = fmt.Sprintf("it needs %d healthy Pods, and no Node would stay to run a replacement of %s", status.DesiredHealthy, name)
	default:
		return r, false
	}
	return r, true
}

// evicts reports whether a drain evicts a Pod. It leaves those of a DaemonSet and of the kubelet alone.
func (d DrainRules) evicts(pod *corev1.Pod) bool {
	_, static := pod.Annotations[corev1.MirrorPodAnnotationKey]
	if owner := metav1.GetControllerOf(pod); static || owner != nil && owner.Kind == "DaemonSet" {
		return false
	}
	evict, _ := d.Next([]corev1.Pod{*pod})
	return len(evict) > 0
}

// budgeted reports whether the eviction API consults budgets for a Pod.
func budgeted(pod *corev1.Pod) bool {
	return !slices.Contains([]corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed, corev1.PodPending}, pod.Status.Phase)
}

func ready(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue })
}

func letsUnreadyGo(budget *policyv1.PodDisruptionBudget) bool {
	status := budget.Status
	return lo.FromPtr(budget.Spec.UnhealthyPodEvictionPolicy) == policyv1.AlwaysAllow || status.DesiredHealthy > 0 && status.CurrentHealthy >= status.DesiredHealthy
}
