package controller

import (
	"context"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/util/workqueue"
)

// discoveryDelays are the times after a change at which the server is asked. An operator installs
// its CRDs by the dozen, and discovery lags behind a CRD, the more so with several API servers.
var discoveryDelays = []time.Duration{500 * time.Millisecond, 2 * time.Second, 20 * time.Second}

// discoverer asks again what the server serves whenever a CRD or an APIService changes.
type discoverer struct {
	discover func(context.Context) error
	log      logr.Logger
	due      workqueue.TypedDelayingInterface[time.Duration]
}

func (d discoverer) changed() {
	for _, delay := range discoveryDelays {
		d.due.AddAfter(delay, delay)
	}
}

// NeedLeaderElection implements manager.LeaderElectionRunnable.
func (discoverer) NeedLeaderElection() bool { return false }

// Start implements manager.Runnable.
func (d discoverer) Start(ctx context.Context) error {
	context.AfterFunc(ctx, d.due.ShutDown)
	d.due.Add(0)
	for ctx.Err() == nil {
		delay, _ := d.due.Get()
		if err := d.discover(ctx); err != nil && ctx.Err() == nil {
			d.log.Error(err, "Could not discover the served kinds; trying again")
			d.due.AddAfter(0, slices.Max(discoveryDelays))
		}
		d.due.Done(delay)
	}
	return nil
}
