package controller

import (
	"context"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	runtimecontroller "sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/record"
)

const (
	// untilSynced is the pause while the clusters are being listed.
	untilSynced = 200 * time.Millisecond
	// slowWorkers is for loops that wait on workload clusters and clouds. Dead ones must not use up the workers.
	slowWorkers = 64
	// A failed job or pass starts again after a pause that doubles between these.
	firstRestart, longestRestart = time.Second, 5 * time.Minute
)

// affected lists the keys that a change in a namespace bears on, or with "" a change anywhere.
type affected func(ctx context.Context, namespace string) []fleet.Key

// bearsOn reports whether a change in one namespace, or with "" anywhere, may bear on the clusters of another.
// A Cluster goes by the namespace of its HostedCluster, with which the name of its own begins.
func bearsOn(changed, namespace string) bool {
	return changed == "" || namespace == changed || strings.HasPrefix(namespace, changed+"-")
}

type keyQueue = workqueue.TypedRateLimitingInterface[fleet.Key]

// addLoop adds a reconcile loop that runs on the leader.
func addLoop[K comparable](m manager.Manager, name string, workers int, work reconcile.TypedFunc[K], on ...source.TypedSource[K]) error {
	loop := builder.TypedControllerManagedBy[K](m).Named(name).WithOptions(runtimecontroller.TypedOptions[K]{
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[K](firstRestart, longestRestart),
	})
	for _, s := range on {
		loop = loop.WatchesRawSource(s)
	}
	return loop.Complete(work)
}

// onStart hands over a loop's queue, with a context that lasts as long as the loop.
func onStart(start func(context.Context, keyQueue)) source.TypedSource[fleet.Key] {
	return source.TypedFunc[fleet.Key](func(ctx context.Context, queue keyQueue) error {
		start(ctx, queue)
		return nil
	})
}

func onRecords(m manager.Manager) source.TypedSource[fleet.Key] {
	return source.TypedKind(m.GetCache(), &record.Record{}, handler.TypedEnqueueRequestsFromMapFunc(
		func(_ context.Context, r *record.Record) []fleet.Key { return []fleet.Key{fleet.KeyOf(r.Spec.Target)} }))
}

func onPolicies(m manager.Manager, keys affected) source.TypedSource[fleet.Key] {
	// A flaw in the status comes and goes within one generation.
	return onPolicyUpdate(m, keys, func(was, is *v1alpha1.TeardownPolicy) bool {
		return was.Generation != is.Generation || flawOf(was) != flawOf(is)
	})
}

// onRoom is for a place in a budget that is given back before its time.
func onRoom(m manager.Manager, keys affected) source.TypedSource[fleet.Key] {
	places := func(p *v1alpha1.TeardownPolicy) int { return len(policy.Unexpired(p.Status.Reservations, time.Now())) }
	return onPolicyUpdate(m, keys, func(was, is *v1alpha1.TeardownPolicy) bool { return places(is) < places(was) })
}

// onPolicyUpdate queues every key when a policy comes, goes, or has an update that matters.
func onPolicyUpdate(m manager.Manager, keys affected, matters func(was, is *v1alpha1.TeardownPolicy) bool) source.TypedSource[fleet.Key] {
	return source.TypedKind(m.GetCache(), &v1alpha1.TeardownPolicy{}, handler.TypedEnqueueRequestsFromMapFunc(
		func(ctx context.Context, _ *v1alpha1.TeardownPolicy) []fleet.Key { return keys(ctx, "") }),
		predicate.TypedFuncs[*v1alpha1.TeardownPolicy]{UpdateFunc: func(e event.TypedUpdateEvent[*v1alpha1.TeardownPolicy]) bool {
			return matters(e.ObjectOld, e.ObjectNew)
		}})
}

func onNamespaces(m manager.Manager, keys affected) source.TypedSource[fleet.Key] {
	return source.TypedKind(m.GetCache(), metadataOf(namespaceKind), handler.TypedEnqueueRequestsFromMapFunc(
		func(ctx context.Context, o *metav1.PartialObjectMetadata) []fleet.Key { return keys(ctx, o.Name) }),
		predicate.TypedLabelChangedPredicate[*metav1.PartialObjectMetadata]{},
		// Each loop begins by queueing all its clusters.
		predicate.TypedFuncs[*metav1.PartialObjectMetadata]{
			CreateFunc: func(e event.TypedCreateEvent[*metav1.PartialObjectMetadata]) bool { return !e.IsInInitialList },
		})
}
