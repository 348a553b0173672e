// Package fleet follows every HostedCluster, Cluster and infrastructure machine,
// and holds as little of each as the controller needs.
package fleet

import (
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Key names a cluster, whichever API version it was read in.
type Key struct {
	Kind            schema.GroupKind
	Namespace, Name string
	UID             types.UID
}

// KeyOf returns an object's key.
func KeyOf(ref v1alpha1.Ref) Key { return Key{ref.GroupKind(), ref.Namespace, ref.Name, ref.UID} }

// Ref names the cluster without a version.
func (k Key) Ref() v1alpha1.Ref {
	return v1alpha1.Ref{APIVersion: k.Kind.Group + "/", Kind: k.Kind.Kind, Namespace: k.Namespace, Name: k.Name, UID: k.UID}
}

// IsCluster reports whether the controller looks after objects of a kind.
func IsCluster(kind schema.GroupKind) bool {
	return kind == upstream.HostedCluster || kind == upstream.Cluster
}

// The indexes of Fleet.objects.
const (
	byKind      = "kind"
	byNamespace = "namespace"
	// byControlPlane holds the HostedClusters by their control plane's namespace.
	byControlPlane = "controlPlane"
	// deleting holds the clusters that are being deleted, under the empty string.
	deleting = "deleting"
)

// Fleet is what is known of the clusters. It does no I/O, and is safe for concurrent use.
type Fleet struct {
	now func() time.Time
	// objects holds what is there, by UID.
	objects cache.ThreadSafeStore

	// mu guards what follows, and makes an object's move from objects to gone one step.
	mu             sync.RWMutex
	gone           tombstones
	clusterChanged func(Key)
	machineGone    func(*snapshot.Object)
}

// New makes an empty fleet.
func New(now func() time.Time) *Fleet {
	index := func(value func(*snapshot.Object) (string, bool)) cache.IndexFunc {
		return func(item any) ([]string, error) {
			if v, indexed := value(asObject(item)); indexed {
				return []string{v}, nil
			}
			return nil, nil
		}
	}
	objects := cache.NewThreadSafeStore(cache.Indexers{
		byKind:      index(func(o *snapshot.Object) (string, bool) { return o.Kind.String(), true }),
		byNamespace: index(func(o *snapshot.Object) (string, bool) { return o.Namespace, true }),
		deleting:    index(func(o *snapshot.Object) (string, bool) { return "", IsCluster(o.Kind) && o.Deleting() }),
		byControlPlane: index(func(o *snapshot.Object) (string, bool) {
			return upstream.ControlPlaneNamespace(o), o.Kind == upstream.HostedCluster
		}),
	}, cache.Indices{})
	return &Fleet{now: now, objects: objects, gone: newTombstones(), clusterChanged: func(Key) {}, machineGone: func(*snapshot.Object) {}}
}

func asObject(item any) *snapshot.Object {
	o, _ := item.(*snapshot.Object)
	return o
}

func (f *Fleet) get(uid types.UID) *snapshot.Object {
	item, _ := f.objects.Get(string(uid))
	return asObject(item)
}

func (f *Fleet) find(index, value string) []*snapshot.Object {
	items, _ := f.objects.ByIndex(index, value) // it fails only for an unknown index
	return lo.Map(items, func(item any, _ int) *snapshot.Object { return asObject(item) })
}

// Cluster returns a cluster as it was last seen, which is nil if it went long ago, and whether it is still there.
func (f *Fleet) Cluster(k Key) (o *snapshot.Object, present bool) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if o := f.get(k.UID); o != nil && o.Namespace == k.Namespace {
		return o, true
	}
	return f.gone.byNamespace[k.Namespace][k.UID].object, false
}

// Clusters returns every Cluster API Cluster.
func (f *Fleet) Clusters() []*snapshot.Object { return f.find(byKind, upstream.Cluster.String()) }

// Deleting returns the HostedClusters and Clusters that are being deleted.
func (f *Fleet) Deleting() []*snapshot.Object { return f.find(deleting, "") }

