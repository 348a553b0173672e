package controller

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/source/live"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
)

// addParts gives each part of the controller what it needs, and adds it to the manager.
func addParts(ctx context.Context, m manager.Manager, connection *kube.Client, o Options) error {
	core, err := typedcorev1.NewForConfigAndClient(m.GetConfig(), m.GetHTTPClient())
	if err != nil {
		return err
	}
	// cached reads from the informers and writes to the server; direct reads from the server.
	cached, direct, now := m.GetClient(), m.GetAPIReader(), connection.Now
	actor, clusterID := cmp.Or(connection.User(ctx), "teardown")+" (controller)", connection.ClusterID(ctx)
	lists := live.NewCache(connection, upstream.InClusterGroups)
	stored := store.API{Client: connection}
	clusters := fleet.New(now)
	watcher := fleet.NewWatcher(clusters, connection, o.Catalog, o.Log)

	subjects := newSubjects(cached, clusters, clusterID, o.Shard)
	gate := newGate(subjects, connection, direct, cached.Status(), o.Log)
	clouds := newClouds(direct, o.Namespace)
	events := newEvents(ctx, subjects, newCounters(metrics.Registry), core.Events(""), o.Log)
	engine := runner{cache: lists, catalog: o.Catalog, records: stored, actor: actor, clusterID: clusterID, progress: events.progress}
	jobs := newSupervisor(engine.run, events.ended, o.Log)
	rights := rights{reviews: cached, api: connection.API, now: now}
	named := &sharedClaims{now: now, read: func(ctx context.Context) (*claims.Claims, error) { return leaks.ReadClaims(ctx, lists, o.Catalog) }}
	sweeps := newSweeps(subjects.heads, stored, gate, clouds.providers, named, events.swept)
	kinds := newDiscoverer(connection.Discover, o.Log, func(ctx context.Context) {
		watcher.Follow(ctx)
		jobs.wakeAll()
	})
	connect := func(ctx context.Context, target workload.Target) (*remote.Client, error) {
		return remote.Connect(ctx, remote.Access{Management: connection}, target)
	}
	leading := func() bool {
		select {
		case <-m.Elected():
			return watcher.Synced()
		default:
			return false
		}
	}
	ready := func(*http.Request) error {
		if !watcher.Ready() {
			return errors.New("the clusters and their machines have not been listed yet")
		}
		return nil
	}

	o.Log.Info("Starting", "server", connection.Server(), "as", actor, "shard", o.Shard.String())
	return errors.Join(
		addCaches(ctx, m.GetCache(), clusters, kinds.changed), m.Add(kinds),
		newDeletions(subjects, watcher.Synced, jobs, gate, rights, clouds.providers, cached).addTo(m),
		newRecords(subjects, jobs, sweeps, stored.Delete, now).addTo(m, events.onRecords(m)),
		newPolicyStatus(subjects, cached.Status(), clouds.check, now).addTo(m),
		newNodes(subjects, watcher.Synced, gate, connection, connect, events).addTo(m),
		metrics.Registry.Register(newGauges(subjects, leading, now)),
		m.AddHealthzCheck("ping", healthz.Ping), m.AddReadyzCheck("caches", ready),
	)
}
