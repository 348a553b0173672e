package fleet

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	firstPause   = 500 * time.Millisecond
	longestPause = 30 * time.Second
)

// watch follows one kind in all namespaces.
type watch struct {
	kind schema.GroupKind
	stop context.CancelFunc
	// tried is set once the first list has ended, and listed once one has succeeded.
	tried, listed atomic.Bool
}

func (f *Fleet) run(ctx context.Context, w *watch) {
	f.log.Info("Watching", "kind", w.kind.String())
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		began := time.Now()
		err := f.listAndWatch(ctx, w)
		if w.tried.Store(true); time.Since(began) > longestPause {
			pause = firstPause
		}
		if ctx.Err() == nil && !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) {
			f.log.Error(err, "Could not follow a kind; trying again", "kind", w.kind.String())
		}
		if clock.Sleep(ctx, wait.Jitter(pause, 0.5)) != nil {
			return
		}
	}
}

func (f *Fleet) listAndWatch(ctx context.Context, w *watch) error {
	query := snapshot.Query{Kind: w.kind, MetadataOnly: w.kind == upstream.Machine}
	listing, err := f.client.ListTrimmed(ctx, query, func(o *snapshot.Object) *snapshot.Object {
		if o.Kind == upstream.Machine {
			return nil
		}
		return trim(o, nil)
	})
	if err != nil {
		return err
	}
	from := listing.ResourceVersion
	f.replace(w.kind, listing.Objects)
	w.listed.Store(true)
	w.tried.Store(true)
	for {
		began := time.Now()
		if from, err = f.client.Watch(ctx, query, from, f.apply); err != nil {
			return err
		}
		if clock.Sleep(ctx, firstPause-time.Since(began)) != nil {
			return ctx.Err()
		}
	}
}

// replace takes in a whole list. What it lacks has gone.
func (f *Fleet) replace(kind schema.GroupKind, listed []*snapshot.Object) {
	if kind == upstream.Machine {
		f.machineGone(nil)
		return
	}
	missing := map[types.UID]*snapshot.Object{}
	f.mu.RLock()
	for _, objects := range f.objects {
		for uid, o := range objects {
			if o.Kind == kind {
				missing[uid] = o
			}
		}
	}
	f.mu.RUnlock()
	for _, o := range listed {
		delete(missing, o.UID)
		f.apply(o, false)
	}
	for _, o := range missing {
		f.apply(o, true)
	}
}

func (f *Fleet) apply(o *snapshot.Object, gone bool) {
	if o.Kind == upstream.Machine {
		// Only their going matters, so none is kept.
		if gone {
			f.machineGone(o)
		}
		return
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	was := f.objects[o.Namespace][o.UID]
	o = trim(o, was)
	if gone {
		if delete(f.objects[o.Namespace], o.UID); len(f.objects[o.Namespace]) == 0 {
			delete(f.objects, o.Namespace)
		}
		f.gone.add(o, f.client.Now())
	} else {
		if f.objects[o.Namespace] == nil {
			f.objects[o.Namespace] = map[types.UID]*snapshot.Object{}
		}
		f.objects[o.Namespace][o.UID] = o
	}
	if IsCluster(o.Kind) {
		f.index(o, gone)
	}
	if !IsCluster(o.Kind) || (!gone && was != nil && alike(was, o)) {
		return
	}
	f.clusterChanged(o)
	for _, hosted := range f.tenants[o.Namespace] {
		// A mark on a Cluster counts for its HostedCluster.
		if o.Kind == upstream.Cluster && owns(hosted, o) {
			f.clusterChanged(hosted)
		}
	}
	if o.Kind == upstream.HostedCluster {
		// Its Cluster stands alone only while it is missing.
		for _, inside := range f.objects[upstream.ControlPlaneNamespace(o)] {
			if inside.Kind == upstream.Cluster {
				f.clusterChanged(inside)
			}
		}
	}
}

func (f *Fleet) index(cluster *snapshot.Object, gone bool) {
	if delete(f.deleting, cluster.UID); cluster.Deleting() && !gone {
		f.deleting[cluster.UID] = cluster
	}
	if cluster.Kind != upstream.HostedCluster {
		return
	}
	namespace := upstream.ControlPlaneNamespace(cluster)
	tenants := slices.DeleteFunc(f.tenants[namespace], func(o *snapshot.Object) bool { return o.UID == cluster.UID })
	if !gone {
		tenants = append(tenants, cluster)
	}
	if f.tenants[namespace] = tenants; len(tenants) == 0 {
		delete(f.tenants, namespace)
	}
}

func alike(a, b *snapshot.Object) bool {
	return a.Deleting() == b.Deleting() && maps.Equal(a.Labels, b.Labels) && maps.Equal(a.Annotations, b.Annotations) && a.Body() == b.Body()
}

func (f *Fleet) clusterChanged(o *snapshot.Object) {
	for _, l := range f.listeners {
		if l.Cluster != nil {
			l.Cluster(KeyOf(o.Ref()))
		}
	}
}

func (f *Fleet) machineGone(o *snapshot.Object) {
	f.mu.RLock()
	listeners := f.listeners
	f.mu.RUnlock()
	for _, l := range listeners {
		if l.MachineGone != nil {
			l.MachineGone(o)
		}
	}
}
