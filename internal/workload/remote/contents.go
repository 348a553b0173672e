package remote

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/teardown/teardown/internal/workload"
)

// Read lists the cloud resources that the workload cluster's objects name, on top of an earlier inventory.
// A kind that cannot be listed is a gap; the error is an *UnreachableError or the context's.
func (c *Client) Read(ctx context.Context, provider string, earlier workload.Inventory) (workload.Reading, error) {
	found := &workload.Contents{Unread: map[workload.Class]error{}}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	note := func(class workload.Class, what string, err error) {
		if unreachable(err) {
			stop(err)
		} else if err != nil {
			found.Unread[class] = failed(err, "listing", what)
		}
	}
	core := c.server.CoreV1()
	note(workload.ClassRegistry, "the image registry's Config", c.server.list(ctx, workload.RegistryKind, &found.Registries))
	note(workload.ClassIngressControllers, "IngressControllers", c.server.list(ctx, workload.IngressControllerKind, &found.IngressControllers))
	// These come before the Services, so that an address which they repeat is known for a Service's.
	note(workload.ClassIngresses, "Ingresses", c.server.list(ctx, workload.IngressKind, &found.Ingresses))
	note(workload.ClassGateways, "Gateways", c.server.list(ctx, workload.GatewayKind, &found.Gateways, "v1beta1"))
	note(workload.ClassLoadBalancers, "Services", listInto(ctx, core.Services("").List, &found.Services))
	// Claims come before their volumes, so that no claim is deleted whose volume was missed.
	note(workload.ClassVolumes, "PersistentVolumeClaims", listInto(ctx, core.PersistentVolumeClaims("").List, &found.Claims))
	note(workload.ClassVolumes, "PersistentVolumes", listInto(ctx, core.PersistentVolumes().List, &found.Volumes))
	note(workload.ClassSnapshots, "VolumeSnapshots", c.server.list(ctx, workload.SnapshotKind, &found.Snapshots))
	note(workload.ClassSnapshots, "VolumeSnapshotContents", c.server.list(ctx, workload.SnapshotContentKind, &found.SnapshotContents))
	if err := context.Cause(ctx); err != nil {
		return workload.Reading{}, err
	}
	return workload.NewReading(found, provider, c.target, earlier), nil
}

func listInto[T any, L runtime.Object](ctx context.Context, page listFunc[L], into *[]*T) (err error) {
	*into, err = listAll[T](ctx, page, everything)
	return err
}
