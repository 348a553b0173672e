package workload

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestDrainRules(t *testing.T) {
	rule := func(name, spec string) *snapshot.Object {
		return object(t, schema.GroupKind{Kind: "MachineDrainRule"}, "name: "+name, "spec: {"+spec+"}")
	}
	d, err := NewDrainRules([]*snapshot.Object{
		rule("b", "drain: {behavior: Drain, order: 10}, pods: [{selector: {matchLabels: {app: storage}}}]"),
		rule("a", "drain: {behavior: Skip}, pods: [{namespaceSelector: {matchLabels: {keep: it}}}]"),
		rule("c", "drain: {behavior: Skip}, machines: [{clusterSelector: {matchLabels: {other: cluster}}}]"),
	}, object(t, upstream.Machine, "name: m", ""), object(t, upstream.Cluster, "name: c", ""))
	if err != nil {
		t.Fatal(err)
	}
	d.Namespaces = map[string]map[string]string{"kept": {"keep": "it"}}
	var pods []corev1.Pod
	for _, text := range []string{
		"metadata: {name: storage, labels: {app: storage}}",
		"metadata: {name: by-rule, namespace: kept, labels: {app: storage}}",
		"metadata: {name: by-label, labels: {" + upstream.DrainLabel + ": skip}}",
		"{metadata: {name: done, labels: {" + upstream.DrainLabel + ": wait-completed}}, status: {phase: Succeeded}}",
		"metadata: {name: job, labels: {" + upstream.DrainLabel + ": wait-completed}}",
		"metadata: {name: web}",
	} {
		pods = append(pods, *typed[corev1.Pod](t, text))
	}
	round := func(pods []corev1.Pod) (names []string) {
		evict, await := d.Next(pods)
		for _, pod := range evict {
			names = append(names, "evict "+pod.Name)
		}
		for _, pod := range await {
			names = append(names, "await "+pod.Name)
		}
		return names
	}
	if diff := cmp.Diff([][]string{{"evict web", "await job"}, {"evict storage"}}, [][]string{round(pods), round(pods[:4])}); diff != "" {
		t.Error(diff)
	}
}

func TestADrainRuleThatIsNotValidStopsTheDrain(t *testing.T) {
	rule := object(t, upstream.MachineDrainRule, "name: r", "spec: {pods: [{selector: {matchExpressions: [{key: a, operator: Near}]}}]}")
	_, err := NewDrainRules([]*snapshot.Object{rule}, object(t, upstream.Machine, "name: m", ""), object(t, upstream.Cluster, "name: c", ""))
	if err == nil {
		t.Error("the rule was passed over")
	}
}

func TestDrainTimeUp(t *testing.T) {
	const legacy, current = "nodeDrainTimeout: 2m", "deletion: {nodeDrainTimeoutSeconds: 1800}"
	for name, c := range map[string]struct {
		metadata, spec   string
		timeout, elapsed time.Duration
		leave, fail      bool
	}{
		"within the default":        {elapsed: 9 * time.Minute},
		"the default":               {elapsed: 10 * time.Minute, fail: true},
		"within its own":            {spec: current, elapsed: 29 * time.Minute},
		"its own":                   {spec: current, elapsed: 30 * time.Minute, leave: true},
		"its own, in v1beta1":       {spec: legacy, elapsed: 2 * time.Minute, leave: true},
		"its own, from the delete":  {metadata: deleting, spec: current, leave: true},
		"the caller's comes first":  {spec: current, timeout: time.Minute, elapsed: time.Minute, fail: true},
		"the caller's comes second": {spec: legacy, timeout: time.Hour, elapsed: 2 * time.Minute, leave: true},
	} {
		machine := object(t, upstream.Machine, "name: m, "+c.metadata, "spec: {"+c.spec+"}")
		if leave, fail := DrainTimeUp(machine, c.timeout, noon, noon.Add(c.elapsed)); leave != c.leave || fail != c.fail {
			t.Errorf("%s: got leave=%t fail=%t", name, leave, fail)
		}
	}
}
