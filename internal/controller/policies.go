package controller

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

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
	"github.com/teardown/teardown/internal/record"
)

// addPolicies keeps each policy's status. Of the status, only a change of reservations starts a pass,
// so two shards never take turns at it.
func (c *controller) addPolicies(m manager.Manager) error {
	all := func(ctx context.Context) (names []string) {
		var list v1alpha1.TeardownPolicyList
		_ = c.cached.List(ctx, &list, client.UnsafeDisableDeepCopy) // the cache has started, and each policy also comes by its own event
		for i := range list.Items {
			names = append(names, list.Items[i].Name)
		}
		return names
	}
	itself := handler.TypedEnqueueRequestsFromMapFunc(func(_ context.Context, p *v1alpha1.TeardownPolicy) []string { return []string{p.Name} })
	edits := source.TypedKind(m.GetCache(), &v1alpha1.TeardownPolicy{}, itself, predicate.TypedGenerationChangedPredicate[*v1alpha1.TeardownPolicy]{})
	acts := source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedEnqueueRequestsFromMapFunc(
		func(ctx context.Context, _ *record.Record) []string { return all(ctx) }),
		predicate.TypedFuncs[*record.Record]{UpdateFunc: func(e event.TypedUpdateEvent[*record.Record]) bool {
			return !e.ObjectOld.Status.LastActedAt.Equal(e.ObjectNew.Status.LastActedAt)
		}})
	reservations := source.TypedKind(m.GetCache(), &v1alpha1.TeardownPolicy{}, itself,
		predicate.TypedFuncs[*v1alpha1.TeardownPolicy]{UpdateFunc: func(e event.TypedUpdateEvent[*v1alpha1.TeardownPolicy]) bool {
			return !equality.Semantic.DeepEqual(e.ObjectOld.Status.Reservations, e.ObjectNew.Status.Reservations)
		}})
	return addLoop(m, "policies", 2, c.reconcilePolicy, edits, acts, reservations)
}

func (c *controller) reconcilePolicy(ctx context.Context, name string) (reconcile.Result, error) {
	p := &v1alpha1.TeardownPolicy{}
	if err := c.cached.Get(ctx, client.ObjectKey{Name: name}, p); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	// Another shard's policy may name a Secret that only that shard can read.
	if !policy.Reaches(p, c.Shard) {
		return reconcile.Result{}, nil
	}
	now := c.kube.Now()
	acts, err := c.gate.acts(ctx, now)
	if err != nil {
		return reconcile.Result{}, err
	}
	usage, ready, before := policy.Use(p, acts, now), c.readiness(ctx, p), p.Status.DeepCopy()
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
		if err := c.cached.Status().Update(ctx, p); apierrors.IsConflict(err) {
			return reconcile.Result{RequeueAfter: untilSynced}, nil
		} else if err != nil {
			return reconcile.Result{}, client.IgnoreNotFound(err)
		}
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

func (c *controller) readiness(ctx context.Context, p *v1alpha1.TeardownPolicy) metav1.Condition {
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse}
	if err := policy.Validate(p); err != nil {
		ready.Reason, ready.Message = "InvalidSelector", record.Clip(err.Error(), longestMessage)
		return ready
	}
	var faults []error
	identities := policy.Identities(p.Spec)
	for _, provider := range slices.Sorted(maps.Keys(identities)) {
		_, err := c.clouds.login(provider, identities[provider]).load(ctx)
		faults = append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		ready.Reason, ready.Message = reasonNoCredentials, record.Clip(err.Error(), longestMessage)
		return ready
	}
	ready.Status, ready.Reason = metav1.ConditionTrue, "Valid"
	return ready
}
