package remote

import (
	"context"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// findOperator looks in the management cluster for a hosted cluster's cluster-version-operator, and in the workload cluster for any other.
func (c *Client) findOperator(ctx context.Context) (workload.Operator, error) {
	if controlPlane, hosted := c.target.HostedControlPlane(); hosted {
		deployment, err := c.management.find(ctx, snapshot.Deployment, controlPlane.Namespace, upstream.ClusterVersionOperator)
		return c.target.Operator(deployment), err
	}
	ref := v1alpha1.Ref{
		APIVersion: "apps/v1", Kind: "Deployment", Namespace: upstream.ClusterVersionNamespace, Name: upstream.ClusterVersionOperator,
	}
	deployment, err := c.server.get(ctx, ref)
	return c.target.Operator(deployment), failed(err, "reading", ref)
}

// stopOperator reports whether it scaled the operator, and returns the state that it found it in.
func (c *Client) stopOperator(ctx context.Context) (state workload.OperatorState, scaled bool, err error) {
	operator, err := c.findOperator(ctx)
	stop := operator.Stop()
	if stop == nil {
		return operator.State(), false, err
	}
	if err := c.annotateHosted(ctx, workload.ExemptOperator); err != nil {
		return operator.State(), false, err
	}
	err = c.scale(ctx, operator.Deployment, stop)
	return operator.State(), err == nil, err
}

func (c *Client) restartOperator(ctx context.Context) error {
	if err := c.annotateHosted(ctx, workload.EndExemption); err != nil {
		return err
	}
	operator, err := c.findOperator(ctx)
	if restart := operator.Restart(); restart != nil {
		return c.scale(ctx, operator.Deployment, restart)
	}
	return err
}

func (c *Client) scale(ctx context.Context, deployment *snapshot.Object, to *workload.Scaling) error {
	if _, hosted := c.target.HostedControlPlane(); hosted {
		return c.writer.Scale(ctx, deployment, to.Replicas, to.Annotations)
	}
	err := c.server.patch(ctx, deployment.Ref(), mergePatch{"annotations": to.Annotations}, mergePatch{"replicas": to.Replicas})
	return failed(err, "scaling", deployment.Ref())
}

// annotateHosted writes to the HostedControlPlane too, because the HyperShift operator
// copies annotations down only while it runs and the HostedCluster is not deleting.
func (c *Client) annotateHosted(ctx context.Context, edit func(*snapshot.Object) map[string]*string) error {
	if c.target.Hosted == nil {
		return nil
	}
	hosted, err := c.management.namesake(ctx, c.target.Hosted)
	if err != nil {
		return err
	}
	if hosted != nil && hosted.UID != c.target.Hosted.UID {
		return workload.Refuse("%s was deleted and made again", hosted)
	}
	name, _ := c.target.HostedControlPlane()
	controlPlane, err := c.management.find(ctx, upstream.HostedControlPlane, name.Namespace, name.Name)
	if err != nil {
		return err
	}
	for _, o := range lo.Compact([]*snapshot.Object{hosted, controlPlane}) {
		if err := c.writer.AnnotateTogether(ctx, o, edit); err != nil {
			return err
		}
	}
	return nil
}
