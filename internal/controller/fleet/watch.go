package fleet

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/go-logr/logr"
	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Watcher fills a Fleet from the API server. It is safe for concurrent use.
//
// It reads through package kube, which finds each kind's stored version anew for
// every list, and so outlasts a dead conversion webhook.
type Watcher struct {
	fleet   *Fleet
	client  *kube.Client
	catalog *catalog.Catalog
	log     logr.Logger

	mu sync.Mutex
	// watches is nil until Follow has run.
	watches map[schema.GroupKind]*watch
}

// watch follows one kind in all namespaces.
type watch struct {
	stop context.CancelFunc
	// last is nil until the first list has ended, and listed is set once one has succeeded.
	last   atomic.Pointer[attempt]
	listed atomic.Bool
}

// attempt is one list.
type attempt struct {
	// outages counts those that came before it.
	outages int
	failed  bool
}

// NewWatcher makes a watcher that follows nothing yet.
func NewWatcher(fleet *Fleet, client *kube.Client, rules *catalog.Catalog, log logr.Logger) *Watcher {
	return &Watcher{fleet: fleet, client: client, catalog: rules, log: log}
}

// Follow starts and stops watches to match the client's last discovery. They end with ctx.
func (w *Watcher) Follow(ctx context.Context) {
	api := w.client.API()
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.watches == nil {
		w.watches = map[schema.GroupKind]*watch{}
	}
	for kind := range api.Resources {
		if w.watches[kind] == nil && (upstream.IsCluster(kind) || kind == upstream.Machine || w.isInfraMachine(kind)) {
			w.watches[kind] = w.start(ctx, kind)
		}
	}
	for kind, running := range w.watches {
		if !lo.HasKey(api.Resources, kind) && !lo.HasKey(api.Broken, kind.Group) {
			running.stop()
			delete(w.watches, kind)
			w.log.Info("Kind is no longer served", "kind", kind.String())
			w.fleet.replace(kind, nil, w.client.Now())
		}
	}
}

func (w *Watcher) isInfraMachine(kind schema.GroupKind) bool {
	if known := w.catalog.Kind(kind); known != nil && known.Role != "" {
		return known.Role == catalog.RoleInfraMachine
	}
	return upstream.IsInfrastructure(kind, "Machine")
}

func (w *Watcher) start(ctx context.Context, kind schema.GroupKind) *watch {
	w.log.Info("Watching", "kind", kind.String())
	ctx, stop := context.WithCancel(logr.NewContext(ctx, w.log))
	started, query := &watch{stop: stop}, snapshot.Query{Kind: kind, MetadataOnly: kind == upstream.Machine}
	// seen counts the outages that the fleet has been brought up to date after.
	seen := len(w.client.Link().Outages())
	list := func(ctx context.Context) (string, error) {
		began, outages := w.client.Now(), w.client.Link().Outages()
		listing, err := w.client.ListTrimmed(ctx, query, func(o *snapshot.Object) *snapshot.Object { return trim(o, nil) })
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		if err == nil {
			if len(outages) > seen {
				began = outages[seen].From
				w.fleet.watchAfresh()
			}
			w.fleet.replace(kind, listing.Objects, began)
			started.listed.Store(true)
			seen = len(outages)
		}
		started.last.Store(&attempt{outages: len(outages), failed: err != nil})
		return listing.ResourceVersion, err
	}
	go w.client.Follow(ctx, query, kube.Follower{List: list, Changed: w.fleet.Observe})
	return started
}

// Synced reports whether the clusters have been listed, and after an outage their machines too.
// Until then, a cluster that is missing may not be gone, and a machine that seems to be there may be.
func (w *Watcher) Synced() bool {
	outages := len(w.client.Link().Outages())
	return w.all(func(kind schema.GroupKind, running *watch) bool {
		last := running.last.Load()
		return (!upstream.IsCluster(kind) || running.listed.Load()) && (last == nil || last.outages == outages)
	})
}

// Ready reports whether the clusters are being followed, and the machines have been listed or have failed to be.
// Until then, upstream could orphan one unseen.
func (w *Watcher) Ready() bool {
	return w.Synced() && w.all(func(kind schema.GroupKind, running *watch) bool {
		last := running.last.Load()
		return last != nil && (!last.failed || !upstream.IsCluster(kind))
	})
}

func (w *Watcher) all(holds func(schema.GroupKind, *watch) bool) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.watches != nil && len(lo.OmitBy(w.watches, holds)) == 0
}
