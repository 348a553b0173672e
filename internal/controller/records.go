package controller

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/leaks"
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
	claims := &sharedClaims{read: leaks.Sweeper{Cache: c.runner.cache, Catalog: c.Catalog}.Claims, now: c.kube.Now}
	r := &records{c: c, claims: claims, visits: map[fleet.Key]visit{}}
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
	sweeper := leaks.Sweeper{Cache: c.runner.cache, Catalog: c.Catalog, Records: c.store, Clouds: c.clouds.providers(e.Identities), Now: c.kube.Now}
	if sweeper.Others, err = c.heads(ctx); err != nil {
		return false, time.Time{}, err
	}
	claims, err := r.claims.since(ctx, afterFinish(stored))
	if err != nil {
		return false, time.Time{}, err
	}
	verified, gaps := sweeper.Verify(ctx, stored, claims)
	if len(gaps) > 0 {
		c.Log.Info("The cloud was not fully searched", "record", stored.Name, "gaps", gaps)
	}
	book := record.Open(verified, verified != stored)

	doomed := 0
	if e.Sweep {
		// The gate speaks for a marked cluster, so that its record says what is held back.
		preview, err := sweeper.Sweep(ctx, verified, claims, leaks.Options{DryRun: true, Named: true})
		if err != nil {
			c.Log.Info("The cloud was not fully read", "record", stored.Name, "error", err)
		}
		book.EnterSwept(preview, c.kube.Now())
		doomed = count(preview, v1alpha1.ResourcePresent)
	}
	held := metav1.Condition{Type: v1alpha1.ConditionHeld, Status: metav1.ConditionFalse, Reason: "NothingHeld"}
	var refusal *policy.Refusal
	if doomed > 0 {
		covered := func(now policy.Effective) bool { return now.Sweep && now.Equal(e.Settings) }
		refusal = c.gate.ask(ctx, intent{key: key, afterwards: true, retry: v.swept, covered: covered})
	}
	switch {
	case refusal != nil:
		held.Status, held.Reason, retry = metav1.ConditionTrue, refusal.Reason, refusal.Until
		held.Message = refusal.Message + "; would sweep " + humanize.Count(doomed, "cloud resource")
	case doomed > 0 && !v.swept:
		v.swept = true
		book.Acted(c.kube.Now())
	case e.Sweep && verified.Status.Leaks > 0 && unreadClaims(verified, claims) != nil:
		held.Status, held.Reason = metav1.ConditionTrue, v1alpha1.HeldClaimsUnread
		held.Message = fmt.Sprintf("nothing is swept, because a live object may name a leak: %v (the chart's rbac.extraGroups grants further groups)", unreadClaims(verified, claims))
	}
	if book.Condition(held, c.kube.Now()); book.Unsaved() {
		if verified, err = c.store.Save(ctx, book.Stamp(c.kube.Now())); err != nil {
			return false, time.Time{}, err
		}
	}
	if doomed > 0 && refusal == nil {
		err = r.sweep(ctx, sweeper, verified)
	}
	return verified.Status.Leaks > 0 || len(gaps) > 0, retry, err
}

func (r *records) sweep(ctx context.Context, sweeper leaks.Sweeper, verified *record.Record) error {
	// The cloud may have been slow, and a new cluster may name a resource by now.
	claims, err := r.claims.since(ctx, r.c.kube.Now())
	if err != nil {
		return err
	}
	findings, err := sweeper.Sweep(ctx, verified, claims, leaks.Options{Progress: func(message string) {
		r.c.Log.Info("Sweeping", "record", verified.Name, "message", message)
	}})
	if swept := count(findings, v1alpha1.ResourceAbsent); swept > 0 {
		r.c.metrics.swept.Add(float64(swept))
		r.c.events.emit(verified.Spec.Target, corev1.EventTypeNormal, "Swept", "deleted "+humanize.Count(swept, "cloud resource"))
	}
	// What is left is still a leak, so the next visit tries again.
	if err != nil && ctx.Err() == nil {
		r.c.Log.Info("The sweep did not finish", "record", verified.Name, "error", err)
	}
	return ctx.Err()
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

func count(findings []cloud.Finding, state v1alpha1.ResourceState) (n int) {
	for _, finding := range findings {
		if finding.State == state && !finding.Spared {
			n++
		}
	}
	return n
}
