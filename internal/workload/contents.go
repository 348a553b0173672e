package workload

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Class is a sort of workload cluster resource, named as in HyperShift's condition where that has it.
type Class string

// The classes, in the order of removal.
const (
	ClassRegistry           Class = "image-registry"
	ClassIngressControllers Class = "ingress-controllers"
	ClassIngresses          Class = "ingresses"
	ClassGateways           Class = "gateways"
	ClassLoadBalancers      Class = "loadbalancers"
	ClassVolumes            Class = "persistent-volumes"
	ClassSnapshots          Class = "volume-snapshots"
)

var classes = []Class{ClassRegistry, ClassIngressControllers, ClassIngresses, ClassGateways, ClassLoadBalancers, ClassVolumes, ClassSnapshots}

func (c Class) isEntrance() bool { return c == ClassIngresses || c == ClassGateways }

// balances reports whether the class's resources are load balancers.
func (c Class) balances() bool { return c == ClassLoadBalancers || c.isEntrance() }

// The kinds that a workload cluster need not serve.
var (
	RegistryKind          = schema.GroupVersionKind{Group: "imageregistry.operator.openshift.io", Version: "v1", Kind: "Config"}
	IngressControllerKind = schema.GroupVersionKind{Group: "operator.openshift.io", Version: "v1", Kind: "IngressController"}
	IngressKind           = schema.GroupVersionKind{Group: "networking.k8s.io", Version: "v1", Kind: "Ingress"}
	GatewayKind           = schema.GroupVersionKind{Group: "gateway.networking.k8s.io", Version: "v1", Kind: "Gateway"}
	SnapshotKind          = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshot"}
	SnapshotContentKind   = schema.GroupVersionKind{Group: "snapshot.storage.k8s.io", Version: "v1", Kind: "VolumeSnapshotContent"}
)

// Contents is one reading of the workload cluster's objects that can stand for a cloud resource.
type Contents struct {
	Registries, IngressControllers []*snapshot.Object
	Ingresses, Gateways            []*snapshot.Object
	Services                       []*corev1.Service
	Volumes                        []*corev1.PersistentVolume
	Claims                         []*corev1.PersistentVolumeClaim
	Snapshots, SnapshotContents    []*snapshot.Object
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

// Unread says why a class could not be read whole, or is nil.
func (r Reading) Unread(class Class) error { return r.found.Unread[class] }

// RefOf names a typed object of the core API, which does not carry its own kind.
func RefOf(kind string, o metav1.Object) v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: "v1", Kind: kind, Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID()}
}
