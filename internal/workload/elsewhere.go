package workload

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	controlPlaneRole = "node-role.kubernetes.io/control-plane"
	// leaseSpread is how far apart the renewals of running API servers' Leases can be. Each renews every ten seconds.
	leaseSpread = time.Minute
)

// Sign is evidence that a cluster lives on. Its zero value is none.
type Sign struct {
	Elsewhere v1alpha1.Elsewhere
	// Evidence says what was seen, as a clause about the cluster.
	Evidence string
}

// SelfSign is the sign of a cluster that manages itself.
var SelfSign = Sign{v1alpha1.ElsewhereSelf, "it is the management cluster itself"}

// Whereabouts is the evidence on whose control plane answered. What could not be read is left zero, and shows nothing.
type Whereabouts struct {
	Target Target
	Now    time.Time

	// Deployment is a hosted control plane's kube-apiserver, nil if that is gone, and Pods are its Pods.
	Deployment               *snapshot.Object
	Pods                     []*snapshot.Object
	DeploymentRead, PodsRead bool
	// Leases are those by which the API servers that answered name themselves.
	Leases []*coordinationv1.Lease

	Nodes []*corev1.Node
	Fleet *Fleet
}

// Restored says why the API that answered cannot be this control plane's, or nothing.
func (w Whereabouts) Restored() string {
	switch down := w.down(); {
	case down != "":
		return "its API answers while its " + upstream.APIServerDeployment + " here " + down
	case w.servedByOthers():
		return "its kubeconfig leads to a " + upstream.APIServerDeployment + " that is none of its Pods here"
	case w.nodesOfAnother():
		return "its kubeconfig leads to a cluster whose Nodes are another's"
	case w.controlPlaneReplaced():
		return "its API answers from control plane Nodes that are none of its Machines here"
	}
	return ""
}

func (w Whereabouts) down() string {
	// A Pod that is shutting down goes on answering, so a deletion must be seen to have none left.
	windingDown := w.Target.Top().Deleting()
	d := w.Deployment
	switch {
	case !w.DeploymentRead, windingDown && !w.PodsRead, slices.ContainsFunc(w.Pods, w.mayServe):
		return ""
	case d == nil:
		return "is gone"
	case d.Field("status.availableReplicas").Int() > 0, d.Field("status.readyReplicas").Int() > 0:
		return ""
	case replicas(d) == 0:
		return "is scaled to zero"
	}
	return "is unavailable"
}

// mayServe goes by a deleted Pod's deadline, since one on a dead Node stays terminating for good.
func (w Whereabouts) mayServe(pod *snapshot.Object) bool {
	if pod.Deleting() {
		return w.Now.Before(pod.Deleted)
	}
	return pod.Condition(string(corev1.PodReady)).True()
}

// servedByOthers compares names: an API server labels its Lease with its host name, which is its Pod's.
// A restored etcd also holds the Leases of the Pods here, but nothing renews those.
func (w Whereabouts) servedByOthers() bool {
	renewed := map[string]time.Time{}
	for _, lease := range w.Leases {
		host := lease.Labels[corev1.LabelHostname]
		if at := lease.Spec.RenewTime; at != nil && strings.HasPrefix(host, upstream.APIServerDeployment+"-") {
			renewed[host] = at.Time
		}
	}
	newest := lo.Latest(lo.Values(renewed)...)
	ours := func(pod *snapshot.Object) bool { return newest.Sub(renewed[pod.Name]) < leaseSpread }
	return len(renewed) > 0 && len(w.Pods) > 0 && !slices.ContainsFunc(w.Pods, ours)
}

func (w Whereabouts) nodesOfAnother() bool {
	ours := func(node *corev1.Node) bool { return annotatedFor(node, w.Target.ClusterName()) || w.Fleet.runs(node) }
	return w.Fleet != nil && slices.ContainsFunc(w.Nodes, matchedByClusterAPI) && !slices.ContainsFunc(w.Nodes, ours)
}

// controlPlaneReplaced needs a control plane Machine that is not being deleted. Without
// one, the answer may come from this cluster's own machines, released and left running.
func (w Whereabouts) controlPlaneReplaced() bool {
	standing := func(o *snapshot.Object) bool {
		return upstream.CountsAsControlPlane(o) && !o.Deleting() && o.Text("spec.providerID") != ""
	}
	if w.Fleet == nil || !slices.ContainsFunc(w.Fleet.members, standing) {
		return false
	}
	serving := slices.DeleteFunc(slices.Clone(w.Nodes), func(node *corev1.Node) bool {
		_, labelled := node.Labels[controlPlaneRole]
		return !labelled || node.Spec.ProviderID == ""
	})
	return len(serving) > 0 && !slices.ContainsFunc(serving, w.Fleet.runs)
}

// APIServerDown reports whether a control plane namespace holds a kube-apiserver that has no replica available.
func APIServerDown(s *snapshot.Snapshot, namespace string) bool {
	deployment, _ := s.Get(snapshot.Deployment, namespace, upstream.APIServerDeployment)
	return deployment != nil && s.Whole(deployment).Field("status.availableReplicas").Int() == 0
}
