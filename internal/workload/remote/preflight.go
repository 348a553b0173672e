package remote

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/teardown/teardown/internal/apply"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// CheckCleanup runs every guard of Cleanup and changes nothing, so that a run can
// refuse before its prompt. A guard's refusal is a *RefusedError.
func (c *Client) CheckCleanup(ctx context.Context, now time.Time) error {
	top, err := c.checkTarget(ctx, now)
	if err != nil || top.Deleting() {
		return err
	}
	// Data must not go for a cluster that RBAC or a webhook will then keep.
	if err := c.writer.Delete(ctx, top, apply.DryRun); err != nil {
		return cmp.Or(ctx.Err(), workload.Refuse("deleting %s would fail, so its workload cluster is left alone: %v", top, err))
	}
	return nil
}

// CheckTarget is CheckCleanup without the dry-run delete, for a run that may only read.
func (c *Client) CheckTarget(ctx context.Context, now time.Time) error {
	_, err := c.checkTarget(ctx, now)
	return err
}

// checkTarget returns the target as it is now.
func (c *Client) checkTarget(ctx context.Context, now time.Time) (*snapshot.Object, error) {
	hosted, hostedErr := c.management.namesake(ctx, c.target.Hosted)
	cluster, clusterErr := c.management.namesake(ctx, c.target.Cluster)
	if err := cmp.Or(hostedErr, clusterErr); err != nil {
		return nil, err
	}
	current := workload.Target{Hosted: hosted, Cluster: cluster}
	return current.Top(), c.target.MayClean(current, c.ids, now)
}

// Restore is for a cluster that was cleaned and then not deleted: it lets workloads
// make cloud resources again and restarts the cluster-version-operator. What was
// deleted stays deleted. The caller drops the saved State, so that a later run starts afresh.
func (c *Client) Restore(ctx context.Context) error {
	return errors.Join(c.unblock(ctx), c.restartOperator(ctx))
}
