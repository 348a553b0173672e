package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/util/retry"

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
	return lo.Map(nodes, func(node *corev1.Node, _ int) workload.NodeFinding { return facts.Judge(node) }), nil
}

// Prune deletes those orphaned Nodes among the findings that a fresh reading still
// proves orphaned. It returns the findings with their new verdicts, also on an error.
func (c *Client) Prune(ctx context.Context, findings []workload.NodeFinding) ([]workload.NodeFinding, error) {
	current, err := c.Orphans(ctx)
	if err != nil {
		return findings, err
	}
	results := workload.Reconfirm(findings, current)
	var failures []error
	for i, f := range results {
		results[i], err = c.deleteOrphan(ctx, f)
		if apierrors.IsConflict(err) {
			results[i].Verdict, results[i].Reason = workload.NodeKept, "it changed while it was being judged"
			continue
		}
		failures = append(failures, err)
		if unreachable(err) {
			break
		}
	}
	return results, errors.Join(failures...)
}

// DeleteNodeOf deletes the Node of a Machine that has gone, as last seen. While the Machine exists the error is a *RefusedError.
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
		judged, err := facts.JudgeAfter(node, machine)
		if err != nil {
			return err
		}
		result, err = c.deleteOrphan(ctx, judged)
		return err
	})
	return result, err
}

// deleteOrphan leaves a Node with any other verdict. It fails with a conflict if anything has written to the Node since it was judged.
func (c *Client) deleteOrphan(ctx context.Context, f workload.NodeFinding) (workload.NodeFinding, error) {
	if f.Verdict != workload.NodeOrphaned {
		return f, nil
	}
	err := c.server.CoreV1().Nodes().Delete(ctx, f.Node.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &f.Node.UID, ResourceVersion: &f.ResourceVersion},
	})
	switch {
	case apierrors.IsNotFound(err):
		return f.Gone(), nil
	case err != nil:
		return f, fmt.Errorf("deleting %s: %w", f.Node, classify(err))
	}
	f.Verdict = workload.NodeDeleted
	return f, nil
}

func (c *Client) nodes(ctx context.Context) ([]*corev1.Node, error) {
	nodes, err := listAll[corev1.Node](ctx, c.server.CoreV1().Nodes().List, everything)
	return nodes, failed(cmp.Or(ctx.Err(), err), "listing", "Nodes")
}

// nodeOf returns nil when the Machine has no Node.
func (c *Client) nodeOf(ctx context.Context, machine *snapshot.Object) (*corev1.Node, error) {
	if cluster := c.target.ClusterName(); upstream.MachineCluster(machine) != cluster {
		return nil, workload.Refuse("%s does not belong to cluster %s", machine, cluster)
	}
	var options metav1.ListOptions
	if name := upstream.NodeName(machine); name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String()
	}
	nodes, err := listAll[corev1.Node](ctx, c.server.CoreV1().Nodes().List, options)
	node, _ := lo.Find(nodes, func(node *corev1.Node) bool { return workload.IsNodeOf(node, machine) })
	return node, failed(cmp.Or(ctx.Err(), err), "finding the Node of", machine)
}

func (c *Client) readNodeFacts(ctx context.Context) (workload.NodeFacts, error) {
	// A move pauses the Cluster on both sides for as long as Machines are missing
	// on either. One reading before the Machines and one after cannot both miss that.
	before, beforeErr := c.management.cluster(ctx)
	fleet, fleetErr := c.management.fleet(ctx)
	after, afterErr := c.management.cluster(ctx)
	if err := cmp.Or(beforeErr, fleetErr, afterErr); err != nil {
		return workload.NodeFacts{}, err
	}
	facts := workload.NodeFacts{Fleet: fleet, Doubt: cmp.Or(c.target.Doubt(before), c.target.Doubt(after)), Now: time.Now()}

	leases, err := listAll[coordinationv1.Lease](ctx, c.server.CoordinationV1().Leases(corev1.NamespaceNodeLease).List, everything)
	if err == nil {
		facts.Heartbeats = lo.SliceToMap(leases, func(lease *coordinationv1.Lease) (string, time.Time) {
			return lease.Name, lo.FromPtr(lease.Spec.RenewTime).Time
		})
	}
	return facts, nil
}
