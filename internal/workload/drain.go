package workload

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// defaultDrainTimeout is for a Machine that sets no limit of its own.
const defaultDrainTimeout = 10 * time.Minute

// DrainExcused says why a Machine's Node must not be drained, or nothing.
func DrainExcused(machine *snapshot.Object) string {
	if machine.HasAnnotation(upstream.SkipDrainAnnotation) {
		return "the Machine has the annotation " + upstream.SkipDrainAnnotation
	}
	// A hook's owner acts only once the Machine is deleting, and here Cluster API
	// then goes straight on. So there is no moment at which the hook allows a drain.
	if hooks := upstream.Hooks(machine, upstream.PreDrainHookPrefix); len(hooks) > 0 {
		return "the Machine has the hook " + hooks[0]
	}
	return ""
}

// DrainTimeUp says what becomes of a drain that began at start and has Pods left. The Machine's own time-out
// lets the deletion go on without them, and the caller's fails it. A timeout of zero is the Machine's, or else the default.
func DrainTimeUp(machine *snapshot.Object, timeout time.Duration, start, now time.Time) (leave, fail bool) {
	own := upstream.DrainTimeout(machine)
	if own > 0 && now.Sub(cmp.Or(machine.Deleted, start)) >= own {
		return true, false
	}
	return false, now.Sub(start) >= cmp.Or(timeout, own, defaultDrainTimeout)
}

// DrainRules are the rules for one Machine, in the order of their names.
type DrainRules struct {
	Rules []upstream.DrainRule
	// Namespaces holds the labels of the workload cluster's namespaces.
	Namespaces map[string]map[string]string
}

// NewDrainRules picks the MachineDrainRules that select the Machine.
func NewDrainRules(objects []*snapshot.Object, machine, cluster *snapshot.Object) (d DrainRules, err error) {
	for _, o := range slices.SortedFunc(slices.Values(objects), snapshot.Compare) {
		rule, err := upstream.ParseDrainRule(o)
		if err != nil {
			return DrainRules{}, fmt.Errorf("reading %s: %w", o, err)
		}
		if rule.SelectsMachine(machine.Labels, cluster.Labels) {
			d.Rules = append(d.Rules, rule)
		}
	}
	return d, nil
}

// treat lets the Pod's label outrank the rules, of which the first to match wins.
func (d DrainRules) treat(pod corev1.Pod) upstream.DrainTreatment {
	if behaviour, ok := upstream.DrainLabelValues[pod.Labels[upstream.DrainLabel]]; ok {
		return upstream.DrainTreatment{Behaviour: behaviour}
	}
	rule, _ := lo.Find(d.Rules, func(r upstream.DrainRule) bool { return r.SelectsPod(pod.Labels, d.Namespaces[pod.Namespace]) })
	return rule.Drain
}

// Next returns the Pods of the lowest order that remains: those to evict, and those to wait for.
func (d DrainRules) Next(pods []corev1.Pod) (evict, await []corev1.Pod) {
	var lowest int32
	for _, pod := range pods {
		t := d.treat(pod)
		completed := pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
		if t.Behaviour == upstream.DrainSkip || t.Behaviour == upstream.DrainWait && completed {
			continue
		}
		if len(evict)+len(await) == 0 || t.Order < lowest {
			lowest, evict, await = t.Order, nil, nil
		}
		switch {
		case t.Order > lowest:
		case t.Behaviour == upstream.DrainWait, pod.DeletionTimestamp != nil:
			await = append(await, pod)
		default:
			evict = append(evict, pod)
		}
	}
	return evict, await
}
