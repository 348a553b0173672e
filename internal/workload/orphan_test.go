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
	type change func(*corev1.Node, *NodeFacts)
	holding := func(o *snapshot.Object) change {
		return func(_ *corev1.Node, f *NodeFacts) { f.Fleet = NewFleet(larch, []*snapshot.Object{o}) }
	}
	machine := func(name, body string) change { return holding(object(t, upstream.Machine, "name: "+name, body)) }
	annotate := func(key, value string) change {
		return func(n *corev1.Node, _ *NodeFacts) { n.Annotations[key] = value }
	}
	pooled := func(n *corev1.Node, _ *NodeFacts) {
		n.Annotations[machineKey], n.Annotations[ownerKindKey] = "", "MachinePool"
	}
	notReady := func(heartbeats map[string]time.Time) change {
		return func(n *corev1.Node, f *NodeFacts) {
			n.Status.Conditions[0].Status, f.Heartbeats = corev1.ConditionFalse, heartbeats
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
		"pooled without an id": {func(n *corev1.Node, f *NodeFacts) { pooled(n, f); n.Spec.ProviderID = "" }, "never matched"},
		"no Machine named":     {annotate(machineKey, ""), "never matched"},
		"no annotations":       {func(n *corev1.Node, _ *NodeFacts) { n.Annotations = nil }, "never matched"},
		"another cluster":      {annotate(clusterNameKey, "fir"), "belongs to"},
		"another namespace":    {annotate(clusterNamespaceKey, "other"), "belongs to"},
		"paused":               {func(_ *corev1.Node, f *NodeFacts) { f.Doubt = "paused" }, "proves nothing"},
		"Ready":                {func(n *corev1.Node, _ *NodeFacts) { n.Status.Conditions[0].Status = corev1.ConditionTrue }, "Ready"},
		"not Ready, alive":     {notReady(map[string]time.Time{"node-1": noon}), "is running"},
		"not Ready, silent":    {notReady(map[string]time.Time{"node-1": noon.Add(-time.Hour)}), ""},
		"not Ready, unread":    {notReady(nil), "could not be read"},
	} {
		node, facts := orphan(), NodeFacts{Fleet: NewFleet(larch, nil), Now: noon}
		c.change(node, &facts)
		if got := facts.Judge(node); (got.Verdict == NodeOrphaned) != (c.kept == "") || !strings.Contains(got.Reason, c.kept) {
			t.Errorf("%s: got %s (%s), want kept for %q", name, got.Verdict, got.Reason, c.kept)
		}
	}
}

func TestMismatch(t *testing.T) {
	bare, foreign := orphan(), orphan()
	bare.Annotations, foreign.Annotations[clusterNameKey] = nil, "fir"
	running := func(id string) *Fleet {
		return NewFleet(larch, []*snapshot.Object{
			object(t, upstream.Machine, "name: m", "spec: {clusterName: larch, providerID: '"+id+"'}, status: {nodeRef: {name: x}}"),
		})
	}
	none, ca := NewFleet(larch, nil), sets.New[string]
	for name, c := range map[string]struct {
		id    Identity
		match bool
	}{
		"same CA":                {Identity{FileCA: ca("a"), TargetCA: ca("a", "b")}, true},
		"other CA":               {Identity{FileCA: ca("x"), TargetCA: ca("a")}, false},
		"no CA":                  {Identity{TargetCA: ca("a")}, false},
		"bundle with a stranger": {Identity{FileCA: ca("a", "x"), TargetCA: ca("a")}, false},
		"management's CA":        {Identity{FileCA: ca("a"), TargetCA: ca("a"), ManagementCA: ca("a")}, false},
		"same CA, foreign Nodes": {Identity{FileCA: ca("a"), TargetCA: ca("a"), Nodes: []*corev1.Node{foreign}, Fleet: none}, false},
		"providerID":             {Identity{Nodes: []*corev1.Node{bare}, Fleet: running("azure:///vm-1")}, true},
		"other providerID":       {Identity{Nodes: []*corev1.Node{bare}, Fleet: running("azure:///vm-2")}, false},
		"annotations":            {Identity{Nodes: []*corev1.Node{orphan()}, Fleet: none}, true},
		"a namesake cluster":     {Identity{Nodes: []*corev1.Node{orphan()}, Fleet: running("azure:///vm-2")}, false},
		"Machines unread":        {Identity{Nodes: []*corev1.Node{orphan()}}, false},
	} {
		c.id.Cluster = larch
		if why := c.id.Mismatch(); (why == "") != c.match {
			t.Errorf("%s: got %q, want match=%t", name, why, c.match)
		}
	}
}
