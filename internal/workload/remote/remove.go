package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

const concurrentDeletes = 8

// remove carries out a removal as far as it can, and returns the first failure. began is true if it
// started the removal of anything but a Pod. It stops early only for an unreachable cluster.
func (c *Client) remove(ctx context.Context, plan workload.Removal) (began bool, first error) {
	if plan.AwaitsRegistry() {
		first = c.unbindRegistryPolicy(ctx)
		if unreachable(first) {
			return false, first
		}
	}
	for _, config := range plan.Registries {
		// The storage may have been handed over since it was judged.
		err := c.server.patch(ctx, config.Object, mergePatch{"resourceVersion": config.Version}, mergePatch{"managementState": "Removed"})
		if unreachable(err) {
			return began, err
		}
		began, first = began || err == nil, cmp.Or(first, failed(err, "removing the image registry through", config.Object))
	}

	// Claims go before their Pods, so that a Pod's replacement cannot be scheduled.
	deleted, err := c.deleteAll(ctx, plan.Objects)
	began, first = began || slices.Contains(deleted, true), cmp.Or(first, err)
	if unreachable(err) {
		return began, err
	}
	for i, d := range plan.Objects {
		if !deleted[i] {
			plan.NotDeleted(d.Object)
		}
	}
	for _, namespace := range plan.PodNamespaces() {
		err := c.removePods(ctx, plan, namespace)
		if unreachable(err) {
			return began, err
		}
		first = cmp.Or(first, err)
	}
	return began, first
}

func (c *Client) removePods(ctx context.Context, plan workload.Removal, namespace string) error {
	pods, err := listAll[corev1.Pod](ctx, c.server.CoreV1().Pods(namespace).List, everything)
	if err != nil {
		return fmt.Errorf("listing Pods in %s: %w", namespace, err)
	}
	_, err = c.deleteAll(ctx, plan.Pods(pods))
	return err
}

func (c *Client) unbindRegistryPolicy(ctx context.Context) error {
	if _, hosted := c.target.HostedControlPlane(); !hosted {
		return nil
	}
	ref := v1alpha1.Ref{
		APIVersion: admissionv1.SchemeGroupVersion.String(), Kind: "ValidatingAdmissionPolicyBinding", Name: upstream.RegistryPolicyBinding,
	}
	binding, err := c.server.get(ctx, ref)
	if binding != nil {
		_, err = c.deleteOne(ctx, workload.Deletion{Object: binding.Ref()})
	}
	return failed(err, "deleting", ref)
}

// deleteAll says of each object whether it deleted it. It returns the first error in the list's order, so that the status does not flap.
func (c *Client) deleteAll(ctx context.Context, deletions []workload.Deletion) (deleted []bool, err error) {
	deleted = make([]bool, len(deletions))
	failures := make([]error, len(deletions))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentDeletes)
	for i, d := range deletions {
		group.Go(func() error {
			var err error
			deleted[i], err = c.deleteOne(ctx, d)
			if unreachable(err) {
				return err
			}
			failures[i] = failed(err, "deleting", d.Object)
			return nil
		})
	}
	err = group.Wait()
	return deleted, cmp.Or(err, cmp.Or(failures...))
}

func (c *Client) deleteOne(ctx context.Context, d workload.Deletion) (deleted bool, err error) {
	if d.Policy != nil {
		current, err := c.server.get(ctx, d.Policy.Object)
		if current == nil || !d.Policy.Stands(current) {
			// The next pass judges the object as it is now.
			return false, err
		}
	}
	options := metav1.NewPreconditionDeleteOptions(string(d.Object.UID))
	if d.AtOnce {
		options.GracePeriodSeconds = new(int64)
	}
	err = classify(c.server.resourceOf(d.Object).Delete(ctx, d.Object.Name, *options))
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		// A conflict with the UID means that the object has gone and a namesake has come.
		return false, nil
	}
	return err == nil, err
}
