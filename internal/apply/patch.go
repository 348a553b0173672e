package apply

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/internal/snapshot"
)

type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

// patch applies what edit makes of the object, guarded by its UID. When a guard
// fails it reads the object and asks again; no operations means nothing to do.
func (w Writer) patch(ctx context.Context, o *snapshot.Object, edit func(*snapshot.Object) []operation) error {
	for try := 1; ; try++ {
		operations := edit(o)
		if len(operations) == 0 {
			return nil
		}
		_, err := w.send(ctx, http.MethodPatch, o, "", slices.Insert(operations, 0, operation{"test", "/metadata/uid", o.UID}))
		// A failed test is a 422 like any other, so only a new reading tells them apart.
		if (!apierrors.IsInvalid(err) && !apierrors.IsConflict(err)) || try == conflictTries {
			return err
		}
		current, readErr := w.Reread(ctx, o)
		if readErr != nil {
			return readErr
		}
		if current.ResourceVersion == o.ResourceVersion && apierrors.IsInvalid(err) {
			return err
		}
		o = current
	}
}

// RemoveFinalizers removes just the named finalizers, wherever in the list they have moved to.
func (w Writer) RemoveFinalizers(ctx context.Context, o *snapshot.Object, finalizers []string) error {
	err := w.patch(ctx, o, func(current *snapshot.Object) (operations []operation) {
		for i, finalizer := range slices.Backward(current.Finalizers) {
			if slices.Contains(finalizers, finalizer) {
				path := "/metadata/finalizers/" + strconv.Itoa(i)
				operations = append(operations, operation{"test", path, finalizer}, operation{Op: "remove", Path: path})
			}
		}
		return operations
	})
	return unlessGone(err, "release", o)
}

// TurnedDown reports whether a release that failed has certainly changed nothing. That takes an answer from the server
// that is no time-out, and finalizers that are still there: a webhook that is down is an internal error like any other.
func (w Writer) TurnedDown(ctx context.Context, err error, o *snapshot.Object, finalizers []string) bool {
	var status apierrors.APIStatus
	if !errors.As(err, &status) || status.Status().Code > http.StatusInternalServerError || apierrors.IsServerTimeout(err) {
		return false
	}
	current, err := w.Reread(ctx, o)
	return err == nil && lo.Every(current.Finalizers, finalizers)
}

// unchanged guards a write that replaces a whole list or map.
func unchanged(o *snapshot.Object) operation {
	return operation{"test", "/metadata/resourceVersion", o.ResourceVersion}
}

// AddFinalizer adds a finalizer, unless the object has it or is being deleted.
func (w Writer) AddFinalizer(ctx context.Context, o *snapshot.Object, finalizer string) error {
	err := w.patch(ctx, o, func(current *snapshot.Object) []operation {
		if current.Deleting() || current.HasFinalizer(finalizer) {
			return nil
		}
		return []operation{unchanged(current), {"add", "/metadata/finalizers", append(slices.Clone(current.Finalizers), finalizer)}}
	})
	return unlessGone(err, "hold", o)
}

// Annotate is AnnotateTogether for one annotation.
func (w Writer) Annotate(ctx context.Context, o *snapshot.Object, key string, edit func(current *snapshot.Object) *string) error {
	return w.AnnotateTogether(ctx, o, func(current *snapshot.Object) map[string]*string { return map[string]*string{key: edit(current)} })
}

// AnnotateTogether merges what edit returns into the annotations, in one write. A nil value
// removes one. edit is called again if the object has changed meanwhile.
func (w Writer) AnnotateTogether(ctx context.Context, o *snapshot.Object, edit func(current *snapshot.Object) map[string]*string) error {
	err := w.patch(ctx, o, func(current *snapshot.Object) []operation {
		operations := mergeAnnotations(current, edit(current))
		if len(operations) == 0 {
			return nil
		}
		return slices.Insert(operations, 0, unchanged(current))
	})
	return unlessGone(err, "annotate", o)
}

// Scale sets a Deployment's size, and in the same write merges annotations into it. A nil value removes one.
func (w Writer) Scale(ctx context.Context, deployment *snapshot.Object, replicas int, annotations map[string]*string) error {
	err := w.patch(ctx, deployment, func(current *snapshot.Object) []operation {
		return append([]operation{unchanged(current), {"add", "/spec/replicas", replicas}}, mergeAnnotations(current, annotations)...)
	})
	return unlessGone(err, "scale", deployment)
}

// mergeAnnotations writes key by key, because an Object does not hold kubectl's last-applied annotation.
func mergeAnnotations(current *snapshot.Object, changes map[string]*string) (operations []operation) {
	for key, value := range changes {
		path := "/metadata/annotations/" + strings.ReplaceAll(key, "/", "~1")
		switch was, present := current.Annotations[key]; {
		case value == nil && present:
			operations = append(operations, operation{Op: "remove", Path: path})
		case value != nil && (!present || was != *value):
			operations = append(operations, operation{"add", path, *value})
		}
	}
	if len(operations) > 0 && current.Annotations == nil {
		return slices.Insert(operations, 0, operation{"add", "/metadata/annotations", map[string]string{}})
	}
	return operations
}
