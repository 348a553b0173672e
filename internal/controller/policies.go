package controller

import (
	"context"
	"fmt"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/record"
)

// policyStatus keeps each policy's status.
type policyStatus struct {
	subjects subjects
	status   client.SubResourceWriter
	clouds   *clouds
	now      func() time.Time
}

// addTo starts no pass for a change of status, except one of reservations, so two shards never take turns at it.
func (s policyStatus) addTo(m manager.Manager) error {
	all := handler.TypedEnqueueRequestsFromMapFunc(func(ctx context.Context, _ *record.Record) []string {
		policies, _ := listPolicies(ctx, s.subjects.cache) // the cache has started, and each policy also comes by its own event
		return lo.Map(policies, func(p v1alpha1.TeardownPolicy, _ int) string { return p.Name })
	})
	acts := source.TypedKind(m.GetCache(), &record.Record{}, all,
		predicate.TypedFuncs[*record.Record]{UpdateFunc: func(e event.TypedUpdateEvent[*record.Record]) bool {
			return !e.ObjectOld.Status.LastActedAt.Equal(e.ObjectNew.Status.LastActedAt)
		}})
	itself := func(_ context.Context, p *v1alpha1.TeardownPolicy) []string { return []string{p.Name} }
	edits := source.TypedKind(m.GetCache(), &v1alpha1.TeardownPolicy{}, handler.TypedEnqueueRequestsFromMapFunc(itself),
		predicate.TypedFuncs[*v1alpha1.TeardownPolicy]{UpdateFunc: func(e event.TypedUpdateEvent[*v1alpha1.TeardownPolicy]) bool {
			was, is := e.ObjectOld, e.ObjectNew
			return was.Generation != is.Generation || !equality.Semantic.DeepEqual(was.Status.Reservations, is.Status.Reservations)
		}})
	return addLoop(m, "policies", 2, s.reconcile, edits, acts)
}

func (s policyStatus) reconcile(ctx context.Context, name string) (reconcile.Result, error) {
	p := &v1alpha1.TeardownPolicy{}
	if err := s.subjects.cache.Get(ctx, client.ObjectKey{Name: name}, p); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	// Another shard's policy may name a Secret that only that shard can read.
	if !policy.Reaches(p, s.subjects.shard) {
		return reconcile.Result{}, nil
	}
	// Writing a status that was not read would free the places in its budget.
	if p.Flaw != nil && p.Flaw.InStatus {
		return reconcile.Result{}, nil
	}
	now := s.now()
	acts, err := s.subjects.acts(ctx, now)
	if err != nil {
		return reconcile.Result{}, err
	}
	usage, ready, before := policy.Use(p, acts, now), s.readiness(ctx, p), p.Status.DeepCopy()
	budget := metav1.Condition{
		Type: v1alpha1.ConditionBudgetExhausted, Status: metav1.ConditionFalse, Reason: "WithinBudget",
		Message: fmt.Sprintf("%d of %d clusters acted on in the last hour", usage.Used(), usage.Limit),
	}
	if usage.Exhausted() {
		budget.Status, budget.Reason = metav1.ConditionTrue, v1alpha1.HeldBudgetExhausted
	}
	p.Status.ClustersActedOn = int32(usage.Used())
	p.Status.Reservations = policy.Unexpired(p.Status.Reservations, now)
	for _, condition := range []metav1.Condition{ready, budget} {
		condition.ObservedGeneration = p.Generation
		meta.SetStatusCondition(&p.Status.Conditions, condition)
	}
	if !equality.Semantic.DeepEqual(before, &p.Status) {
		err = s.status.Update(ctx, p)
	}
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: untilSynced}, nil
	}
	if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}

	var result reconcile.Result
	if falls := usage.Falls(); !falls.IsZero() {
		result.RequeueAfter = falls.Sub(now) + time.Second
	}
	if ready.Reason == reasonNoCredentials {
		// Secrets are not watched.
		result.RequeueAfter = failedCredentialsFor
	}
	return result, nil
}

const reasonNoCredentials = "CredentialsUnusable"

func (s policyStatus) readiness(ctx context.Context, p *v1alpha1.TeardownPolicy) metav1.Condition {
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse}
	if err := policy.Validate(p); err != nil {
		ready.Reason, ready.Message = lo.Ternary(p.Flaw != nil, "NotUnderstood", "InvalidSelector"), humanize.Clip(err.Error(), longestMessage)
		return ready
	}
	if err := s.clouds.check(ctx, policy.Identities(p.Spec)); err != nil {
		ready.Reason, ready.Message = reasonNoCredentials, humanize.Clip(err.Error(), longestMessage)
		return ready
	}
	ready.Status, ready.Reason = metav1.ConditionTrue, "Valid"
	return ready
}

// listPolicies may return a cache's own objects, which the caller must not change.
func listPolicies(ctx context.Context, from client.Reader) ([]v1alpha1.TeardownPolicy, error) {
	var list v1alpha1.TeardownPolicyList
	if err := from.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		return nil, fmt.Errorf("list teardownpolicies: %w", err)
	}
	return list.Items, nil
}

func resolve(ctx context.Context, from client.Reader, s policy.Subject) (policy.Effective, error) {
	policies, err := listPolicies(ctx, from)
	return policy.Resolve(policies, s), err
}
