package workload_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

var quickly = remote.DrainOptions{Interval: 20 * time.Millisecond, Progress: func(string) {}}

// pod makes a running Pod that ends as soon as it is evicted.
func (w *world) pod(name, node, labels string) {
	w.t.Helper()
	w.in.create(pod, w.namespace+"/"+name, "metadata: {labels: {%s}}, spec: {%s, nodeName: %s, terminationGracePeriodSeconds: 0}, "+
		"status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}", labels, containers, node)
}

func (w *world) cordoned(node string) bool {
	return w.in.get(kinds.Node, node).Field("spec.unschedulable").Bool()
}

func TestDrainHonoursBudgetsAndSkips(t *testing.T) {
	t.Parallel()
	w := plain(t)
	machine := w.machine("m", "")
	w.node("m", "True")
	w.pod("web", "m", "")
	w.pod("elsewhere", "other", "")
	w.pod("labelled", "m", "cluster.x-k8s.io/drain: skip")
	w.pod("ruled", "m", "app: agent")
	w.pod("guarded", "m", "app: db")
	w.mgmt.create(kinds.Machine.GroupVersion().WithKind("MachineDrainRule"), w.namespace+"/agents",
		"spec: {drain: {behavior: Skip}, pods: [{selector: {matchLabels: {app: agent}}}]}")
	w.in.create(budget, w.namespace+"/db", "spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}, "+
		"status: {observedGeneration: 1, disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}")

	c, brief := w.connect(), quickly
	brief.Timeout = 200 * time.Millisecond
	wantError[*workload.DrainBlockedError](t, c.Drain(t.Context(), machine, brief), "disruption budget")
	same(t, true, w.cordoned("m"))
	w.in.want("gone", pod, w.namespace+"/web")

	w.in.want("live", pod, w.namespace+"/guarded")

	w.in.setStatus(budget, w.namespace+"/db", "{disruptionsAllowed: 1}")
	w.in.must(c.Drain(t.Context(), machine, quickly))
	w.in.want("gone", pod, w.namespace+"/guarded")
	w.in.want("live", pod, w.namespace+"/elsewhere", w.namespace+"/labelled", w.namespace+"/ruled")
}

func TestDrainLeavesAlone(t *testing.T) {
	t.Parallel()
	w := plain(t)
	c := w.connect()
	for name, metadata := range map[string]string{
		"excluded": "annotations: {machine.cluster.x-k8s.io/exclude-node-draining: ''}",
		"reused":   "",
	} {
		w.node(name, "True")
		w.pod(name, name, "")
		if name == "reused" {
			w.in.patch(kinds.Node, name, "metadata: {annotations: {cluster.x-k8s.io/machine: another}}")
		}
		w.in.must(c.Drain(t.Context(), w.machine(name, metadata), quickly))
		same(t, false, w.cordoned(name))
		w.in.want("live", pod, w.namespace+"/"+name)
	}
}

func TestDrainDoesNotWaitForADeadKubelet(t *testing.T) {
	t.Parallel()
	w := plain(t)
	w.node("dead", "Unknown")
	w.in.create(pod, w.namespace+"/web", "spec: {%s, nodeName: dead, terminationGracePeriodSeconds: 3600}, status: {phase: Running}", containers)
	w.in.must(w.connect().Drain(t.Context(), w.machine("dead", ""), quickly))
	w.in.want("deleting", pod, w.namespace+"/web")
}
