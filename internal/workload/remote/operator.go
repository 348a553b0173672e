package remote

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"

	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

const (
	cvoName      = upstream.ClusterVersionOperator
	cvoNamespace = "openshift-cluster-version"
	// holdAnnotation lists the Deployments that the control-plane-operator keeps at
	// zero. It would otherwise scale the operator back until the HostedControlPlane is deleting.
	holdAnnotation = "hypershift.openshift.io/debug-deployments"
	// These two let Restore undo only what clean-up did.
	heldAnnotation     = "teardown.dev/holds-cluster-version-operator"
	replicasAnnotation = "teardown.dev/replicas-before-cleanup"
)

// operator is a cluster-version-operator, which would bring back what clean-up removes.
type operator struct {
	*appsv1.Deployment
	on *server
	// explain prepares an error from that server for printing.
	explain func(error) error
}

// findOperator returns nil for a cluster that has none.
func (c *Client) findOperator(ctx context.Context) (*operator, error) {
	o, namespace := &operator{on: c.guest, explain: classify}, cvoNamespace
	controlPlane, hosted := c.target.HostedControlPlane()
	if hosted {
		o, namespace = &operator{on: c.management, explain: func(err error) error { return err }}, controlPlane.Namespace
	}
	var err error
	o.Deployment, err = o.on.AppsV1().Deployments(namespace).Get(ctx, cvoName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading Deployment %s/%s: %w", namespace, cvoName, o.explain(err))
	}
	// Two HostedClusters can map to one namespace.
	neighbours := func(owner metav1.OwnerReference) bool {
		return owner.Kind == upstream.HostedControlPlane.Kind && owner.Name != controlPlane.Name
	}
	if hosted && slices.ContainsFunc(o.OwnerReferences, neighbours) {
		return nil, nil
	}
	return o, nil
}

func (o *operator) wanted() int32 {
	if o.Spec.Replicas == nil {
		return 1
	}
	return *o.Spec.Replicas
}

func (o *operator) stopped() bool { return o.wanted() == 0 && o.Status.Replicas == 0 }

// scale also sets the note of the earlier size, or with nil removes it.
func (o *operator) scale(ctx context.Context, replicas int, before *string) error {
	err := o.on.patch(ctx, workload.RefOf("apps/v1", "Deployment", o),
		map[string]any{"annotations": map[string]*string{replicasAnnotation: before}}, map[string]any{"replicas": replicas})
	if err != nil {
		return fmt.Errorf("scaling Deployment %s/%s to %d: %w", o.Namespace, o.Name, replicas, o.explain(err))
	}
	return nil
}

func (c *Client) stopOperator(ctx context.Context, o *operator) error {
	if err := c.setHold(ctx, true); err != nil {
		return err
	}
	return o.scale(ctx, 0, new(strconv.Itoa(int(o.wanted()))))
}

// setHold writes to both objects, because the HyperShift operator copies the
// annotation down only while it runs and the HostedCluster is not deleting.
func (c *Client) setHold(ctx context.Context, hold bool) error {
	hosted := c.target.Hosted
	if hosted == nil {
		return nil
	}
	controlPlane, _ := c.target.HostedControlPlane()
	for _, at := range []struct {
		kind string
		name types.NamespacedName
	}{
		{upstream.HostedCluster.Kind, types.NamespacedName{Namespace: hosted.Namespace, Name: hosted.Name}},
		{upstream.HostedControlPlane.Kind, controlPlane},
	} {
		kind := hosted.Kind.WithVersion(hosted.Version).GroupVersion().WithKind(at.kind)
		err := retry.RetryOnConflict(retry.DefaultRetry, func() error {
			o, err := c.management.get(ctx, kind, at.name)
			if err != nil {
				return err
			}
			if o.Kind == hosted.Kind && o.UID != hosted.UID {
				return workload.Refuse("it was deleted and made again")
			}
			change := holdChange(o.Annotations, hold)
			if change == nil {
				return nil
			}
			return c.management.patch(ctx, o.Ref(), map[string]any{"resourceVersion": o.ResourceVersion, "annotations": change}, nil)
		})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("annotating %s %s: %w", at.kind, at.name, err)
		}
	}
	return nil
}

// holdChange returns the annotations to merge, if any. Other Deployments in the list stay.
func holdChange(annotations map[string]string, hold bool) map[string]*string {
	names := strings.FieldsFunc(annotations[holdAnnotation], func(r rune) bool { return r == ',' })
	_, ours := annotations[heldAnnotation]
	switch {
	case hold && !slices.Contains(names, cvoName):
		return map[string]*string{holdAnnotation: new(strings.Join(append(names, cvoName), ",")), heldAnnotation: new("true")}
	case !hold && ours:
		change := map[string]*string{holdAnnotation: nil, heldAnnotation: nil}
		if names = slices.DeleteFunc(names, func(name string) bool { return name == cvoName }); len(names) > 0 {
			change[holdAnnotation] = new(strings.Join(names, ","))
		}
		return change
	}
	return nil
}

func (c *Client) restartOperator(ctx context.Context) error {
	if err := c.setHold(ctx, false); err != nil {
		return err
	}
	o, err := c.findOperator(ctx)
	if o == nil {
		return err
	}
	if before, err := strconv.Atoi(o.Annotations[replicasAnnotation]); err == nil {
		return o.scale(ctx, before, nil)
	}
	return nil
}
