package workload

import (
	"time"

	corev1 "k8s.io/api/core/v1"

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

func (f NodeFacts) Judge(node *corev1.Node) NodeFinding {
	if why := f.keep(node); why != "" {
		return Finding(node, NodeKept, why)
	}
	if name := node.Annotations[machineKey]; name != "" {
		return Finding(node, NodeOrphaned, "Machine "+name+" is gone and the kubelet has stopped")
	}
	return Finding(node, NodeOrphaned, "no MachinePool lists it and the kubelet has stopped")
}

func (f NodeFacts) keep(node *corev1.Node) string {
	pooled := node.Annotations[ownerKindKey] == upstream.MachinePool.Kind && node.Spec.ProviderID != ""
	if claimant := f.Fleet.claimant(node); claimant != nil {
		return "claimed by " + claimant.String()
	}
	switch {
	case !matchedByClusterAPI(node), node.Annotations[machineKey] == "" && !pooled:
		return "never matched by Cluster API"
	case !annotatedFor(node, f.Fleet.cluster):
		return "belongs to cluster " + node.Annotations[clusterNamespaceKey] + "/" + node.Annotations[clusterNameKey]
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

// KeepAfter says why the Node of a Machine that has gone must stay, or nothing.
func (f NodeFacts) KeepAfter(node *corev1.Node, machine *snapshot.Object) string {
	switch claimant := f.Fleet.claimant(node); {
	case f.Doubt != "":
		return f.Doubt
	case upstream.Moved(machine):
		return Suspended(machine)
	case claimant != nil:
		return "claimed by " + claimant.String()
	case machine.Vanished && node.CreationTimestamp.After(machine.Deleted):
		return "it was made after the Machine was last seen"
	case isControlPlane(machine) && !f.Fleet.hasControlPlane():
		return lastControlPlane
	}
	return ""
}

func Readiness(node *corev1.Node) corev1.ConditionStatus {
	for _, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			return c.Status
		}
	}
	return ""
}

func Finding(node *corev1.Node, verdict NodeVerdict, reason string) NodeFinding {
	return NodeFinding{
		Node: RefOf("v1", "Node", node), ProviderID: node.Spec.ProviderID, Machine: node.Annotations[machineKey],
		Verdict: verdict, Reason: reason, ResourceVersion: node.ResourceVersion,
	}
}
