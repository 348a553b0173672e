package controller

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
)

const (
	// A cloud cannot be watched, so open leaks are asked about again, ever more seldom.
	firstRecheck   = time.Minute
	longestRecheck = 6 * time.Hour
	// searchWithin is how long after a deletion a record without leaks is still checked by tags.
	searchWithin = time.Hour
)

// records looks after finished deletions: it checks and sweeps their leaks, and expires their records.
type records struct {
	c      *controller
	claims *sharedClaims

	mu     sync.Mutex
	visits map[fleet.Key]visit
}

// visit is the last time that a record was taken to the cloud.
type visit struct {
	// terms are the policies' terms then; new ones call for a new visit.
	terms string
	next  time.Time
	pause time.Duration
	// swept is true once a sweep has been counted against the budgets. Further ones are retries.
	swept bool
}

func (c *controller) addRecords(m manager.Manager) error {
	read := func(ctx context.Context) (*claims.Claims, error) {
		return leaks.ReadClaims(ctx, c.runner.cache, c.Catalog)
	}
	r := &records{c: c, claims: &sharedClaims{read: read, now: c.kube.Now}, visits: map[fleet.Key]visit{}}
	finished := func(ctx context.Context, namespace string) (keys []fleet.Key) {
		heads, _ := c.heads(ctx) // the cache has started, and each record also comes by its own event
		for _, head := range heads {
			if own := head.Spec.Target.Namespace; namespace == "" || own == namespace || strings.HasPrefix(own, namespace+"-") {
				keys = append(keys, fleet.KeyOf(head.Spec.Target))
			}
		}
		return keys
	}
	jobs := onStart(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[fleet.Key]) {
		c.jobs.onEnd(queue.Add)
	})
	return addLoop(m, "records", slowWorkers, r.reconcile, jobs, c.events.onRecords(m), onRecords(m), onPolicies(m, finished), onNamespaces(m, finished))
}

func (r *records) reconcile(ctx context.Context, key fleet.Key) (reconcile.Result, error) {
	c := r.c
	head := c.head(ctx, key)
	if head == nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.visits, key)
		return reconcile.Result{}, nil
	}
	if head.Status.State != v1alpha1.StateGone || head.Status.FinishedAt == nil || !c.local(head) || c.jobs.isRunning(key) {
		return reconcile.Result{}, nil
	}
	s := c.subjectOfRecord(ctx, head)
	e, err := resolve(ctx, c.cached, s)
	if err != nil || !c.inShard(s) {
		return reconcile.Result{}, err
	}

	now := c.kube.Now()
	var wake time.Time
	if len(e.Identities) > 0 && fleet.IsCluster(key.Kind) && (head.Status.Leaks > 0 || now.Sub(head.Status.FinishedAt.Time) < searchWithin) {
		if wait := afterFinish(head).Sub(now); wait > 0 {
			return reconcile.Result{RequeueAfter: wait}, nil
		}
		var visited bool
		if wake, visited, err = r.visit(ctx, key, e); err != nil {
			return reconcile.Result{}, err
		} else if visited {
			// The cached head may not show what the visit found.
			return reconcile.Result{RequeueAfter: time.Second}, nil
		}
	}
	if at, expires := expiry(head, e.Retention); expires && !at.After(now) {
		return reconcile.Result{}, r.expire(ctx, head)
	} else if expires && (wake.IsZero() || at.Before(wake)) {
		wake = at
	}
	if wake.IsZero() {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{RequeueAfter: max(wake.Sub(now), time.Millisecond)}, nil
}

// afterFinish is a time by which a record's cluster had gone. Claims that are older may be that cluster's own.
func afterFinish(r *record.Record) time.Time { return r.Status.FinishedAt.Add(time.Second) }

// expiry says when a finished record may go. The budget is worked out from records, so one stays while it counts.
func expiry(head *record.Record, retention *time.Duration) (at time.Time, expires bool) {
	if retention == nil || record.Leaking(head) {
		return time.Time{}, false
	}
	at = head.Status.FinishedAt.Add(*retention)
	if acted := head.Status.LastActedAt; acted != nil && acted.Add(policy.Window).After(at) {
		at = acted.Add(policy.Window)
	}
	return at, true
}

func (r *records) expire(ctx context.Context, head *record.Record) error {
	err := r.c.store.Delete(ctx, head)
	if apierrors.IsConflict(err) {
		// It has changed, and its event is on the way.
		return nil
	}
	if err == nil {
		r.c.Log.Info("Deleted a record whose retention is over", "record", head.Name)
	}
	return err
}

