package controller

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/snapshot"
)

var (
	namespaceKind  = snapshot.Namespace.WithVersion("v1")
	apiServiceKind = schema.GroupVersionKind{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"}
)

func metadataOf(kind schema.GroupVersionKind) *metav1.PartialObjectMetadata {
	o := &metav1.PartialObjectMetadata{}
	o.SetGroupVersionKind(kind)
	return o
}

func cacheOptions() cache.Options {
	whole, _ := labels.NewRequirement(store.PartLabel, selection.DoesNotExist, nil) // a constant that is valid
	return cache.Options{
		// A read of any other kind would start an informer, and hold that kind's content.
		ReaderFailOnMissingInformer: true,
		DefaultTransform:            shrink,
		ByObject:                    map[client.Object]cache.ByObject{&v1alpha1.TeardownRecord{}: {Label: labels.NewSelector().Add(*whole)}},
	}
}

// shrink keeps of a record only its head, and of built-in kinds only names and labels.
func shrink(in any) (any, error) {
	switch o := in.(type) {
	case *v1alpha1.TeardownRecord:
		s := &o.Status
		if o.ManagedFields = nil; o.Spec.Site != nil {
			o.Spec.Site = &v1alpha1.Site{InfraID: o.Spec.Site.InfraID}
		}
		s.Inventory, s.Releases, s.Resources, s.Blockers, s.Failures, s.Parts = nil, nil, nil, nil, nil, nil
		s.SetGaps(record.LastingGaps(o))
	case *v1alpha1.TeardownPolicy:
		o.ManagedFields = nil
		delete(o.Annotations, corev1.LastAppliedConfigAnnotation)
	case *metav1.PartialObjectMetadata:
		o.ManagedFields, o.Annotations, o.OwnerReferences = nil, nil, nil
	}
	return in, nil
}

// addCaches starts every watch on standbys too, so that a new leader knows the machines that went while the old one died.
func (c *controller) addCaches(ctx context.Context, m manager.Manager) error {
	for _, o := range []client.Object{&v1alpha1.TeardownRecord{}, &v1alpha1.TeardownPolicy{}, metadataOf(namespaceKind)} {
		if _, err := m.GetCache().GetInformer(ctx, o); err != nil {
			return err
		}
	}
	if err := c.markRecorded(ctx, m); err != nil {
		return err
	}
	d := &discoverer{c: c, changed: make(chan struct{}, 1)}
	for _, kind := range []schema.GroupVersionKind{snapshot.CRD.WithVersion("v1"), apiServiceKind} {
		informer, err := m.GetCache().GetInformer(ctx, metadataOf(kind))
		if err != nil {
			return err
		}
		if _, err := informer.AddEventHandler(d); err != nil {
			return err
		}
	}
	return m.Add(d)
}

// markRecorded keeps a record that has expired from being made again out of its cluster's tombstone.
func (c *controller) markRecorded(ctx context.Context, m manager.Manager) error {
	informer, err := m.GetCache().GetInformer(ctx, &record.Record{})
	if err != nil {
		return err
	}
	mark := func(o any) {
		if r, ok := o.(*record.Record); ok {
			c.fleet.MarkRecorded(fleet.KeyOf(r.Spec.Target))
		}
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: mark, UpdateFunc: func(_, o any) { mark(o) }})
	return err
}

// discoverer asks again what the server serves whenever a CRD or an APIService changes.
type discoverer struct {
	c       *controller
	changed chan struct{}
}

func (d *discoverer) OnAdd(_ any, initial bool) {
	if !initial {
		poke(d.changed)
	}
}

func (d *discoverer) OnUpdate(before, after any) {
	a, errA := meta.Accessor(before)
	b, errB := meta.Accessor(after)
	if errors.Join(errA, errB) != nil || a.GetResourceVersion() != b.GetResourceVersion() {
		poke(d.changed)
	}
}

func (d *discoverer) OnDelete(any) { poke(d.changed) }

var _ toolscache.ResourceEventHandler = (*discoverer)(nil)

// NeedLeaderElection implements manager.LeaderElectionRunnable.
func (d *discoverer) NeedLeaderElection() bool { return false }

// Start implements manager.Runnable.
func (d *discoverer) Start(ctx context.Context) error {
	// Discovery lags behind a CRD, the more so with several API servers.
	rechecks := []time.Duration{2 * time.Second, 20 * time.Second}
	var due []time.Duration
	for {
		if err := d.c.kube.Discover(ctx); err != nil && ctx.Err() == nil {
			d.c.Log.Error(err, "Could not discover the served kinds; trying again")
			due = rechecks[1:]
		}
		d.c.watcher.Follow(ctx)
		d.c.ready.Store(true)
		d.c.jobs.wakeAll()

		var recheck <-chan time.Time
		if len(due) > 0 {
			recheck, due = time.After(due[0]), due[1:]
		}
		select {
		case <-ctx.Done():
			return nil
		case <-recheck:
		case <-d.changed:
			// An operator installs its CRDs by the dozen.
			_ = clock.Sleep(ctx, 500*time.Millisecond)
			due = rechecks
		}
	}
}

func poke(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}
