package apply

import (
	"context"
	"net/http"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// DeleteMode says how an object is deleted.
type DeleteMode int

// AtOnce skips the grace period.
const (
	Gracefully DeleteMode = iota
	DryRun
	AtOnce
)

// orphaning are the kinds whose dependents stay unless a delete says otherwise.
var orphaning = []schema.GroupKind{{Group: "batch", Kind: "Job"}, {Kind: "ReplicationController"}}

func deleteOptions(o *snapshot.Object, mode DeleteMode) *metav1.DeleteOptions {
	options := metav1.NewPreconditionDeleteOptions(string(o.UID))
	// Naming a policy strips an orphan or foregroundDeletion finalizer, even one added since o was read.
	if slices.Contains(orphaning, o.Kind) && !o.Deleting() &&
		!o.HasFinalizer(metav1.FinalizerOrphanDependents) && !o.HasFinalizer(metav1.FinalizerDeleteDependents) {
		options.PropagationPolicy, options.Preconditions.ResourceVersion = new(metav1.DeletePropagationBackground), &o.ResourceVersion
	}
	switch mode {
	case DryRun:
		options.DryRun = []string{metav1.DryRunAll}
	case AtOnce:
		options.GracePeriodSeconds = new(int64(0))
	}
	return options
}

// Delete deletes the object that was judged, and never a namesake.
func (w Writer) Delete(ctx context.Context, o *snapshot.Object, mode DeleteMode) error {
	for try := 1; ; try++ {
		_, err := w.send(ctx, http.MethodDelete, o, "", deleteOptions(o, mode))
		if !apierrors.IsConflict(err) {
			return unlessGone(err, "delete", o)
		}
		// Either the name is another object's now, or the write lost a race.
		current, readErr := w.Reread(ctx, o)
		switch {
		case readErr != nil:
			return unlessGone(readErr, "delete", o)
		case current.Deleting() && mode != AtOnce:
			return nil
		case try == conflictTries:
			return unlessGone(err, "delete", o)
		}
		o = current
	}
}
