package workload

import (
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// NodeVerdict says what a Node is, or what became of it.
type NodeVerdict string

// Only an orphaned Node is ever pruned.
const (
	NodeOrphaned NodeVerdict = "Orphaned"
	NodeKept     NodeVerdict = "Kept"
	NodeDeleted  NodeVerdict = "Deleted"
	// NodeGone went without us.
	NodeGone NodeVerdict = "Gone"
)

// NodeFinding is the verdict on one Node.
type NodeFinding struct {
	Node       v1alpha1.Ref `json:"node"`
	ProviderID string       `json:"providerID,omitempty"`
	// Machine is the name in the Node's annotation.
	Machine string      `json:"machine,omitempty"`
	Verdict NodeVerdict `json:"verdict"`
	Reason  string      `json:"reason"`

	// ResourceVersion is the Node's when it was judged.
	ResourceVersion string `json:"-"`
}

// Gone is the finding for a Node that somebody else has deleted.
func (f NodeFinding) Gone() NodeFinding {
	f.Verdict, f.Reason = NodeGone, "it was already deleted"
	return f
}

// Reconfirm gives the orphans that were shown their current verdicts. No other Node becomes an orphan, nor does a namesake.
func Reconfirm(shown, current []NodeFinding) []NodeFinding {
	byUID := lo.KeyBy(current, func(f NodeFinding) types.UID { return f.Node.UID })
	return lo.Map(shown, func(f NodeFinding, _ int) NodeFinding {
		if f.Verdict != NodeOrphaned {
			return f
		}
		return lo.ValueOr(byUID, f.Node.UID, f.Gone())
	})
}

// A kubelet renews its Lease every ten seconds. The rest is room for clock skew.
const heartbeatAge = 2 * time.Minute

// NodeFacts is the evidence on a cluster's Nodes, all read after the Nodes themselves.
type NodeFacts struct {
	Fleet *Fleet
	// Doubt says why a missing Machine proves nothing.
	Doubt string
	// Heartbeats holds when each kubelet last renewed its Lease; nil if they could not be read.
	Heartbeats map[string]time.Time
	Now        time.Time
}

// Judge says whether a Node is orphaned.
func (f NodeFacts) Judge(node *corev1.Node) NodeFinding {
	if why := f.keep(node); why != "" {
		return finding(node, NodeKept, why)
	}
	if name := node.Annotations[upstream.NodeMachine]; name != "" {
		return finding(node, NodeOrphaned, "Machine "+name+" is gone and the kubelet has stopped")
	}
	return finding(node, NodeOrphaned, "no MachinePool lists it and the kubelet has stopped")
}

func (f NodeFacts) keep(node *corev1.Node) string {
	pooled := node.Annotations[upstream.NodeOwnerKind] == upstream.MachinePool.Kind && node.Spec.ProviderID != ""
	if claimant := f.Fleet.claimant(node); claimant != nil {
		return "claimed by " + claimant.String()
	}
	switch {
	case !matchedByClusterAPI(node), node.Annotations[upstream.NodeMachine] == "" && !pooled:
		return "never matched by Cluster API"
	case !annotatedFor(node, f.Fleet.cluster):
		return "belongs to cluster " + node.Annotations[upstream.NodeClusterNamespace] + "/" + node.Annotations[upstream.NodeClusterName]
	case f.Doubt != "":
		return f.Doubt + ", so a missing Machine proves nothing"
	case Readiness(node) == corev1.ConditionTrue:
		return "it is Ready, though its Machine is gone"
	case Readiness(node) == corev1.ConditionUnknown:
		return ""
	// Not Ready is what a living kubelet says of itself.
	case f.Heartbeats == nil:
		return "its Lease could not be read, so its kubelet may be running"
	case f.Now.Sub(f.Heartbeats[node.Name]) < heartbeatAge:
		return "its kubelet is running, though its Machine is gone"
	}
	return ""
}

// JudgeAfter judges the Node of a Machine that has gone; node is nil if it has none. The Node may still look Ready,
// because its kubelet is missed only after a minute or so. While the Machine exists the error is a *RefusedError.
func (f NodeFacts) JudgeAfter(node *corev1.Node, machine *snapshot.Object) (NodeFinding, error) {
	if o := f.Fleet.byName[machine.Name]; o != nil && o.UID == machine.UID {
		return NodeFinding{}, Refuse("%s still exists, so its Node stays", machine)
	}
	if node == nil {
		ref := v1alpha1.Ref{APIVersion: "v1", Kind: "Node", Name: upstream.NodeName(machine)}
		return NodeFinding{Node: ref, Machine: machine.Name, Verdict: NodeGone, Reason: "no Node is this Machine's"}, nil
	}
	if why := f.keepAfter(node, machine); why != "" {
		return finding(node, NodeKept, why), nil
	}
	return finding(node, NodeOrphaned, "Machine "+machine.Name+" is gone"), nil
}

// keepAfter says why the Node of a Machine that has gone must stay, or nothing.
func (f NodeFacts) keepAfter(node *corev1.Node, machine *snapshot.Object) string {
	switch claimant := f.Fleet.claimant(node); {
	case f.Doubt != "":
		return f.Doubt
	case upstream.Moved(machine):
		return Suspended(machine)
	case claimant != nil:
		return "claimed by " + claimant.String()
	case machine.Vanished && node.CreationTimestamp.After(machine.Deleted):
		return "it was made after the Machine was last seen"
	case upstream.CountsAsControlPlane(machine) && !f.Fleet.hasControlPlane():
		return lastControlPlane
	}
	return ""
}

// Readiness is the status of a Node's Ready condition, empty if it has none.
func Readiness(node *corev1.Node) corev1.ConditionStatus {
	ready, _ := lo.Find(node.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady })
	return ready.Status
}

func finding(node *corev1.Node, verdict NodeVerdict, reason string) NodeFinding {
	return NodeFinding{
		Node: RefOf("Node", node), ProviderID: node.Spec.ProviderID, Machine: node.Annotations[upstream.NodeMachine],
		Verdict: verdict, Reason: reason, ResourceVersion: node.ResourceVersion,
	}
}