// Top returns the HostedCluster that a Cluster belongs to, or else the object itself.
func (f *Fleet) Top(o *snapshot.Object) *snapshot.Object {
	if o.Kind != upstream.Cluster {
		return o
	}
	return lo.FindOrElse(f.find(byControlPlane, o.Namespace), o, func(hosted *snapshot.Object) bool { return owns(hosted, o) })
}

// Owner returns a Cluster's HostedCluster, present or lately gone, or nil.
func (f *Fleet) Owner(cluster *snapshot.Object) *snapshot.Object {
	if top := f.Top(cluster); top != cluster {
		return top
	}
	f.mu.RLock()
	defer f.mu.RUnlock()
	var last tombstone
	// A control plane namespace is its HostedCluster's namespace, a dash and a name.
	for i, c := range cluster.Namespace {
		if c != '-' || cluster.Kind != upstream.Cluster {
			continue
		}
		for _, stone := range f.gone.byNamespace[cluster.Namespace[:i]] {
			if stone.object.Kind == upstream.HostedCluster && owns(stone.object, cluster) && stone.at.After(last.at) {
				last = stone
			}
		}
	}
	return last.object
}

// ClustersOf returns a HostedCluster's Clusters, present or lately gone.
func (f *Fleet) ClustersOf(hosted *snapshot.Object) []*snapshot.Object {
	if hosted.Kind != upstream.HostedCluster {
		return nil
	}
	all := f.during(hosted, upstream.ControlPlaneNamespace(hosted))
	return slices.DeleteFunc(all, func(o *snapshot.Object) bool { return o.Kind != upstream.Cluster || !owns(hosted, o) })
}

// WasHosted reports whether an object is a Cluster that belongs, or belonged, to a HostedCluster.
func (f *Fleet) WasHosted(o *snapshot.Object) bool {
	return o.Kind == upstream.Cluster && (o.HasAnnotation(upstream.HostedClusterAnnotation) || f.Owner(o) != nil)
}

func owns(hosted, cluster *snapshot.Object) bool {
	if upstream.ControlPlaneNamespace(hosted) != cluster.Namespace {
		return false
	}
	if owner, annotated := cluster.Annotations[upstream.HostedClusterAnnotation]; annotated {
		return owner == hosted.Namespace+"/"+hosted.Name
	}
	return hosted.Text("spec.infraID") == cluster.Name
}

// ClusterOf returns the Cluster that a Machine names, or nil.
func (f *Fleet) ClusterOf(machine *snapshot.Object) *snapshot.Object {
	for _, o := range f.find(byNamespace, machine.Namespace) {
		if o.Kind == upstream.Cluster && o.Name == machine.Labels[upstream.ClusterNameLabel] {
			return o
		}
	}
	return nil
}

// Machines returns a cluster's infrastructure machines as they were last seen,
// with those that have gone since its deletion began.
func (f *Fleet) Machines(cluster *snapshot.Object) []*snapshot.Object {
	namespace, name := cluster.Namespace, cluster.Name
	if cluster.Kind == upstream.HostedCluster {
		namespace, name = upstream.ControlPlaneNamespace(cluster), cluster.Text("spec.infraID")
	}
	machines := slices.DeleteFunc(f.during(cluster, namespace), func(o *snapshot.Object) bool {
		return IsCluster(o.Kind) || name == "" || o.Labels[upstream.ClusterNameLabel] != name
	})
	slices.SortFunc(machines, snapshot.Compare)
	return machines
}

// during returns a namespace's objects, with those that have gone since a cluster's deletion began.
func (f *Fleet) during(cluster *snapshot.Object, namespace string) []*snapshot.Object {
	f.mu.RLock()
	defer f.mu.RUnlock()
	objects := f.find(byNamespace, namespace)
	if cluster.Deleting() {
		objects = append(objects, f.gone.since(namespace, cluster.DeletingSince())...)
	}
	return objects
}