// visit takes a record to the cloud if that is due, and returns when it next is.
func (r *records) visit(ctx context.Context, key fleet.Key, e policy.Effective) (next time.Time, visited bool, err error) {
	terms := fmt.Sprint(e.Identities, e.Sweep, e.Refusal)
	for _, p := range e.Policies {
		terms += fmt.Sprint(p.UID, p.Generation)
	}
	r.mu.Lock()
	last := r.visits[key]
	r.mu.Unlock()
	if last.terms != terms {
		last = visit{terms: terms}
	} else if last.next.IsZero() || r.c.kube.Now().Before(last.next) {
		return last.next, false, nil
	}

	open, retry, err := r.settle(ctx, key, e, &last)
	if err != nil {
		return time.Time{}, false, err
	}
	last.pause, last.next = min(max(2*last.pause, firstRecheck), longestRecheck), retry
	if open && retry.IsZero() {
		last.next = r.c.kube.Now().Add(last.pause)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.visits[key] = last
	return last.next, true, nil
}

// settle verifies a record and sweeps what it may. open is true if something is
// still in question; retry is when a refusal at the gate will lift.
func (r *records) settle(ctx context.Context, key fleet.Key, e policy.Effective, v *visit) (open bool, retry time.Time, err error) {
	c := r.c
	stored, err := c.store.Get(ctx, record.Name(key.Ref()))
	if errors.Is(err, store.ErrNotFound) || (err == nil && stored.Status.FinishedAt == nil) {
		return false, time.Time{}, nil
	} else if err != nil {
		return false, time.Time{}, err
	}
	selection := listing.Selection{Records: []*record.Record{stored}, Management: listing.ManagementOf(stored)}
	if selection.All, err = c.heads(ctx); err != nil {
		return false, time.Time{}, err
	}
	sweeper := leaks.Sweeper{Records: c.store, Clouds: c.clouds.providers(e.Identities), All: c.heads, Now: c.kube.Now}
	sweeper.Claims = func(ctx context.Context, notBefore time.Time) (*claims.Claims, error) {
		return r.claims.since(ctx, lo.Latest(notBefore, afterFinish(stored)))
	}
	gate := func(ctx context.Context, preview *leaks.Report) (yes bool, err error) {
		open = len(preview.List(false).Leaks) > 0 || len(preview.Gaps) > 0
		yes, retry, err = r.admit(ctx, key, e, v, preview)
		return yes, err
	}
	var report *leaks.Report
	if e.Sweep {
		// The gate speaks for a marked cluster, so that its record says what is held back.
		report, err = sweeper.Sweep(ctx, selection, leaks.Options{PreviewMarked: true, Events: func(event v1alpha1.Event) {
			c.Log.Info("Sweeping", "record", stored.Name, "message", event.Message)
		}}, gate)
	} else if report, err = sweeper.Verify(ctx, selection); err == nil {
		_, err = gate(ctx, report)
	}
	if err != nil {
		return false, time.Time{}, err
	}
	if swept := report.Count(v1alpha1.SweepDeleted); swept > 0 {
		c.metrics.swept.Add(float64(swept))
		c.events.emit(stored.Spec.Target, corev1.EventTypeNormal, "Swept", "deleted "+humanize.Count(swept, "cloud resource"))
	}
	// What is left is still a leak, so the next visit tries again.
	if failure := errors.Join(report.Rejected, report.Failure()); (failure != nil || len(report.Gaps) > 0) && ctx.Err() == nil {
		c.Log.Info("The cloud was not fully read or swept", "record", stored.Name, "gaps", report.Gaps, "error", failure)
	}
	return open, retry, ctx.Err()
}

// admit is the policies' gate on a sweep. It writes its answer to the record before anything is deleted.
func (r *records) admit(ctx context.Context, key fleet.Key, e policy.Effective, v *visit, preview *leaks.Report) (yes bool, retry time.Time, err error) {
	c, verified, doomed := r.c, preview.Records[0], preview.Count(v1alpha1.SweepWouldDelete)
	book := record.Open(verified.DeepCopy(), false)
	book.EnterSwept(preview.Previewed[verified.Name], c.kube.Now())
	held := metav1.Condition{Type: v1alpha1.ConditionHeld, Status: metav1.ConditionFalse, Reason: "NothingHeld"}
	var refusal *policy.Refusal
	if doomed > 0 {
		covered := func(now policy.Effective) bool { return now.Sweep && now.Equal(e.Settings) }
		refusal = c.gate.ask(ctx, intent{key: key, afterwards: true, retry: v.swept, covered: covered})
	}
	switch unread := unreadClaims(verified, preview.Claims); {
	case refusal != nil:
		held.Status, held.Reason, retry = metav1.ConditionTrue, refusal.Reason, refusal.Until
		held.Message = refusal.Message + "; would sweep " + humanize.Count(doomed, "cloud resource")
	case doomed > 0 && !v.swept:
		v.swept = true
		book.Acted(c.kube.Now())
	case e.Sweep && unread != nil:
		held.Status, held.Reason = metav1.ConditionTrue, v1alpha1.HeldClaimsUnread
		held.Message = fmt.Sprintf("nothing is swept, because a live object may name a leak: %v (the chart's rbac.extraGroups grants further groups)", unread)
	}
	book.Condition(held, c.kube.Now())
	if book.Unsaved() {
		_, err = c.store.Save(ctx, book.Stamp(c.kube.Now()))
	}
	return refusal == nil, retry, err
}

// unreadClaims says why a live object may name one of a record's leaks unseen, or is nil.
func unreadClaims(r *record.Record, named *claims.Claims) error {
	for _, leak := range record.Leaks(r, false) {
		if err := named.Unread(leak.Provider); err != nil {
			return err
		}
	}
	return nil
}
