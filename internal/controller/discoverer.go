package controller

import (
	"context"
	"time"

	"github.com/go-logr/logr"
)

// discoverer asks again what the server serves whenever a CRD or an APIService changes.
type discoverer struct {
	discover func(context.Context) error
	// then runs after each attempt.
	then    func(context.Context)
	log     logr.Logger
	changes chan struct{}
}

func newDiscoverer(discover func(context.Context) error, log logr.Logger, then func(context.Context)) *discoverer {
	return &discoverer{discover: discover, then: then, log: log, changes: make(chan struct{}, 1)}
}

func (d *discoverer) changed() { poke(d.changes) }

// NeedLeaderElection implements manager.LeaderElectionRunnable.
func (d *discoverer) NeedLeaderElection() bool { return false }

// Start implements manager.Runnable.
func (d *discoverer) Start(ctx context.Context) error {
	// Discovery lags behind a CRD, the more so with several API servers.
	rechecks := []time.Duration{2 * time.Second, 20 * time.Second}
	var due []time.Duration
	for {
		if err := d.discover(ctx); err != nil && ctx.Err() == nil {
			d.log.Error(err, "Could not discover the served kinds; trying again")
			due = rechecks[1:]
		}
		d.then(ctx)

		var recheck <-chan time.Time
		if len(due) > 0 {
			recheck, due = time.After(due[0]), due[1:]
		}
		select {
		case <-ctx.Done():
			return nil
		case <-recheck:
		case <-d.changes:
			// An operator installs its CRDs by the dozen, and one discovery can serve them all.
			time.Sleep(500 * time.Millisecond)
			due = rechecks
		}
	}
}
