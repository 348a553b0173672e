package remote

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/workload"

	"k8s.io/apimachinery/pkg/types"
)

const (
	concurrentDeletes = 8
	// On Azure, HyperShift lets only its own operator set the registry to Removed.
	// It lifts this binding for its own clean-up, and restores it on a live cluster.
	registryGuard = "deny-removed-managementstate-binding"
)

// remove carries out a removal as far as it can. began is true if it started the
// removal of anything but a Pod. It stops early only for an unreachable guest.
func (c *Client) remove(ctx context.Context, plan workload.Removal) (began bool, err error) {
	var first error
	gone := func(err error) bool {
		if first == nil || unreachable(err) {
			first = err
		}
		return unreachable(err)
	}
	if plan.AwaitsRegistry() && gone(c.liftRegistryGuard(ctx)) {
		return false, first
	}
	for _, config := range plan.Registries {
		// The storage may have been handed over since it was judged.
		judged := map[string]any{"resourceVersion": config.Version}
		err := classify(c.guest.patch(ctx, config.Object, judged, map[string]any{"managementState": "Removed"}))
		if began = began || err == nil; err != nil && gone(fmt.Errorf("setting the image registry to Removed: %w", err)) {
			return began, first
		}
	}

	// Claims go before their Pods, so that a Pod's replacement cannot be scheduled.
	deleted, err := c.deleteAll(ctx, plan.Objects)
	began = began || slices.Contains(deleted, true)
	if gone(err) {
		return began, first
	}
	for i, d := range plan.Objects {
		if !deleted[i] {
			plan.NotDeleted(d.Object)
		}
	}
	for _, namespace := range plan.PodNamespaces() {
		if gone(c.removePods(ctx, plan, namespace)) {
			break
		}
	}
	return began, first
}

func (c *Client) removePods(ctx context.Context, plan workload.Removal, namespace string) error {
	pods, err := listAll[corev1.Pod](ctx, c.guest.CoreV1().Pods(namespace).List)
	if err != nil {
		return fmt.Errorf("listing Pods in %s: %w", namespace, classify(err))
	}
	_, err = c.deleteAll(ctx, plan.Pods(pods))
	return err
}

func (c *Client) liftRegistryGuard(ctx context.Context) error {
	if _, hosted := c.target.HostedControlPlane(); !hosted {
		return nil
	}
	bindings := c.guest.AdmissionregistrationV1().ValidatingAdmissionPolicyBindings()
	binding, err := bindings.Get(ctx, registryGuard, metav1.GetOptions{})
	if err == nil {
		err = bindings.Delete(ctx, registryGuard, *metav1.NewPreconditionDeleteOptions(string(binding.UID)))
	}
	if err != nil && !alreadyGone(err) {
		return fmt.Errorf("deleting ValidatingAdmissionPolicyBinding %s: %w", registryGuard, classify(err))
	}
	return nil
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
			switch deleted[i], err = c.deleteOne(ctx, d); {
			case unreachable(err):
				return err
			case err != nil && !alreadyGone(err):
				failures[i] = fmt.Errorf("deleting %s: %w", d.Object, err)
			}
			return nil
		})
	}
	err = group.Wait()
	return deleted, cmp.Or(err, cmp.Or(failures...))
}

func (c *Client) deleteOne(ctx context.Context, d workload.Deletion) (deleted bool, err error) {
	if p := d.Policy; p != nil {
		current, err := c.guest.get(ctx, schema.FromAPIVersionAndKind(p.Object.APIVersion, p.Object.Kind), types.NamespacedName{Name: p.Object.Name})
		if err != nil {
			return false, classify(err)
		}
		if current.UID != p.Object.UID || current.Text(p.Field) != "Delete" {
			// The next pass judges the object as it is now.
			return false, nil
		}
	}
	options := metav1.NewPreconditionDeleteOptions(string(d.Object.UID))
	if d.AtOnce {
		options.GracePeriodSeconds = new(int64)
	}
	err = classify(c.guest.resourceOf(d.Object).Delete(ctx, d.Object.Name, *options))
	return err == nil, err
}

// alreadyGone reads the error of a delete guarded by UID: a conflict means a namesake.
func alreadyGone(err error) bool { return apierrors.IsNotFound(err) || apierrors.IsConflict(err) }
