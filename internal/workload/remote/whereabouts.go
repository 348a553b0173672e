package remote

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// Elsewhere looks for a sign that the cluster which answered lives on without its objects here.
func (c *Client) Elsewhere(ctx context.Context, now time.Time) workload.Sign {
	if c.ids.Same() {
		return workload.SelfSign
	}
	evidence := c.readWhereabouts(ctx, now).Restored()
	if evidence == "" {
		return workload.Sign{}
	}
	// The control plane here may have gone down since it answered.
	if _, err := c.server.id(ctx); unreachable(err) {
		return workload.Sign{}
	}
	return workload.Sign{Elsewhere: v1alpha1.ElsewhereRestored, Evidence: evidence}
}

func (c *Client) readWhereabouts(ctx context.Context, now time.Time) workload.Whereabouts {
	w := workload.Whereabouts{Target: c.target, Now: now}
	if controlPlane, hosted := c.target.HostedControlPlane(); hosted {
		deployment, err := c.management.find(ctx, snapshot.Deployment, controlPlane.Namespace, upstream.APIServerDeployment)
		w.Deployment, w.DeploymentRead = deployment, err == nil
		pods, err := c.management.list(ctx, snapshot.Query{Kind: snapshot.Pod, Namespace: controlPlane.Namespace})
		w.Pods = slices.DeleteFunc(pods, func(pod *snapshot.Object) bool { return pod.Labels["app"] != upstream.APIServerDeployment })
		w.PodsRead = err == nil
		w.Leases, _ = listAll[coordinationv1.Lease](ctx, c.server.CoordinationV1().Leases(metav1.NamespaceSystem).List,
			metav1.ListOptions{LabelSelector: "apiserver.kubernetes.io/identity=" + upstream.APIServerDeployment})
	}
	w.Nodes, _ = c.nodes(ctx)
	if len(w.Nodes) > 0 {
		w.Fleet, _ = c.management.fleet(ctx)
	}
	return w
}

// ManagesItself looks for the sign ElsewhereSelf without the workload cluster's kubeconfig:
// one of the management cluster's own Nodes runs on one of the target's Machines.
func ManagesItself(ctx context.Context, client *kube.Client, target workload.Target) workload.Sign {
	if target.Hosted != nil || target.Cluster == nil {
		return workload.Sign{}
	}
	m, ids := management{client, target}, OwnMachines(ctx, client)
	if len(ids) == 0 {
		return workload.Sign{}
	}
	if fleet, err := m.fleet(ctx); err == nil && slices.ContainsFunc(ids, fleet.Runs) {
		return workload.SelfSign
	}
	return workload.Sign{}
}

// OwnMachines returns the provider IDs of the management cluster's Nodes. What cannot be read is no sign.
func OwnMachines(ctx context.Context, client *kube.Client) []string {
	nodes, _ := management{Client: client}.list(ctx, snapshot.Query{Kind: snapshot.Node})
	return lo.Compact(lo.Map(nodes, func(node *snapshot.Object, _ int) string { return node.Text("spec.providerID") }))
}
