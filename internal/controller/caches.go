package controller

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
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
		o.ManagedFields = nil
		// What is kept of the site shows which records bear the same tags, and so share their wishes to keep.
		if site := o.Spec.Site; site != nil {
			o.Spec.Site = &v1alpha1.Site{Provider: site.Provider, Hosted: site.Hosted, InfraID: site.InfraID, Account: site.Account}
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
func addCaches(ctx context.Context, informers cache.Informers, clusters *fleet.Fleet, kindsChanged func(), log logr.Logger) error {
	// The mark keeps a record that has expired from being made again out of its cluster's last known state.
	markRecorded := func(o any) {
		if r, ok := o.(*record.Record); ok {
			clusters.MarkRecorded(fleet.KeyOf(r.Spec.Target))
		}
	}
	changed := func(before, after any) {
		markRecorded(after)
		if flaw := flawOf(after); flaw != "" && flaw != flawOf(before) {
			log.Error(errors.New(flaw), "Passing over an object that is not understood")
		}
	}
	onOurs := toolscache.ResourceEventHandlerFuncs{AddFunc: func(o any) { changed(nil, o) }, UpdateFunc: changed}
	onKind := toolscache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(_ any, initial bool) {
			if !initial {
				kindsChanged()
			}
		},
		UpdateFunc: func(_, _ any) { kindsChanged() },
		DeleteFunc: func(any) { kindsChanged() },
	}
	for o, handler := range map[client.Object]toolscache.ResourceEventHandler{
		&record.Record{}: onOurs, &v1alpha1.TeardownPolicy{}: onOurs, metadataOf(namespaceKind): nil,
		metadataOf(snapshot.CRD.WithVersion("v1")): onKind, metadataOf(apiServiceKind): onKind,
	} {
		informer, err := informers.GetInformer(ctx, o)
		if err == nil && handler != nil {
			// A resync would repeat what has not changed, and cost a discovery.
			_, err = informer.AddEventHandlerWithResyncPeriod(handler, 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// flawOf describes what is wrong with a record or a policy, or returns nothing.
func flawOf(object any) string {
	switch o := object.(type) {
	case *record.Record:
		if o.Flaw != nil {
			return o.Flaw.Err().Error()
		}
	case *v1alpha1.TeardownPolicy:
		if o.Flaw != nil {
			return fmt.Sprintf("%s allows nothing: %v", o.Flaw.Where, policy.Validate(o))
		}
	}
	return ""
}
