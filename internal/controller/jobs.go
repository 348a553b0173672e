package controller

import (
	"context"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// right is what a write needs of RBAC.
type right = engine.Right

// job is one cluster's deletion, as it is handed to the engine.
type job struct {
	target   v1alpha1.Ref
	settings policy.Settings
	clouds   cloud.Providers
	// bulk says that many other jobs are running.
	bulk bool
	// last, unless nil, is the target's last known state, so that one which has gone already still gets a record.
	last *snapshot.Object
	// earlier returns the last known state of the target's machines, those that have gone included.
	earlier func() []*snapshot.Object
	// wake signals that the gate may answer differently.
	wake <-chan struct{}
	// ask puts a change to the gate, and returns nil if it is allowed. A retry holds its place in the budgets only for a moment.
	ask func(ctx context.Context, rights []right, retry bool) *policy.Refusal
}

func (j job) request() engine.Request {
	ask := func(ctx context.Context, in engine.Intent) *engine.Hold {
		return (*engine.Hold)(j.ask(ctx, in.Rights, in.Uncounted))
	}
	s := j.settings
	return engine.Request{
		Target: j.target, Options: s.Options, Clouds: j.clouds, Bulk: j.bulk,
		Guest:      engine.Guest{Cleanup: new(s.GuestCleanup), Timeout: s.GuestCleanupTimeout, NoAccess: !s.GuestInventory},
		Unattended: &engine.Unattended{Gate: ask, Last: j.last, Earlier: j.earlier, Wake: j.wake},
	}
}

// runner runs jobs on the engine. No other part of the controller knows package engine.
type runner struct {
	cache            *live.Cache
	catalog          *catalog.Catalog
	records          store.Store
	actor, clusterID string
	progress         func(v1alpha1.Event)
}

// run returns when the target has gone, the job has failed, or ctx has ended.
func (r runner) run(ctx context.Context, j job) v1alpha1.Result {
	e := &engine.Engine{Cache: r.cache, Catalog: r.catalog, Records: r.records, Actor: r.actor, ClusterID: r.clusterID, Events: r.progress}
	work := e.Prepare(ctx, j.request())
	defer work.Close()
	return work.Run(ctx)
}
