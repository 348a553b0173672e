package workload

import (
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/teardown/teardown/internal/snapshot"
)

const drainLabel = "cluster.x-k8s.io/drain"

// The behaviours of a MachineDrainRule, beside the default of evicting.
const (
	behaviourSkip = "Skip"
	behaviourWait = "WaitCompleted"
)

// treatment is what a drain does with a Pod. Lower orders go first.
type treatment struct {
	Behaviour string `json:"behavior"`
	Order     int32  `json:"order"`
}

// DrainRule is the spec of a MachineDrainRule.
type DrainRule struct {
	Drain    treatment      `json:"drain"`
	Machines []ruleSelector `json:"machines"`
	Pods     []ruleSelector `json:"pods"`
}

type ruleSelector struct {
	Selector  *metav1.LabelSelector `json:"selector"`
	Cluster   *metav1.LabelSelector `json:"clusterSelector"`
	Namespace *metav1.LabelSelector `json:"namespaceSelector"`
}

// DrainRules are the rules for one Machine, by name, with the labels of the guest's namespaces.
type DrainRules struct {
	Rules      []DrainRule
	Namespaces map[string]map[string]string
}

func RulesFor(objects []*snapshot.Object, machine, cluster *snapshot.Object) ([]DrainRule, error) {
	var rules []DrainRule
	for _, o := range slices.SortedFunc(slices.Values(objects), snapshot.Compare) {
		var rule DrainRule
		if err := json.Unmarshal([]byte(o.Field("spec").Raw), &rule); err != nil {
			return nil, fmt.Errorf("reading %s: %w", o, err)
		}
		for _, s := range slices.Concat(rule.Machines, rule.Pods) {
			for _, selector := range []*metav1.LabelSelector{s.Selector, s.Cluster, s.Namespace} {
				if _, err := metav1.LabelSelectorAsSelector(selector); err != nil {
					return nil, fmt.Errorf("reading %s: %w", o, err)
				}
			}
		}
		applies := func(s ruleSelector) bool {
			return selects(s.Selector, machine.Labels) && selects(s.Cluster, cluster.Labels)
		}
		if len(rule.Machines) == 0 || slices.ContainsFunc(rule.Machines, applies) {
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// treat lets the Pod's label outrank the rules, of which the first to match wins.
func (d DrainRules) treat(pod corev1.Pod) treatment {
	switch pod.Labels[drainLabel] {
	case "skip":
		return treatment{Behaviour: behaviourSkip}
	case "wait-completed":
		return treatment{Behaviour: behaviourWait}
	}
	applies := func(s ruleSelector) bool {
		return selects(s.Selector, pod.Labels) && selects(s.Namespace, d.Namespaces[pod.Namespace])
	}
	for _, rule := range d.Rules {
		if len(rule.Pods) == 0 || slices.ContainsFunc(rule.Pods, applies) {
			return rule.Drain
		}
	}
	return treatment{}
}

// Next returns the Pods of the lowest order that remains: those to evict, and those to wait for.
func (d DrainRules) Next(pods []corev1.Pod) (evict, await []corev1.Pod) {
	var lowest int32
	for _, pod := range pods {
		t := d.treat(pod)
		completed := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
		if t.Behaviour == behaviourSkip || t.Behaviour == behaviourWait && completed {
			continue
		}
		if len(evict)+len(await) == 0 || t.Order < lowest {
			lowest, evict, await = t.Order, nil, nil
		}
		switch {
		case t.Order > lowest:
		case t.Behaviour == behaviourWait, pod.DeletionTimestamp != nil:
			await = append(await, pod)
		default:
			evict = append(evict, pod)
		}
	}
	return evict, await
}

func selects(selector *metav1.LabelSelector, set map[string]string) bool {
	if selector == nil {
		return true
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(labels.Set(set))
}
