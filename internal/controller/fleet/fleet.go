// Package fleet follows every HostedCluster, Cluster and infrastructure machine,
// and holds as little of each as the controller needs.
//
// It reads through package kube rather than through informers, so that it asks
// for each kind's stored version and outlasts a dead conversion webhook.
package fleet

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/kube"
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

// Listener is told of changes. Its functions may be nil, and must not block.
type Listener struct {
	// Cluster is called when a HostedCluster or Cluster comes, goes, or changes in a way that matters.
	Cluster func(Key)
	// MachineGone is called with a Cluster API Machine that has gone, or with nil when some may have been missed.
	MachineGone func(*snapshot.Object)
}

// Fleet is safe for concurrent use.
type Fleet struct {
	client  *kube.Client
	catalog *catalog.Catalog
	log     logr.Logger

	mu      sync.RWMutex
	watches map[schema.GroupKind]*watch
	// started is true once Follow has run.
	started bool
	// objects holds what is there, by namespace; gone holds what lately was.
	objects map[string]map[types.UID]*snapshot.Object
	gone    tombstones
	// deleting holds the clusters that are being deleted, and tenants the HostedClusters by control plane namespace.
	deleting  map[types.UID]*snapshot.Object
	tenants   map[string][]*snapshot.Object
	listeners []Listener
}

// New makes a fleet that follows nothing yet.
func New(client *kube.Client, rules *catalog.Catalog, log logr.Logger) *Fleet {
	return &Fleet{
		client: client, catalog: rules, log: log,
		watches: map[schema.GroupKind]*watch{}, objects: map[string]map[types.UID]*snapshot.Object{},
		deleting: map[types.UID]*snapshot.Object{}, tenants: map[string][]*snapshot.Object{},
	}
}

// Listen adds a listener.
func (f *Fleet) Listen(l Listener) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.listeners = append(f.listeners, l)
}

// Follow starts and stops watches to match the client's last discovery. They end with ctx.
func (f *Fleet) Follow(ctx context.Context) {
	api := f.client.API()
	var removed []schema.GroupKind
	f.mu.Lock()
	for kind := range api.Resources {
		if f.watches[kind] == nil && (IsCluster(kind) || kind == upstream.Machine || f.isInfraMachine(kind)) {
			w := &watch{kind: kind}
			var life context.Context
			life, w.stop = context.WithCancel(ctx)
			f.watches[kind] = w
			go f.run(life, w)
		}
	}
	for kind, w := range f.watches {
		_, served := api.Resources[kind]
		if _, broken := api.Broken[kind.Group]; !served && !broken {
			w.stop()
			delete(f.watches, kind)
			removed = append(removed, kind)
		}
	}
	f.started = true
	f.mu.Unlock()
	for _, kind := range removed {
		f.log.Info("Kind is no longer served", "kind", kind.String())
		f.replace(kind, nil)
	}
}

func (f *Fleet) isInfraMachine(kind schema.GroupKind) bool {
	if known := f.catalog.Kind(kind); known != nil && known.Role != "" {
		return known.Role == catalog.RoleInfraMachine
	}
	return strings.HasSuffix(kind.Group, "infrastructure.cluster.x-k8s.io") && strings.HasSuffix(kind.Kind, "Machine")
}

// Synced reports whether the clusters have been listed. Until then, one that is missing may not be gone.
func (f *Fleet) Synced() bool {
	f.mu.RLock()
	defer f.mu.RUnlock()
	for kind, w := range f.watches {
		if IsCluster(kind) && !w.listed.Load() {
			return false
		}
	}
	return f.started
}

// Ready reports whether the machines have been listed too, or have failed to be.
// Until then, upstream could orphan one unseen.
func (f *Fleet) Ready() bool {
	f.mu.RLock()
	watches := slices.Collect(maps.Values(f.watches))
	f.mu.RUnlock()
	return f.Synced() && !slices.ContainsFunc(watches, func(w *watch) bool { return !w.tried.Load() })
}

// Cluster returns a cluster as it was last seen, which is nil if it went long ago, and whether it is still there.
func (f *Fleet) Cluster(k Key) (o *snapshot.Object, present bool) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if o := f.objects[k.Namespace][k.UID]; o != nil {
		return o, true
	}
	return f.gone.byNamespace[k.Namespace][k.UID].object, false
}

// Clusters returns every HostedCluster and Cluster.
func (f *Fleet) Clusters() []*snapshot.Object {
	f.mu.RLock()
	defer f.mu.RUnlock()
	var all []*snapshot.Object
	for _, objects := range f.objects {
		for _, o := range objects {
			if IsCluster(o.Kind) {
				all = append(all, o)
			}
		}
	}
	return all
}

// Deleting returns the clusters that are being deleted.
func (f *Fleet) Deleting() []*snapshot.Object {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return slices.Collect(maps.Values(f.deleting))
}

// Top returns the HostedCluster that a Cluster belongs to, or else the object itself.
func (f *Fleet) Top(o *snapshot.Object) *snapshot.Object {
	if o.Kind != upstream.Cluster {
		return o
	}
	f.mu.RLock()
	defer f.mu.RUnlock()
	for _, hosted := range f.tenants[o.Namespace] {
		if owns(hosted, o) {
			return hosted
		}
	}
	return o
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
	namespace := upstream.ControlPlaneNamespace(hosted)
	f.mu.RLock()
	defer f.mu.RUnlock()
	all := slices.Collect(maps.Values(f.objects[namespace]))
	if hosted.Deleting() {
		all = append(all, f.gone.since(namespace, hosted.DeletingSince())...)
	}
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
	f.mu.RLock()
	defer f.mu.RUnlock()
	for _, o := range f.objects[machine.Namespace] {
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
	f.mu.RLock()
	defer f.mu.RUnlock()
	machines := slices.Collect(maps.Values(f.objects[namespace]))
	if cluster.Deleting() {
		machines = append(machines, f.gone.since(namespace, cluster.DeletingSince())...)
	}
	machines = slices.DeleteFunc(machines, func(o *snapshot.Object) bool {
		return IsCluster(o.Kind) || name == "" || o.Labels[upstream.ClusterNameLabel] != name
	})
	slices.SortFunc(machines, snapshot.Compare)
	return machines
}
