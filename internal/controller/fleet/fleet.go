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

// The indexes of Fleet.entries.
const (
	byKind = "kind"
	// clustersByNamespace and byName hold the Clusters, and byCluster the machines by their Cluster's name.
	clustersByNamespace = "namespace"
	byName              = "name"
	byCluster           = "cluster"
	// byControlPlane holds the HostedClusters by their control plane's namespace.
	byControlPlane = "controlPlane"
	// deleting holds the clusters that are or were being deleted, under the empty string.
	deleting = "deleting"
)

// clockSlack covers a server clock that is known only to the second.
const clockSlack = time.Second

// entry is an object's last known state. It outlasts the object by keptFor.
type entry struct {
	*snapshot.Object
	// goneAt is zero while the object is there.
	goneAt time.Time
	// recorded is true for a cluster that has had a record, which may have expired since.
	recorded bool
}

func (e entry) present() bool { return e.Object != nil && e.goneAt.IsZero() }

// Fleet is what is known of the clusters. It does no I/O, and is safe for concurrent use.
type Fleet struct {
	now func() time.Time
	// entries are keyed by UID.
	entries cache.ThreadSafeStore

	// mu makes each change to an entry one step, and guards the listeners.
	mu             sync.Mutex
	clusterChanged func(Key)
	machineGone    func(cluster Key, machine string)
	// listedAt is when the first list of a kind came. What went before that was never seen.
	listedAt time.Time
}

// New makes an empty fleet.
func New(now func() time.Time) *Fleet {
	index := func(value func(entry) (string, bool)) cache.IndexFunc {
		return func(item any) ([]string, error) {
			e, _ := item.(entry)
			if v, indexed := value(e); indexed {
				return []string{v}, nil
			}
			return nil, nil
		}
	}
	entries := cache.NewThreadSafeStore(cache.Indexers{
		byKind:              index(func(e entry) (string, bool) { return e.Kind.String(), true }),
		clustersByNamespace: index(func(e entry) (string, bool) { return e.Namespace, e.Kind == upstream.Cluster }),
		byName:              index(func(e entry) (string, bool) { return upstream.QualifiedName(e.Object), e.Kind == upstream.Cluster }),
		byCluster:           index(func(e entry) (string, bool) { return clusterOf(e.Object), !upstream.IsCluster(e.Kind) }),
		deleting:            index(func(e entry) (string, bool) { return "", upstream.IsCluster(e.Kind) && e.Deleting() }),
		byControlPlane: index(func(e entry) (string, bool) {
			return upstream.ControlPlaneNamespace(e.Object), e.Kind == upstream.HostedCluster
		}),
	}, cache.Indices{})
	return &Fleet{now: now, entries: entries, clusterChanged: func(Key) {}, machineGone: func(Key, string) {}}
}

// clusterOf names a machine's Cluster, as byName does.
func clusterOf(machine *snapshot.Object) string {
	return machine.Namespace + "/" + machine.Labels[upstream.ClusterNameLabel]
}

// get returns the zero entry for an unknown object.
func (f *Fleet) get(uid types.UID) entry {
	item, _ := f.entries.Get(string(uid))
	e, _ := item.(entry)
	return e
}

func (f *Fleet) find(index, value string, wanted func(entry) bool) []*snapshot.Object {
	items, _ := f.entries.ByIndex(index, value) // it fails only for an unknown index
	return lo.FilterMap(items, func(item any, _ int) (*snapshot.Object, bool) {
		e, _ := item.(entry)
		return e.Object, wanted(e)
	})
}

// Cluster returns a cluster as it was last seen, which is nil if it went long ago, and whether it is still there.
func (f *Fleet) Cluster(k Key) (o *snapshot.Object, present bool) {
	e := f.get(k.UID)
	if e.Object == nil || e.Namespace != k.Namespace {
		return nil, false
	}
	return e.Object, e.present()
}

// Clusters returns every Cluster API Cluster.
func (f *Fleet) Clusters() []*snapshot.Object {
	return f.find(byKind, upstream.Cluster.String(), entry.present)
}

// Deleting returns the HostedClusters and Clusters that are being deleted.
func (f *Fleet) Deleting() []*snapshot.Object { return f.find(deleting, "", entry.present) }

// Gone returns the HostedClusters and Clusters whose deletion has lately ended.
func (f *Fleet) Gone() []*snapshot.Object {
	return f.find(deleting, "", func(e entry) bool { return !e.present() })
}

// Unrecorded reports whether a cluster's deletion has lately ended without ever having a record.
func (f *Fleet) Unrecorded(cluster *snapshot.Object) bool {
	e := f.get(cluster.UID)
	return !e.goneAt.IsZero() && e.Deleting() && !e.recorded && !f.WasHosted(e.Object)
}

// Top returns the HostedCluster that a Cluster belongs to, or else the object itself.
func (f *Fleet) Top(o *snapshot.Object) *snapshot.Object {
	return lo.FirstOr(f.find(byControlPlane, o.Namespace, func(e entry) bool { return e.present() && upstream.Hosts(e.Object, o) }), o)
}

// Owner returns a Cluster's HostedCluster, or else the last one to have gone lately, or nil.
func (f *Fleet) Owner(cluster *snapshot.Object) *snapshot.Object {
	if top := f.Top(cluster); top != cluster {
		return top
	}
	gone := f.find(byControlPlane, cluster.Namespace, func(e entry) bool { return upstream.Hosts(e.Object, cluster) })
	return lo.LatestBy(gone, func(hosted *snapshot.Object) time.Time { return f.get(hosted.UID).goneAt })
}

// ClustersOf returns a HostedCluster's Clusters, present or lately gone.
func (f *Fleet) ClustersOf(hosted *snapshot.Object) []*snapshot.Object {
	return f.find(clustersByNamespace, upstream.ControlPlaneNamespace(hosted), func(e entry) bool { return e.during(hosted) && upstream.Hosts(hosted, e.Object) })
}

// WasHosted reports whether an object is a Cluster that belongs, or belonged, to a HostedCluster.
func (f *Fleet) WasHosted(o *snapshot.Object) bool {
	return o.Kind == upstream.Cluster && (o.HasAnnotation(upstream.HostedClusterAnnotation) || f.Owner(o) != nil)
}

// Machines returns a cluster's infrastructure machines as they were last seen,
// with those that have gone since its deletion began.
func (f *Fleet) Machines(cluster *snapshot.Object) []*snapshot.Object {
	name := upstream.ClusterName(cluster)
	machines := f.find(byCluster, name.String(), func(e entry) bool { return name.Name != "" && e.during(cluster) })
	slices.SortFunc(machines, snapshot.Compare)
	return machines
}

// WatchedSince is the time from which Machines knows all that went, or zero.
func (f *Fleet) WatchedSince() time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.listedAt
}

// during reports whether an object is there, or went during a cluster's deletion. What went earlier, as in a scale-down, is no part of that.
func (e entry) during(cluster *snapshot.Object) bool {
	return e.present() || cluster.Deleting() && !e.goneAt.Add(clockSlack).Before(cluster.DeletingSince())
}
