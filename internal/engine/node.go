package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// drain empties the Node of a Machine that Cluster API will not drain. A drain
// that cannot be done or finished stops the delete, unless forced.
func (j *Job) drain(ctx context.Context) error {
	w, options := &j.guest, j.request.Options
	err := w.unreached
	if err == nil && !options.Permit.Allows(v1alpha1.ActionDrainNode, j.target.UID) {
		err = errors.New("the drain is not in the plan")
	}
	if err == nil {
		drain := remote.DrainOptions{Progress: j.inform}
		if options.GracePeriod != nil {
			drain.Timeout = max(*options.GracePeriod, workload.DefaultTimeout)
		}
		err = w.client.Drain(ctx, w.duties.machine, drain)
	}
	var blocked *workload.DrainBlockedError
	switch {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case w.duties.machine.Deleting() || options.Allows(v1alpha1.GroundsForced):
		j.ledger.Failure("drain: " + err.Error())
		j.warn("going on without a drain: %v", err)
		return nil
	case errors.As(err, &blocked):
		return &stillThere{reason: "the Machine was not deleted: " + err.Error()}
	default:
		return fmt.Errorf("the Machine was not deleted, because its Node could not be drained: %w; --force deletes it all the same", err)
	}
}

// prepareNodeAfter takes up the Node of a Machine that went while no run was there to see it.
func (j *Job) prepareNodeAfter(ctx context.Context) error {
	if j.ledger == nil || !j.request.Destroy || j.request.Guest.NoAccess {
		return nil
	}
	r, d := j.ledger.Record(), &j.guest.duties
	if d.node, d.machine = workload.OwedNode(r); d.machine == nil {
		return nil
	}
	j.target.UID = d.machine.UID
	_, err := j.view.Read(ctx, func(s *snapshot.Snapshot) {
		d.cluster.Cluster, d.cluster.Hosted = waitgraph.Unrooted(s, j.engine.Catalog).ClusterOf(d.machine)
	})
	if err != nil {
		return err
	}
	if err := j.connectGuest(ctx); err != nil {
		return err
	}
	_, steps := j.guest.steps(j.target)
	j.plan.Steps = append(j.plan.Steps, steps...)
	return nil
}

// deleteNode removes the Node that Cluster API left.
func (j *Job) deleteNode(ctx context.Context) error {
	w := &j.guest
	if !w.duties.node.Delete || !j.request.Options.Permit.Allows(v1alpha1.ActionDeleteNode, j.target.UID) {
		return nil
	}
	var finding workload.NodeFinding
	err := w.unreached
	if err == nil {
		finding, err = w.client.DeleteNodeOf(ctx, w.duties.machine)
	}
	switch {
	case err != nil && ctx.Err() == nil:
		failure := fmt.Sprintf("Node %s is left: %v; remove it with nodes --prune", w.duties.node.Node, err)
		j.ledger.Failure(failure)
		j.warn("%s", failure)
	case finding.Verdict == workload.NodeDeleted:
		j.say(v1alpha1.EventDeleted, "deleted %s", finding.Node)
	case finding.Verdict == workload.NodeKept:
		j.warn("%s stays: %s", finding.Node, finding.Reason)
	}
	return ctx.Err()
}
