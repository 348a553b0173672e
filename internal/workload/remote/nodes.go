package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// Orphans judges every Node of the cluster. If Nodes, Machines or pools cannot be
// read it returns an error and no findings.
func (c *Client) Orphans(ctx context.Context) ([]workload.NodeFinding, error) {
	// Nodes come first: a Machine is older than its Node, so a later list cannot miss it.
	nodes, err := c.nodes(ctx)
	if err != nil {
		return nil, err
	}
	facts, err := c.readNodeFacts(ctx)
	if err != nil {
		return nil, err
	}
	findings := make([]workload.NodeFinding, len(nodes))
	for i, node := range nodes {
		findings[i] = facts.Judge(node)
	}
	return findings, nil
}

// Prune deletes those orphaned Nodes among the findings that a fresh reading still
// proves orphaned. It returns the findings with their new verdicts, also on an error.
func (c *Client) Prune(ctx context.Context, findings []workload.NodeFinding) ([]workload.NodeFinding, error) {
	results := slices.Clone(findings)
	current, err := c.Orphans(ctx)
	if err != nil {
		return results, err
	}
	byUID := map[types.UID]workload.NodeFinding{}
	for _, f := range current {
		byUID[f.Node.UID] = f
	}
	var failures []error
	for i, shown := range findings {
		if shown.Verdict != workload.NodeOrphaned {
			continue
		}
		f, exists := byUID[shown.Node.UID]
		if !exists {
			results[i].Verdict, results[i].Reason = workload.NodeGone, alreadyDeleted
			continue
		}
		if f.Verdict == workload.NodeOrphaned {
			f, err = c.deleteNode(ctx, f)
			if apierrors.IsConflict(err) {
				f.Verdict, f.Reason, err = workload.NodeKept, "it changed while it was being judged", nil
			}
			failures = append(failures, err)
		}
		if results[i] = f; unreachable(err) {
			break
		}
	}
	return results, errors.Join(failures...)
}

const alreadyDeleted = "it was already deleted"

// DeleteNodeOf deletes the Node of a Machine that has gone, as last seen. The Node
// may still look Ready, because its kubelet is missed only after a minute or so.
// While the Machine exists the error is a *RefusedError.
func (c *Client) DeleteNodeOf(ctx context.Context, machine *snapshot.Object) (result workload.NodeFinding, err error) {
	err = retry.RetryOnConflict(retry.DefaultRetry, func() error {
		node, err := c.nodeOf(ctx, machine)
		if err != nil {
			return err
		}
		facts, err := c.readNodeFacts(ctx)
		if err != nil {
			return err
		}
		if facts.Fleet.Has(machine) {
			return workload.Refuse("%s still exists, so its Node stays", machine)
		}
		if node == nil {
			ref := v1alpha1.Ref{APIVersion: "v1", Kind: "Node", Name: machine.Text("status.nodeRef.name")}
			result = workload.NodeFinding{Node: ref, Machine: machine.Name, Verdict: workload.NodeGone, Reason: "no Node is this Machine's"}
			return nil
		}
		if why := facts.KeepAfter(node, machine); why != "" {
			result = workload.Finding(node, workload.NodeKept, why)
			return nil
		}
		result, err = c.deleteNode(ctx, workload.Finding(node, workload.NodeOrphaned, "Machine "+machine.Name+" is gone"))
		return err
	})
	return result, err
}

// deleteNode fails with a conflict if anything has written to the Node since it was judged.
func (c *Client) deleteNode(ctx context.Context, f workload.NodeFinding) (workload.NodeFinding, error) {
	err := c.guest.CoreV1().Nodes().Delete(ctx, f.Node.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &f.Node.UID, ResourceVersion: &f.ResourceVersion},
	})
	switch {
	case apierrors.IsNotFound(err):
		f.Verdict, f.Reason = workload.NodeGone, alreadyDeleted
	case err != nil:
		return f, fmt.Errorf("deleting %s: %w", f.Node, classify(err))
	default:
		f.Verdict = workload.NodeDeleted
	}
	return f, nil
}

func (c *Client) nodes(ctx context.Context) ([]*corev1.Node, error) {
	nodes, err := listAll[corev1.Node](ctx, c.guest.CoreV1().Nodes().List)
	if err != nil {
		return nil, fmt.Errorf("listing Nodes: %w", cmp.Or(ctx.Err(), classify(err)))
	}
	return nodes, nil
}

