package workload

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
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

	resourceVersion string
}

// A kubelet renews its Lease every ten seconds. The rest is room for clock skew.
const heartbeatAge = 2 * time.Minute

// nodeFacts is the evidence on a cluster's Nodes, all read after the Nodes themselves.
type nodeFacts struct {
	fleet *fleet
	// doubt says why a missing Machine proves nothing.
	doubt string
	// heartbeats holds when each kubelet last renewed its Lease; nil if they could not be read.
	heartbeats map[string]time.Time
	now        time.Time
}

func (f nodeFacts) judge(node *corev1.Node) NodeFinding {
	if why := f.keep(node); why != "" {
		return finding(node, NodeKept, why)
	}
	if name := node.Annotations[machineKey]; name != "" {
		return finding(node, NodeOrphaned, "Machine "+name+" is gone and the kubelet has stopped")
	}
	return finding(node, NodeOrphaned, "no MachinePool lists it and the kubelet has stopped")
}

func (f nodeFacts) keep(node *corev1.Node) string {
	pooled := node.Annotations[ownerKindKey] == upstream.MachinePool.Kind && node.Spec.ProviderID != ""
	if claimant := f.fleet.claimant(node); claimant != nil {
		return "claimed by " + claimant.String()
	}
	switch {
	case !matchedByClusterAPI(node), node.Annotations[machineKey] == "" && !pooled:
		return "never matched by Cluster API"
	case !annotatedFor(node, f.fleet.cluster):
		return "belongs to cluster " + node.Annotations[clusterNamespaceKey] + "/" + node.Annotations[clusterNameKey]
	case f.doubt != "":
		return f.doubt + ", so a missing Machine proves nothing"
	case readiness(node) == corev1.ConditionTrue:
		return "it is Ready, though its Machine is gone"
	case readiness(node) == corev1.ConditionUnknown:
		return ""
	// Not Ready is what a living kubelet says of itself.
	case f.heartbeats == nil:
		return "its Lease could not be read, so its kubelet may be running"
	case f.now.Sub(f.heartbeats[node.Name]) < heartbeatAge:
		return "its kubelet is running, though its Machine is gone"
	}
	return ""
}

// keepAfter says why the Node of a Machine that has gone must stay, or nothing.
func (f nodeFacts) keepAfter(node *corev1.Node, machine *snapshot.Object) string {
	switch claimant := f.fleet.claimant(node); {
	case f.doubt != "":
		return f.doubt
	case waitgraph.Moved(machine):
		return suspended(machine)
	case claimant != nil:
		return "claimed by " + claimant.String()
	case machine.Vanished && node.CreationTimestamp.After(machine.Deleted):
		return "it was made after the Machine was last seen"
	case isControlPlane(machine) && !f.fleet.hasControlPlane():
		return lastControlPlane
	}
	return ""
}

func readiness(node *corev1.Node) corev1.ConditionStatus {
	for _, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			return c.Status
		}
	}
	return ""
}

func finding(node *corev1.Node, verdict NodeVerdict, reason string) NodeFinding {
	return NodeFinding{
		Node: refOf("v1", "Node", node), ProviderID: node.Spec.ProviderID, Machine: node.Annotations[machineKey],
		Verdict: verdict, Reason: reason, resourceVersion: node.ResourceVersion,
	}
}
