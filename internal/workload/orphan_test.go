package workload

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var larch = types.NamespacedName{Namespace: "ns", Name: "larch"}

func orphan() *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "node-1", Annotations: map[string]string{
			clusterNameKey: "larch", clusterNamespaceKey: "ns", machineKey: "m1",
		}},
		Spec:   corev1.NodeSpec{ProviderID: "azure:///VM-1"},
		Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}},
	}
}

func TestJudge(t *testing.T) {
	type change func(*corev1.Node, *nodeFacts)
	holding := func(o *snapshot.Object) change {
		return func(_ *corev1.Node, f *nodeFacts) { f.fleet = newFleet(larch, []*snapshot.Object{o}) }
	}
	machine := func(name, body string) change { return holding(object(t, upstream.Machine, "name: "+name, body)) }
	annotate := func(key, value string) change {
		return func(n *corev1.Node, _ *nodeFacts) { n.Annotations[key] = value }
	}
	pooled := func(n *corev1.Node, _ *nodeFacts) {
		n.Annotations[machineKey], n.Annotations[ownerKindKey] = "", "MachinePool"
	}
	notReady := func(heartbeats map[string]time.Time) change {
		return func(n *corev1.Node, f *nodeFacts) {
			n.Status.Conditions[0].Status, f.heartbeats = corev1.ConditionFalse, heartbeats
		}
	}
	for name, c := range map[string]struct {
		change change
		kept   string
	}{
		"Machine gone":         {machine("m2", "spec: {clusterName: larch, providerID: other}"), ""},
		"Machine by name":      {machine("m1", "spec: {clusterName: larch}"), "claimed"},
		"Machine by id":        {machine("m2", "spec: {providerID: 'azure:///vm-1'}"), "claimed"},
		"Machine by nodeRef":   {machine("m2", "spec: {clusterName: larch}, status: {nodeRef: {name: node-1}}"), "claimed"},
		"neighbour's namesake": {machine("m2", "spec: {clusterName: fir}, status: {nodeRef: {name: node-1}}"), ""},
		"in a pool":            {holding(object(t, upstream.MachinePool, "name: p", "spec: {providerIDList: ['azure:///vm-1']}")), "claimed"},
		"out of its pool":      {pooled, ""},
		"pooled without an id": {func(n *corev1.Node, f *nodeFacts) { pooled(n, f); n.Spec.ProviderID = "" }, "never matched"},
		"no Machine named":     {annotate(machineKey, ""), "never matched"},
		"no annotations":       {func(n *corev1.Node, _ *nodeFacts) { n.Annotations = nil }, "never matched"},
		"another cluster":      {annotate(clusterNameKey, "fir"), "belongs to"},
		"another namespace":    {annotate(clusterNamespaceKey, "other"), "belongs to"},
		"paused":               {func(_ *corev1.Node, f *nodeFacts) { f.doubt = "paused" }, "proves nothing"},
		"Ready":                {func(n *corev1.Node, _ *nodeFacts) { n.Status.Conditions[0].Status = corev1.ConditionTrue }, "Ready"},
		"not Ready, alive":     {notReady(map[string]time.Time{"node-1": noon}), "is running"},
		"not Ready, silent":    {notReady(map[string]time.Time{"node-1": noon.Add(-time.Hour)}), ""},
		"not Ready, unread":    {notReady(nil), "could not be read"},
	} {
		node, facts := orphan(), nodeFacts{fleet: newFleet(larch, nil), now: noon}
		c.change(node, &facts)
		if got := facts.judge(node); (got.Verdict == NodeOrphaned) != (c.kept == "") || !strings.Contains(got.Reason, c.kept) {
			t.Errorf("%s: got %s (%s), want kept for %q", name, got.Verdict, got.Reason, c.kept)
		}
	}
}

func TestMismatch(t *testing.T) {
	bare, foreign := orphan(), orphan()
	bare.Annotations, foreign.Annotations[clusterNameKey] = nil, "fir"
	running := func(id string) *fleet {
		return newFleet(larch, []*snapshot.Object{
			object(t, upstream.Machine, "name: m", "spec: {clusterName: larch, providerID: '"+id+"'}, status: {nodeRef: {name: x}}"),
		})
	}
	none, ca := newFleet(larch, nil), sets.New[string]
	for name, c := range map[string]struct {
		id    identity
		match bool
	}{
		"same CA":                {identity{fileCA: ca("a"), targetCA: ca("a", "b")}, true},
		"other CA":               {identity{fileCA: ca("x"), targetCA: ca("a")}, false},
		"no CA":                  {identity{targetCA: ca("a")}, false},
		"bundle with a stranger": {identity{fileCA: ca("a", "x"), targetCA: ca("a")}, false},
		"management's CA":        {identity{fileCA: ca("a"), targetCA: ca("a"), managementCA: ca("a")}, false},
		"same CA, foreign Nodes": {identity{fileCA: ca("a"), targetCA: ca("a"), nodes: []*corev1.Node{foreign}, fleet: none}, false},
		"providerID":             {identity{nodes: []*corev1.Node{bare}, fleet: running("azure:///vm-1")}, true},
		"other providerID":       {identity{nodes: []*corev1.Node{bare}, fleet: running("azure:///vm-2")}, false},
		"annotations":            {identity{nodes: []*corev1.Node{orphan()}, fleet: none}, true},
		"a namesake cluster":     {identity{nodes: []*corev1.Node{orphan()}, fleet: running("azure:///vm-2")}, false},
		"Machines unread":        {identity{nodes: []*corev1.Node{orphan()}}, false},
	} {
		c.id.ours = func(node *corev1.Node) bool { return annotatedFor(node, larch) }
		if why := c.id.mismatch(); (why == "") != c.match {
			t.Errorf("%s: got %q, want match=%t", name, why, c.match)
		}
	}
}
