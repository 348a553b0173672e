package remote

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// read fails only when the guest is unreachable, and then at the first such call.
func (c *Client) read(ctx context.Context) (*workload.Contents, error) {
	found := &workload.Contents{Unread: map[workload.Class]error{}}
	core := c.guest.CoreV1()
	custom := func(kind schema.GroupVersionKind, into *[]*snapshot.Object) func() error {
		return func() (err error) {
			*into, err = c.guest.listIfServed(ctx, kind, "")
			return err
		}
	}
	for _, step := range []struct {
		class workload.Class
		what  string
		read  func() error
	}{
		{workload.ClassRegistry, "the image registry's Config", custom(workload.RegistryKind, &found.Registries)},
		{workload.ClassIngress, "IngressControllers", custom(workload.IngressKind, &found.Ingresses)},
		{workload.ClassLoadBalancers, "Services", func() (err error) {
			found.Services, err = listAll[corev1.Service](ctx, core.Services("").List)
			return err
		}},
		// Claims come before their volumes, so that no claim is deleted whose volume was missed.
		{workload.ClassVolumes, "PersistentVolumeClaims", func() (err error) {
			found.Claims, err = listAll[corev1.PersistentVolumeClaim](ctx, core.PersistentVolumeClaims("").List)
			return err
		}},
		{workload.ClassVolumes, "PersistentVolumes", func() (err error) {
			found.Volumes, err = listAll[corev1.PersistentVolume](ctx, core.PersistentVolumes().List)
			return err
		}},
		{workload.ClassSnapshots, "VolumeSnapshots", custom(workload.SnapshotKind, &found.Snapshots)},
		{workload.ClassSnapshots, "VolumeSnapshotContents", custom(workload.SnapshotContentKind, &found.SnapshotContents)},
	} {
		err := classify(step.read())
		if unreachable(err) {
			return nil, cmp.Or(ctx.Err(), err)
		}
		if err != nil {
			found.Unread[step.class] = fmt.Errorf("listing %s: %w", step.what, err)
		}
	}
	return found, nil
}

// Read lists the cloud resources that the guest's objects name, on top of an earlier
// inventory: one whose object has gone since is kept, as Absent. A kind that cannot
// be listed is a gap; the error is an *UnreachableError or the context's.
func (c *Client) Read(ctx context.Context, provider string, earlier workload.Inventory) (workload.Reading, error) {
	found, err := c.read(ctx)
	if err != nil {
		return workload.Reading{}, err
	}
	return workload.NewReading(found, provider, c.target, earlier), nil
}
