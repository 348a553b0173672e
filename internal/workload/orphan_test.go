package workload

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

var larch = types.NamespacedName{Namespace: "ns", Name: "larch"}

func orphan() *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "node-1", Annotations: map[string]string{
			upstream.NodeClusterName: "larch", upstream.NodeClusterNamespace: "ns", upstream.NodeMachine: "m1",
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
		n.Annotations[upstream.NodeMachine], n.Annotations[upstream.NodeOwnerKind] = "", "MachinePool"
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
		"no Machine named":     {annotate(upstream.NodeMachine, ""), "never matched"},
		"no annotations":       {func(n *corev1.Node, _ *NodeFacts) { n.Annotations = nil }, "never matched"},
		"another cluster":      {annotate(upstream.NodeClusterName, "fir"), "belongs to"},
		"another namespace":    {annotate(upstream.NodeClusterNamespace, "other"), "belongs to"},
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
	bare.Annotations, foreign.Annotations[upstream.NodeClusterName] = nil, "fir"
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

func TestJudgeAfter(t *testing.T) {
	const role = "labels: {" + upstream.MachineControlPlaneLabel + ": ''}"
	machine := func(metadata string) *snapshot.Object {
		return object(t, upstream.Machine, "namespace: ns, "+metadata, "spec: {clusterName: larch}")
	}
	worker, master := machine("name: m1, uid: u"), machine("name: m1, uid: u, "+role)
	vanished := func(at time.Time) *snapshot.Object {
		o := machine("name: m1, uid: u")
		o.Vanished, o.Deleted = true, at
		return o
	}
	for name, c := range map[string]struct {
		machine, remains *snapshot.Object
		doubt, kept      string
	}{
		"a worker":               {machine: worker},
		"made again":             {machine: worker, remains: machine("name: m1, uid: new"), kept: "claimed"},
		"the cluster is paused":  {machine: worker, doubt: "paused", kept: "paused"},
		"moved":                  {machine: machine("name: m1, annotations: {" + upstream.MovedAnnotation + ": ''}"), kept: "has moved"},
		"one of the masters":     {machine: master, remains: machine("name: m2, " + role)},
		"the last master":        {machine: master, remains: machine("name: m2"), kept: "last control plane"},
		"older than a record":    {machine: vanished(noon.Add(time.Minute))},
		"made after that record": {machine: vanished(noon.Add(-time.Minute)), kept: "made after"},
	} {
		node := orphan()
		node.CreationTimestamp, node.Status.Conditions[0].Status = metav1.NewTime(noon), corev1.ConditionTrue
		facts := NodeFacts{Fleet: NewFleet(larch, lo.Compact([]*snapshot.Object{c.remains})), Doubt: c.doubt}
		got, err := facts.JudgeAfter(node, c.machine)
		if err != nil || (got.Verdict == NodeOrphaned) != (c.kept == "") || !strings.Contains(got.Reason, c.kept) {
			t.Errorf("%s: got %+v, %v; want kept for %q", name, got, err, c.kept)
		}
	}
	if got, err := (NodeFacts{Fleet: NewFleet(larch, []*snapshot.Object{worker})}).JudgeAfter(orphan(), worker); err == nil {
		t.Errorf("the Machine exists: got %+v, want a refusal", got)
	}
	if got, err := (NodeFacts{Fleet: NewFleet(larch, nil)}).JudgeAfter(nil, worker); err != nil || got.Verdict != NodeGone {
		t.Errorf("no Node: got %+v, %v", got, err)
	}
}

func TestIsNodeOf(t *testing.T) {
	for name, c := range map[string]struct {
		machine, providerID string
		bare, want          bool
	}{
		"by both":                    {machine: "m1", providerID: "azure:///vm-1", want: true},
		"by its annotations":         {machine: "m1", want: true},
		"by its id":                  {machine: "m1", providerID: "azure:///vm-1", bare: true, want: true},
		"by its name alone":          {machine: "m1", bare: true},
		"another id":                 {machine: "m1", providerID: "azure:///vm-2"},
		"annotated for another, too": {machine: "m2", providerID: "azure:///vm-1"},
	} {
		node := orphan()
		if c.bare {
			node.Annotations = nil
		}
		machine := object(t, upstream.Machine, "namespace: ns, name: "+c.machine,
			"spec: {clusterName: larch, providerID: '"+c.providerID+"'}, status: {nodeRef: {name: node-1}}")
		if got := IsNodeOf(node, machine); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestReconfirm(t *testing.T) {
	found := func(uid types.UID, verdict NodeVerdict) []NodeFinding {
		return []NodeFinding{{Node: v1alpha1.Ref{Name: "node", UID: uid}, Verdict: verdict}}
	}
	for name, c := range map[string]struct{ shown, current, want []NodeFinding }{
		"still orphaned": {found("u", NodeOrphaned), found("u", NodeOrphaned), found("u", NodeOrphaned)},
		"revived":        {found("u", NodeOrphaned), found("u", NodeKept), found("u", NodeKept)},
		"replaced":       {found("u", NodeOrphaned), found("new", NodeOrphaned), found("u", NodeGone)},
		"orphaned since": {found("u", NodeKept), found("u", NodeOrphaned), found("u", NodeKept)},
		"never shown":    {nil, found("u", NodeOrphaned), nil},
	} {
		alike := func(a, b NodeFinding) bool { return a.Node == b.Node && a.Verdict == b.Verdict }
		if got := Reconfirm(c.shown, c.current); !slices.EqualFunc(got, c.want, alike) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
