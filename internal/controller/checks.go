package controller

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/internal/controller/fleet"
)

// firstCheckAfter lets a new leader take up the deletions first.
const firstCheckAfter = time.Minute

// checks counts, at intervals, the live clusters whose deletion would hang.
type checks struct {
	// interval is zero if there are to be no checks.
	interval time.Duration
	synced   func() bool
	check    func(context.Context) (tally, error)
	now      func() time.Time
	log      logr.Logger

	// last is nil until the first term of leadership, and for ever without checks.
	last atomic.Pointer[lastCheck]
}

// lastCheck is the last check of this term that got to its end.
type lastCheck struct {
	// tally is nil before the first, and at is then the beginning of the term.
	tally *tally
	at    time.Time
}

func (c *checks) addTo(m manager.Manager) error {
	if c.interval == 0 {
		return nil
	}
	// Another replica has led since an earlier term's counts were made.
	c.last.Store(&lastCheck{at: c.now()})
	return addLoop(m, "checks", 1, c.reconcile, onStart(func(_ context.Context, queue keyQueue) {
		queue.AddAfter(fleet.Key{}, min(c.interval, firstCheckAfter))
	}))
}

// reconcile makes one check. After a failure the last counts stand, and their age shows it.
func (c *checks) reconcile(ctx context.Context, _ fleet.Key) (reconcile.Result, error) {
	if !c.synced() {
		return reconcile.Result{RequeueAfter: untilSynced}, nil
	}
	began := c.now()
	counted, err := c.check(ctx)
	if ctx.Err() != nil {
		return reconcile.Result{}, nil
	}
	if err != nil {
		checkFailuresTotal.Inc()
		return reconcile.Result{}, fmt.Errorf("check the live clusters: %w", err)
	}
	c.last.Store(&lastCheck{tally: &counted, at: c.now()})
	c.log.Info("Checked the live clusters", "clusters", counted.Targets, "wouldHang", counted.WouldHang, "unknown", counted.Unknown,
		"unread", counted.unread, "took", c.now().Sub(began).Round(time.Millisecond).String())
	return reconcile.Result{RequeueAfter: c.interval}, nil
}
