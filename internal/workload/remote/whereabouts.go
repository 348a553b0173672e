package remote

import (
	"context"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/workload"
)

// Elsewhere looks for a sign that the cluster which answered lives on without its objects here.
func (c *Client) Elsewhere(ctx context.Context, now time.Time) workload.Sign {
	if c.guestID != "" && c.guestID == c.managementID {
		return workload.SelfSign
	}
	evidence := c.readWhereabouts(ctx, now).Restored()
	if evidence == "" {
		return workload.Sign{}
	}
	// The control plane here may have gone down since it answered.
	if _, err := c.guest.id(ctx); unreachable(classify(err)) {
		return workload.Sign{}
	}
	return workload.Sign{v1alpha1.ElsewhereRestored, evidence}
}

// readWhereabouts only lists in the management cluster, which is all that the controller's role allows.
func (c *Client) readWhereabouts(ctx context.Context, now time.Time) workload.Whereabouts {
	w := workload.Whereabouts{Target: c.target, Now: now}
	if controlPlane, hosted := c.target.HostedControlPlane(); hosted {
		deployments, err := listWhere[appsv1.Deployment](ctx, c.management.AppsV1().Deployments(controlPlane.Namespace).List,
			metav1.ListOptions{FieldSelector: "metadata.name=" + workload.APIServerName})
		w.DeploymentRead = err == nil
		if len(deployments) > 0 {
			w.Deployment = deployments[0]
		}
		w.Pods, err = listWhere[corev1.Pod](ctx, c.management.CoreV1().Pods(controlPlane.Namespace).List,
			metav1.ListOptions{LabelSelector: "app=" + workload.APIServerName})
		w.PodsRead = err == nil
		w.Leases, _ = listWhere[coordinationv1.Lease](ctx, c.guest.CoordinationV1().Leases(metav1.NamespaceSystem).List,
			metav1.ListOptions{LabelSelector: "apiserver.kubernetes.io/identity=" + workload.APIServerName})
	}
	if w.Nodes, _ = c.nodes(ctx); len(w.Nodes) > 0 {
		w.Fleet, _ = c.readFleet(ctx)
	}
	return w
}

// ManagesItself looks for the sign ElsewhereSelf without the workload cluster's kubeconfig:
// one of the management cluster's own Nodes runs on one of the target's Machines.
func ManagesItself(ctx context.Context, client *kube.Client, target workload.Target) workload.Sign {
	if target.Hosted != nil || target.Cluster == nil {
		return workload.Sign{}
	}
	management, err := newServer(client.Config(), managementTimeout)
	if err != nil {
		return workload.Sign{}
	}
	c := &Client{target: target, guest: management, management: management}
	nodes, _ := c.nodes(ctx)
	nodes = slices.DeleteFunc(nodes, func(node *corev1.Node) bool { return node.Spec.ProviderID == "" })
	if len(nodes) == 0 {
		return workload.Sign{}
	}
	if fleet, err := c.readFleet(ctx); err == nil && slices.ContainsFunc(nodes, fleet.Runs) {
		return workload.SelfSign
	}
	return workload.Sign{}
}
