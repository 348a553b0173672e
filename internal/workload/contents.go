package workload

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// class is a sort of guest resource, named as in HyperShift's condition.
type class string

const (
	classRegistry      class = "image-registry"
	classIngress       class = "ingress-controllers"
	classLoadBalancers class = "loadbalancers"
	classVolumes       class = "persistent-volumes"
	classSnapshots     class = "volume-snapshots"
)

var (
	classes = []class{classRegistry, classIngress, classLoadBalancers, classVolumes, classSnapshots}

	registryKind        = schema.GroupVersionKind{Group: "imageregistry.operator.openshift.io", Version: "v1", Kind: "Config"}
	ingressKind         = schema.GroupVersionKind{Group: "operator.openshift.io", Version: "v1", Kind: "IngressController"}
	snapshotKind        = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshot"}
	snapshotContentKind = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshotContent"}
)

// contents is one reading of the guest's objects that can stand for a cloud resource.
type contents struct {
	registries, ingresses       []*snapshot.Object
	services                    []*corev1.Service
	volumes                     []*corev1.PersistentVolume
	claims                      []*corev1.PersistentVolumeClaim
	snapshots, snapshotContents []*snapshot.Object
	// unread holds the classes that could not be read whole. Nothing of theirs is deleted or counted gone.
	unread map[class]error
}

// read fails only when the guest is unreachable, and then at the first such call.
func (c *Client) read(ctx context.Context) (*contents, error) {
	found := &contents{unread: map[class]error{}}
	core := c.guest.CoreV1()
	custom := func(kind schema.GroupVersionKind, into *[]*snapshot.Object) func() error {
		return func() (err error) {
			*into, err = c.guest.listIfServed(ctx, kind, "")
			return err
		}
	}
	for _, step := range []struct {
		class class
		what  string
		read  func() error
	}{
		{classRegistry, "the image registry's Config", custom(registryKind, &found.registries)},
		{classIngress, "IngressControllers", custom(ingressKind, &found.ingresses)},
		{classLoadBalancers, "Services", func() (err error) {
			found.services, err = listAll[corev1.Service](ctx, core.Services("").List)
			return err
		}},
		// Claims come before their volumes, so that no claim is deleted whose volume was missed.
		{classVolumes, "PersistentVolumeClaims", func() (err error) {
			found.claims, err = listAll[corev1.PersistentVolumeClaim](ctx, core.PersistentVolumeClaims("").List)
			return err
		}},
		{classVolumes, "PersistentVolumes", func() (err error) {
			found.volumes, err = listAll[corev1.PersistentVolume](ctx, core.PersistentVolumes().List)
			return err
		}},
		{classSnapshots, "VolumeSnapshots", custom(snapshotKind, &found.snapshots)},
		{classSnapshots, "VolumeSnapshotContents", custom(snapshotContentKind, &found.snapshotContents)},
	} {
		err := classify(step.read())
		if unreachable(err) {
			return nil, cmp.Or(ctx.Err(), err)
		}
		if err != nil {
			found.unread[step.class] = fmt.Errorf("listing %s: %w", step.what, err)
		}
	}
	return found, nil
}

// Reading is one look at a workload cluster. Its zero value holds nothing.
type Reading struct {
	// Inventory is what the record must hold before anything is deleted.
	Inventory Inventory

	found    contents
	provider string
	target   Target
}

// Read lists the cloud resources that the guest's objects name, on top of an earlier
// inventory: one whose object has gone since is kept, as Absent. A kind that cannot
// be listed is a gap; the error is an *UnreachableError or the context's.
func (c *Client) Read(ctx context.Context, provider string, earlier Inventory) (Reading, error) {
	found, err := c.read(ctx)
	if err != nil {
		return Reading{}, err
	}
	return newReading(found, provider, c.target, earlier), nil
}

func newReading(found *contents, provider string, target Target, earlier Inventory) Reading {
	return Reading{Inventory: earlier.update(found, provider, target), found: *found, provider: provider, target: target}
}
