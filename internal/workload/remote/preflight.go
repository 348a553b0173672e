package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// CheckCleanup runs every guard of Cleanup and changes nothing, so that a run can
// Refuse before its prompt. A guard's refusal is a *RefusedError.
func (c *Client) CheckCleanup(ctx context.Context, now time.Time) error {
	top, err := c.checkTarget(ctx, now)
	if err != nil || top.Deleting() {
		return err
	}
	// Data must not go for a cluster that RBAC or a webhook will then keep.
	options := metav1.NewPreconditionDeleteOptions(string(top.UID))
	options.DryRun = []string{metav1.DryRunAll}
	if err := c.management.resourceOf(top.Ref()).Delete(ctx, top.Name, *options); err != nil {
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
	top := c.target.Top()
	switch {
	case c.guestID == "" || c.managementID == "":
		return nil, workload.Refuse("cannot be sure that the workload cluster of %s is not the management cluster: "+
			"Namespace kube-system must be readable in both; or %s", top, workload.KeepResources)
	case c.IsManagement():
		return nil, workload.Refuse("the workload cluster of %s is the management cluster itself; %s", top, workload.KeepResources)
	}

	var current workload.Target
	var err error
	if current.Hosted, err = c.reread(ctx, c.target.Hosted); err != nil {
		return nil, err
	}
	if current.Cluster, err = c.reread(ctx, c.target.Cluster); err != nil {
		return nil, err
	}
	// A hosted cluster outlives its Cluster.
	latest := current.Top()
	if latest == nil || latest.UID != top.UID {
		return nil, workload.Refuse("%s is gone, so what its kubeconfig leads to may be another cluster's", top)
	}
	return latest, workload.CleanupRefusal(current, now)
}

// reread returns nil for an object that is gone or was replaced by a namesake.
func (c *Client) reread(ctx context.Context, o *snapshot.Object) (*snapshot.Object, error) {
	if o == nil {
		return nil, nil
	}
	current, err := c.management.get(ctx, o.Kind.WithVersion(o.Version), types.NamespacedName{Namespace: o.Namespace, Name: o.Name})
	switch {
	case apierrors.IsNotFound(err):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", o, err)
	case current.UID != o.UID:
		return nil, nil
	}
	return current, nil
}

// Restore is for a cluster that was cleaned and then not deleted: it lets workloads
// make cloud resources again and restarts the cluster-version-operator. What was
// deleted stays deleted. The caller drops the saved State, so that a later run starts afresh.
func (c *Client) Restore(ctx context.Context) error {
	return errors.Join(c.unblock(ctx), c.restartOperator(ctx))
}
