package remote

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// Read lists the cloud resources that the workload cluster's objects name, on top of an earlier inventory.
// A kind that cannot be listed is a gap; the error is an *UnreachableError or the context's.
func (c *Client) Read(ctx context.Context, provider string, earlier workload.Inventory) (workload.Reading, error) {
	found := &workload.Contents{Unread: map[workload.Class]error{}}
	core := c.server.CoreV1()
	custom := func(kind schema.GroupVersionKind, into *[]*snapshot.Object) func() error {
		return func() (err error) {
			*into, err = c.server.list(ctx, kind)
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
		{workload.ClassLoadBalancers, "Services", builtin(ctx, core.Services("").List, &found.Services)},
		// Claims come before their volumes, so that no claim is deleted whose volume was missed.
		{workload.ClassVolumes, "PersistentVolumeClaims", builtin(ctx, core.PersistentVolumeClaims("").List, &found.Claims)},
		{workload.ClassVolumes, "PersistentVolumes", builtin(ctx, core.PersistentVolumes().List, &found.Volumes)},
		{workload.ClassSnapshots, "VolumeSnapshots", custom(workload.SnapshotKind, &found.Snapshots)},
		{workload.ClassSnapshots, "VolumeSnapshotContents", custom(workload.SnapshotContentKind, &found.SnapshotContents)},
	} {
		err := step.read()
		if unreachable(err) {
			return workload.Reading{}, cmp.Or(ctx.Err(), err)
		}
		if err != nil {
			found.Unread[step.class] = fmt.Errorf("listing %s: %w", step.what, err)
		}
	}
	return workload.NewReading(found, provider, c.target, earlier), nil
}

func builtin[T any, L runtime.Object](ctx context.Context, page listFunc[L], into *[]*T) func() error {
	return func() (err error) {
		*into, err = listAll[T](ctx, page, everything)
		return err
	}
}
