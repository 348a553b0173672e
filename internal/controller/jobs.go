package controller

import (
	"context"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/engine"
	"github.com/teardown/teardown/internal/execute"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/source/live"
)

// right is what a write needs of RBAC.
type right = gate.Right

// job is one cluster's deletion, as it is handed to the engine.
type job struct {
	target   v1alpha1.Ref
	settings policy.Settings
	clouds   cloud.Providers
	// bulk says that many other jobs are running.
	bulk bool
	// begun says that the fleet has seen the deletion begin.
	begun bool
	// last, unless nil, is the target's last known state, so that one which has gone already still gets a record.
	last *snapshot.Object
	// earlier returns the last known state of the target's machines, those that have gone included.
	earlier func() []*snapshot.Object
	// watchedSince is from when earlier knows every machine that went.
	watchedSince time.Time
	// wake signals that the gate may answer differently.
	wake <-chan struct{}
	// ask puts a change to the gate.
	ask gate.Policy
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
	e := engine.New(execute.Cluster{Cache: r.cache, ID: r.clusterID, Catalog: r.catalog, Records: r.records, Clouds: j.clouds}, r.actor)
	e.Events = r.progress
	s := j.settings
	request := plan.Request{
		Target: j.target, Options: s.Options, Clouds: lo.Keys(j.clouds), Bulk: j.bulk, RecordAtOnce: true,
		Begun: j.begun, Last: j.last, WatchedSince: j.watchedSince,
		Workload: plan.Workload{ByDefault: new(s.GuestCleanup), Timeout: s.GuestCleanupTimeout, NoAccess: !s.GuestInventory},
	}
	return e.Follow(ctx, request, engine.Supervisor{Policy: j.ask, Wake: j.wake, Earlier: j.earlier})
}
