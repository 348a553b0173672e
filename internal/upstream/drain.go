package upstream

import (
	"encoding/json"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// DrainLabel on a Pod outranks every MachineDrainRule.
const DrainLabel = "cluster.x-k8s.io/drain"

// MachineDrainRule is the kind that a DrainRule is read from.
var MachineDrainRule = schema.GroupKind{Group: ClusterAPIGroup, Kind: "MachineDrainRule"}

// DrainTimeout is a Machine's own limit, zero for none.
func DrainTimeout(machine *snapshot.Object) time.Duration {
	limit, _ := StepTimeout(machine, StepDrain)
	return max(limit, 0)
}

// DrainBehaviour is what a drain does with a Pod. Any value but these two means eviction.
type DrainBehaviour string

// DrainWait waits for the Pod to complete.
const (
	DrainSkip DrainBehaviour = "Skip"
	DrainWait DrainBehaviour = "WaitCompleted"
)

// DrainLabelValues gives the meaning of DrainLabel.
var DrainLabelValues = map[string]DrainBehaviour{"skip": DrainSkip, "wait-completed": DrainWait}

// DrainTreatment is a behaviour with its turn. Lower orders go first.
type DrainTreatment struct {
	Behaviour DrainBehaviour `json:"behavior"`
	Order     int32          `json:"order"`
}

// DrainRule is the spec of a MachineDrainRule.
type DrainRule struct {
	Drain    DrainTreatment `json:"drain"`
	Machines []ruleSelector `json:"machines"`
	Pods     []ruleSelector `json:"pods"`
}

type ruleSelector struct {
	Selector  *metav1.LabelSelector `json:"selector"`
	Cluster   *metav1.LabelSelector `json:"clusterSelector"`
	Namespace *metav1.LabelSelector `json:"namespaceSelector"`
}

// ParseDrainRule fails on a selector that is not valid, which would otherwise protect no Pod.
func ParseDrainRule(o *snapshot.Object) (rule DrainRule, err error) {
	if err := json.Unmarshal([]byte(o.Field("spec").Raw), &rule); err != nil {
		return rule, err
	}
	for _, s := range slices.Concat(rule.Machines, rule.Pods) {
		for _, selector := range []*metav1.LabelSelector{s.Selector, s.Cluster, s.Namespace} {
			if _, err := metav1.LabelSelectorAsSelector(selector); err != nil {
				return rule, err
			}
		}
	}
	return rule, nil
}

// SelectsMachine takes the labels of a Machine and of its Cluster.
func (r DrainRule) SelectsMachine(machine, cluster labels.Set) bool {
	return len(r.Machines) == 0 ||
		slices.ContainsFunc(r.Machines, func(s ruleSelector) bool { return selects(s.Selector, machine) && selects(s.Cluster, cluster) })
}

// SelectsPod takes the labels of a Pod and of its Namespace.
func (r DrainRule) SelectsPod(pod, namespace labels.Set) bool {
	return len(r.Pods) == 0 ||
		slices.ContainsFunc(r.Pods, func(s ruleSelector) bool { return selects(s.Selector, pod) && selects(s.Namespace, namespace) })
}

func selects(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return selector == nil || err == nil && parsed.Matches(set)
}
