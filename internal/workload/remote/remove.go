package remote

import (
	"cmp"
	"context"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// remove carries out a removal as far as it can, and returns the first failure. began is true if it
// started the removal of anything but a Pod. It stops early only for an unreachable cluster.
func (c *Client) remove(ctx context.Context, plan workload.Removal) (began bool, first error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	note := func(err error) {
		first = cmp.Or(first, err)
		if unreachable(err) {
			stop(err)
		}
	}
	if plan.AwaitsRegistry() {
		note(c.unbindRegistryPolicy(ctx))
	}
	for _, config := range plan.Registries {
		// The storage may have been handed over since it was judged.
		err := c.server.patch(ctx, config.Object, mergePatch{"resourceVersion": config.Version}, mergePatch{"managementState": "Removed"})
		began = began || err == nil
		note(failed(err, "removing the image registry through", config.Object))
	}
	// Claims go before their Pods, so that a Pod's replacement cannot be scheduled.
	for _, d := range plan.Objects {
		deleted, err := c.deleteOne(ctx, d)
		began = began || deleted
		note(failed(err, "deleting", d.Object))
		if !deleted {
			plan.NotDeleted(d.Object)
		}
	}
	for _, namespace := range plan.PodNamespaces() {
		pods, err := listAll[corev1.Pod](ctx, c.server.CoreV1().Pods(namespace).List, everything)
		note(failed(err, "listing Pods in", namespace))
		for _, d := range plan.Pods(pods) {
			_, err := c.deleteOne(ctx, d)
			note(failed(err, "deleting", d.Object))
		}
	}
	return began, cmp.Or(context.Cause(ctx), first)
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
