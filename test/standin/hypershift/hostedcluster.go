package hypershift

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// deletion is one pass over a deleting HostedCluster. Like upstream, every
// pass starts from the top and stops at the first wait.
type deletion struct {
	standin.API
	Operator
	hc        *standin.Object
	namespace string
	grace     time.Duration
}

func (s *StandIn) hostedCluster(ctx context.Context, hc *standin.Object) (bool, error) {
	if !standin.Deleting(hc) || !slices.Contains(hc.GetFinalizers(), kinds.HyperShiftFinalizer) {
		return false, nil
	}
	namespace := clusterNamespace(hc)
	d := &deletion{API: s.api, Operator: s.Operators.Get(namespace), hc: hc, namespace: namespace}
	for _, step := range []func(context.Context) (bool, error){
		d.copyConditions, d.readGracePeriod, d.unpause, d.syncControlPlane, d.deleteNodePools, d.deleteCluster,
		d.releaseComponents, d.deletePlatformObjects, d.deleteControlPlane, d.deleteOIDCDocuments,
		d.deleteNamespace, d.deleteClusterRoles, d.awaitGracePeriod,
	} {
		waiting, err := step(ctx)
		if err != nil && !apierrors.IsConflict(err) {
			failed := standin.Condition{Type: "ReconciliationSucceeded", Status: "False", Reason: "ReconciliationError", Message: err.Error()}
			err = errors.Join(err, d.SetConditions(ctx, hc, failed))
		}
		if waiting || err != nil {
			return true, err
		}
	}
	return false, d.Release(ctx, hc, kinds.HyperShiftFinalizer)
}

func (d *deletion) infraID() string { return standin.Text(d.hc, "spec", "infraID") }

func (d *deletion) readGracePeriod(context.Context) (waiting bool, err error) {
	if text := d.hc.GetAnnotations()[GracePeriodAnnotation]; text != "" {
		if d.grace, err = time.ParseDuration(text); err != nil {
			return false, fmt.Errorf("failed to parse %s annotation: %w", GracePeriodAnnotation, err)
		}
	}
	return false, nil
}

func (d *deletion) unpause(ctx context.Context) (bool, error) {
	cluster, err := d.Find(ctx, kinds.Cluster, d.namespace, d.infraID())
	if cluster == nil {
		return false, err
	}
	if paused, _, _ := unstructured.NestedBool(cluster.Object, "spec", "paused"); !paused {
		return false, nil
	}
	return false, d.Edit(ctx, cluster, func() { standin.Set(cluster, false, "spec", "paused") })
}

// syncControlPlane hands the clean-up annotation down.
func (d *deletion) syncControlPlane(ctx context.Context) (bool, error) {
	hcp, err := d.Find(ctx, kinds.HostedControlPlane, d.namespace, d.hc.GetName())
	if hcp == nil {
		return false, err
	}
	if _, karpenter, _ := unstructured.NestedMap(d.hc.Object, "spec", "autoNode"); !karpenter {
		if err := d.Release(ctx, hcp, kinds.KarpenterFinalizer); err != nil {
			return false, err
		}
	}
	if d.hc.GetAnnotations()[CleanupAnnotation] != "true" {
		return false, nil
	}
	return false, d.Edit(ctx, hcp, func() { standin.Set(hcp, "true", "metadata", "annotations", CleanupAnnotation) })
}

func (d *deletion) deleteNodePools(ctx context.Context) (bool, error) {
	_, err := d.DeleteAll(ctx, kinds.NodePool, d.hc.GetNamespace(), func(pool *standin.Object) bool {
		return standin.Text(pool, "spec", "clusterName") == d.hc.GetName()
	})
	return false, err
}

func (d *deletion) deleteCluster(ctx context.Context) (bool, error) {
	remains, err := d.Delete(ctx, kinds.Cluster, d.namespace, d.infraID())
	if err != nil || !d.Orphan {
		return remains, err
	}
	return remains, d.orphanMachines(ctx)
}

func (d *deletion) releaseComponents(ctx context.Context) (bool, error) {
	for _, name := range []standin.Controller{standin.ClusterAPI, standin.Provider} {
		deployment, err := d.Find(ctx, kinds.Deployment, d.namespace, string(name))
		if deployment != nil {
			err = d.Release(ctx, deployment, kinds.ComponentFinalizer)
		}
		if err != nil {
			return false, err
		}
	}
	return false, nil
}

func (d *deletion) deletePlatformObjects(ctx context.Context) (bool, error) {
	switch platformOf(d.hc) {
	case kinds.AWS:
		if err := d.orphanEndpointServices(ctx); err != nil {
			return false, err
		}
		return d.DeleteAll(ctx, kinds.AWSEndpointService, d.namespace, nil)
	case kinds.GCP:
		return d.DeleteAll(ctx, kinds.GCPPrivateServiceConnect, d.namespace, nil)
	case kinds.OpenStack:
		return d.DeleteAll(ctx, kinds.OpenStackServer, d.namespace, nil)
	}
	return false, nil
}

func (d *deletion) deleteControlPlane(ctx context.Context) (bool, error) {
	return d.Delete(ctx, kinds.HostedControlPlane, d.namespace, d.hc.GetName())
}

func (d *deletion) deleteOIDCDocuments(ctx context.Context) (bool, error) {
	held := d.hc.GetFinalizers()
	if d.OIDCFails && (slices.Contains(held, kinds.AWSOIDCFinalizer) || slices.Contains(held, kinds.GCPOIDCFinalizer)) {
		return false, errors.New("failed to clean up OIDC bucket data: the operator has no bucket configured")
	}
	return false, d.Release(ctx, d.hc, kinds.AWSOIDCFinalizer, kinds.GCPOIDCFinalizer)
}

func (d *deletion) deleteNamespace(ctx context.Context) (bool, error) {
	if d.hc.GetAnnotations()[KeepNamespaceAnnotation] == "true" {
		return false, nil
	}
	return d.Delete(ctx, kinds.Namespace, "", d.namespace)
}

func (d *deletion) deleteClusterRoles(ctx context.Context) (bool, error) {
	owned := func(o *standin.Object) bool {
		labels := o.GetLabels()
		return labels[kinds.H+"owner.namespace"] == d.hc.GetNamespace() && labels[kinds.H+"owner.name"] == d.hc.GetName()
	}
	_, bindings := d.DeleteAll(ctx, kinds.ClusterRoleBinding, "", owned)
	_, roles := d.DeleteAll(ctx, kinds.ClusterRole, "", owned)
	return false, errors.Join(bindings, roles)
}

func (d *deletion) awaitGracePeriod(ctx context.Context) (bool, error) {
	const destroyed = "HostedClusterDestroyed"
	if d.grace == 0 {
		return false, nil
	}
	if c := standin.ConditionOf(d.hc, destroyed); c.Status == "True" {
		return time.Since(c.Since) < d.grace, nil
	}
	return true, d.SetConditions(ctx, d.hc, standin.Condition{
		Type: destroyed, Status: "True", Reason: "WaitingForGracePeriod", Message: "Grace period set: " + d.grace.String(),
	})
}
