package workload

import (
	"cmp"
	"context"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Elsewhere looks for a sign that the cluster which answered lives on without its objects here.
func (c *Client) Elsewhere(ctx context.Context, now time.Time) Sign {
	if c.guestID != "" && c.guestID == c.managementID {
		return selfSign
	}
	evidence := c.readWhereabouts(ctx, now).restored()
	if evidence == "" {
		return Sign{}
	}
	// The control plane here may have gone down since it answered.
	if _, err := c.guest.id(ctx); unreachable(classify(err)) {
		return Sign{}
	}
	return Sign{v1alpha1.ElsewhereRestored, evidence}
}

// readWhereabouts only lists in the management cluster, which is all that the controller's role allows.
func (c *Client) readWhereabouts(ctx context.Context, now time.Time) whereabouts {
	w := whereabouts{target: c.target, now: now}
	if controlPlane, hosted := c.target.HostedControlPlane(); hosted {
		deployments, err := listWhere[appsv1.Deployment](ctx, c.management.AppsV1().Deployments(controlPlane.Namespace).List,
			metav1.ListOptions{FieldSelector: "metadata.name=" + apiServerName})
		w.deploymentRead = err == nil
		if len(deployments) > 0 {
			w.deployment = deployments[0]
		}
		w.pods, err = listWhere[corev1.Pod](ctx, c.management.CoreV1().Pods(controlPlane.Namespace).List,
			metav1.ListOptions{LabelSelector: "app=" + apiServerName})
		w.podsRead = err == nil
		w.leases, _ = listWhere[coordinationv1.Lease](ctx, c.guest.CoordinationV1().Leases(metav1.NamespaceSystem).List,
			metav1.ListOptions{LabelSelector: "apiserver.kubernetes.io/identity=" + apiServerName})
	}
	if w.nodes, _ = c.nodes(ctx); len(w.nodes) > 0 {
		w.fleet, _ = c.readFleet(ctx)
	}
	return w
}

// ManagesItself looks for the sign ElsewhereSelf without the workload cluster's kubeconfig:
// one of the management cluster's own Nodes runs on one of the target's Machines.
func ManagesItself(ctx context.Context, config *rest.Config, target Target) Sign {
	if target.Hosted != nil || target.Cluster == nil {
		return Sign{}
	}
	management, err := newServer(config, cmp.Or(config.Timeout, managementTimeout))
	if err != nil {
		return Sign{}
	}
	c := &Client{target: target, guest: management, management: management}
	nodes, _ := c.nodes(ctx)
	nodes = slices.DeleteFunc(nodes, func(node *corev1.Node) bool { return node.Spec.ProviderID == "" })
	if len(nodes) == 0 {
		return Sign{}
	}
	if fleet, err := c.readFleet(ctx); err == nil && slices.ContainsFunc(nodes, fleet.runs) {
		return selfSign
	}
	return Sign{}
}

// APIServerDown reports whether a control plane namespace holds a kube-apiserver that has no replica available.
func APIServerDown(s *snapshot.Snapshot, namespace string) bool {
	deployment, _ := s.Get(snapshot.Deployment, namespace, apiServerName)
	return deployment != nil && s.Whole(deployment).Field("status.availableReplicas").Int() == 0
}