// nodeOf returns nil when the Machine has no Node.
func (c *Client) nodeOf(ctx context.Context, machine *snapshot.Object) (*corev1.Node, error) {
	if cluster := c.target.ClusterName(); machine.Namespace != cluster.Namespace || workload.ClusterNameOf(machine) != cluster.Name {
		return nil, workload.Refuse("%s does not belong to cluster %s", machine, cluster)
	}
	var options metav1.ListOptions
	if name := machine.Text("status.nodeRef.name"); name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String()
	}
	nodes, err := c.guest.CoreV1().Nodes().List(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("finding the Node of %s: %w", machine, cmp.Or(ctx.Err(), classify(err)))
	}
	for i := range nodes.Items {
		if workload.IsNodeOf(&nodes.Items[i], machine) {
			return &nodes.Items[i], nil
		}
	}
	return nil, nil
}

func (c *Client) readNodeFacts(ctx context.Context) (workload.NodeFacts, error) {
	// A move pauses the Cluster on both sides for as long as Machines are missing
	// on either. One reading before the Machines and one after cannot both miss that.
	_, before, err := c.readCluster(ctx)
	if err != nil {
		return workload.NodeFacts{}, err
	}
	facts := workload.NodeFacts{Now: time.Now()}
	if facts.Fleet, err = c.readFleet(ctx); err != nil {
		return workload.NodeFacts{}, err
	}
	_, after, err := c.readCluster(ctx)
	if err != nil {
		return workload.NodeFacts{}, err
	}
	facts.Doubt = cmp.Or(before, after)

	leases, err := listAll[coordinationv1.Lease](ctx, c.guest.CoordinationV1().Leases(corev1.NamespaceNodeLease).List)
	if err == nil {
		facts.Heartbeats = map[string]time.Time{}
	}
	for _, lease := range leases {
		if lease.Spec.RenewTime != nil {
			facts.Heartbeats[lease.Name] = lease.Spec.RenewTime.Time
		}
	}
	return facts, nil
}

// readCluster returns the Cluster as it is now, or why its Machines cannot be relied on.
func (c *Client) readCluster(ctx context.Context) (cluster *snapshot.Object, doubt string, err error) {
	name := c.target.ClusterName()
	if name.Name == "" {
		return nil, c.target.Top().String() + " has no Cluster", nil
	}
	version, err := c.clusterAPIVersion(ctx)
	if err != nil {
		return nil, "", err
	}
	cluster, err = c.management.get(ctx, upstream.Cluster.WithVersion(version), name)
	switch {
	case apierrors.IsNotFound(err), err == nil && c.target.Cluster != nil && cluster.UID != c.target.Cluster.UID:
		return nil, fmt.Sprintf("Cluster %s is gone or has moved", name), nil
	case err != nil:
		return nil, "", fmt.Errorf("reading Cluster %s: %w", name, err)
	}
	return cluster, workload.Suspended(cluster), nil
}

func (c *Client) readFleet(ctx context.Context) (*workload.Fleet, error) {
	cluster := c.target.ClusterName()
	version, err := c.clusterAPIVersion(ctx)
	if err != nil {
		return nil, err
	}
	// There is no selector: a Machine that lost its label still claims its Node.
	machines, err := c.management.list(ctx, upstream.Machine.WithVersion(version), cluster.Namespace)
	if err != nil {
		return nil, fmt.Errorf("listing Machines in %s: %w", cluster.Namespace, err)
	}
	pools, err := c.management.listIfServed(ctx, upstream.MachinePool.WithVersion(version), cluster.Namespace)
	if err != nil {
		return nil, fmt.Errorf("listing MachinePools in %s: %w", cluster.Namespace, err)
	}
	return workload.NewFleet(cluster, append(machines, pools...)), nil
}

// clusterAPIVersion prefers the version that has been read once, and so needs no conversion webhook that is down.
func (c *Client) clusterAPIVersion(ctx context.Context) (string, error) {
	if c.target.Cluster != nil {
		return c.target.Cluster.Version, nil
	}
	return c.management.preferredVersion(ctx, upstream.Cluster.Group)
}
