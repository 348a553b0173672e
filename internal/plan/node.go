package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// DrainNode empties the Node of a Machine that Cluster API will not drain.
type DrainNode struct {
	Machine *snapshot.Object
	// Timeout is zero for the default.
	Timeout time.Duration
}

// DeleteNode removes the Node that Cluster API left of a Machine that has gone.
type DeleteNode struct{ Machine *snapshot.Object }

func newDrain(t *turn) DrainNode {
	w := DrainNode{Machine: t.workload.machine}
	if grace := t.options.GracePeriod; grace != nil {
		w.Timeout = max(*grace, workload.DefaultTimeout)
	}
	return w
}

// done stops the delete of a Machine whose drain could not be done or finished, unless that is forced.
func (w DrainNode) done(s *State, err error, _ time.Time) error {
	var blocked *workload.DrainBlockedError
	switch {
	case err == nil || errors.Is(err, context.Canceled):
		return err
	case w.Machine.Deleting() || s.mayForce():
		s.ledger.Failure("drain: " + err.Error())
		s.warn("going on without a drain: %v", err)
		return nil
	case errors.As(err, &blocked):
		return &Outcome{Kind: v1alpha1.OutcomeStillThere, Message: "the Machine was not deleted: " + err.Error()}
	default:
		return fmt.Errorf("the Machine was not deleted, because its Node could not be drained: %w; --force deletes it all the same", err)
	}
}

// accountForNoDrain treats a drain that could not even be tried as one that failed.
func accountForNoDrain(t *turn) bool {
	if t.made[changeKey{v1alpha1.ActionDrainNode, t.target.UID}] {
		return false
	}
	err := newDrain(t).done(&t.State, cmp.Or(t.workload.unreached, errors.New("the drain is not in the plan")), t.in.Now)
	if err != nil {
		return t.end(err)
	}
	return false
}

// recallNode takes up the Node of a Machine that went while no run was there to see it.
func recallNode(t *turn) {
	w := &t.workload
	if !t.request.Destroy || t.request.Workload.NoAccess {
		return
	}
	w.node, w.machine = workload.OwedNode(t.ledger.Record())
	if w.machine != nil {
		t.target.UID = w.machine.UID
		w.cluster.Cluster, w.cluster.Hosted = waitgraph.Unrooted(t.in.Snapshot, t.in.Catalog).ClusterOf(w.machine)
	}
}

func deletingNode(t *turn) []Change {
	if w := &t.workload; w.node.Delete && w.unreached == nil {
		return []Change{single(DeleteNode{w.machine}, always(v1alpha1.ActionDeleteNode, t.target))}
	}
	return nil
}

func nodeSteps(t *turn) []v1alpha1.Step { return stepsOf(deletingNode(t)) }

func deleteNode(t *turn) bool {
	if w := &t.workload; w.node.Delete && w.unreached != nil {
		t.leaveNode(w.unreached)
	}
	return t.settles(t.propose(deletingNode(t)...))
}

// Found tells what became of the Node.
func (DeleteNode) Found(s *State, finding workload.NodeFinding) {
	if finding.Verdict == workload.NodeDeleted {
		s.say(v1alpha1.EventDeleted, "deleted %s", finding.Node)
	}
	if finding.Verdict == workload.NodeKept {
		s.warn("%s stays: %s", finding.Node, finding.Reason)
	}
}

func (DeleteNode) done(s *State, err error, _ time.Time) error {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.leaveNode(err)
	}
	return nil
}

func (s *State) leaveNode(why error) {
	failure := fmt.Sprintf("Node %s is left: %v; remove it with nodes --prune", s.workload.node.Node, why)
	s.ledger.Failure(failure)
	s.warn("%s", failure)
}
