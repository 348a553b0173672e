package workload

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Class is a sort of workload cluster resource, named as in HyperShift's condition.
type Class string

// The classes, in the order of removal.
const (
	ClassRegistry      Class = "image-registry"
	ClassIngress       Class = "ingress-controllers"
	ClassLoadBalancers Class = "loadbalancers"
	ClassVolumes       Class = "persistent-volumes"
	ClassSnapshots     Class = "volume-snapshots"
)

var classes = []Class{ClassRegistry, ClassIngress, ClassLoadBalancers, ClassVolumes, ClassSnapshots}

// The kinds that a workload cluster need not serve.
var (
	RegistryKind        = schema.GroupVersionKind{Group: "imageregistry.operator.openshift.io", Version: "v1", Kind: "Config"}
	IngressKind         = schema.GroupVersionKind{Group: "operator.openshift.io", Version: "v1", Kind: "IngressController"}
	SnapshotKind        = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshot"}
	SnapshotContentKind = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshotContent"}
)

// Contents is one reading of the workload cluster's objects that can stand for a cloud resource.
type Contents struct {
	Registries, Ingresses       []*snapshot.Object
	Services                    []*corev1.Service
	Volumes                     []*corev1.PersistentVolume
	Claims                      []*corev1.PersistentVolumeClaim
	Snapshots, SnapshotContents []*snapshot.Object
	// Unread holds the classes that could not be read whole. Nothing of theirs is deleted or counted gone.
	Unread map[Class]error
}

// Reading is one look at a workload cluster. Its zero value holds nothing.
type Reading struct {
	// Inventory is what the record must hold before anything is deleted.
	Inventory Inventory

	found    Contents
	provider string
	target   Target
}

// NewReading lays what was found over an earlier inventory: a resource whose object has gone since is kept, as Absent.
func NewReading(found *Contents, provider string, target Target, earlier Inventory) Reading {
	return Reading{Inventory: earlier.update(found, provider, target), found: *found, provider: provider, target: target}
}

// RefOf names a typed object of the core API, which does not carry its own kind.
func RefOf(kind string, o metav1.Object) v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: "v1", Kind: kind, Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID()}
}
