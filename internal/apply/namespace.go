package apply

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/teardown/teardown/internal/snapshot"
)

// ErrNotEmpty means that a namespace still holds objects, which are being deleted.
var ErrNotEmpty = errors.New("the namespace is not empty yet")

// Emptied is what the deletes in a namespace came to.
type Emptied struct {
	Deleted int
	Failed  map[*snapshot.Object]error
}

// Empty deletes what is left in a namespace. It returns no error only after fresh lists of every kind show nothing.
func (w Writer) Empty(ctx context.Context, judged *snapshot.Object) (Emptied, error) {
	emptied := Emptied{Failed: map[*snapshot.Object]error{}}
	if err := w.Client.Discover(ctx); err != nil {
		return emptied, err
	}
	objects, err := w.Contents(ctx, judged.Name)
	if err != nil {
		return emptied, err
	}
	// Lists go by name. What they found is the judged namespace's only if that has outlasted them.
	_, err = w.Reread(ctx, judged)
	if errors.Is(err, ErrGone) {
		return emptied, ErrNotEmpty
	}
	if err != nil || len(objects) == 0 {
		return emptied, unlessGone(err, "read", judged)
	}
	live := slices.DeleteFunc(objects, (*snapshot.Object).Deleting)
	errs := w.Each(ctx, len(live), func(i int) error { return w.Delete(ctx, live[i], Gracefully) })
	for i, err := range errs {
		if err == nil {
			emptied.Deleted++
		} else {
			emptied.Failed[live[i]] = err
		}
	}
	if err := cmp.Or(errs...); err != nil {
		return emptied, fmt.Errorf("empty %s: %w", judged, err)
	}
	objects, err = w.Contents(ctx, judged.Name)
	if err == nil && len(objects) > 0 {
		err = ErrNotEmpty
	}
	return emptied, err
}

// Finalize releases finalizers of a namespace, from its metadata and its spec. The caller has seen Empty succeed.
func (w Writer) Finalize(ctx context.Context, namespace *snapshot.Object, finalizers []string) error {
	if err := w.RemoveFinalizers(ctx, namespace, finalizers); err != nil {
		return err
	}
	return w.setSpecFinalizers(ctx, namespace, func(spec *corev1.NamespaceSpec) {
		spec.Finalizers = slices.DeleteFunc(spec.Finalizers, func(f corev1.FinalizerName) bool { return slices.Contains(finalizers, string(f)) })
	})
}

// Unfinalize gives a terminating namespace Kubernetes' finalizer back, so that the namespace controller empties it.
func (w Writer) Unfinalize(ctx context.Context, namespace *snapshot.Object) error {
	return w.setSpecFinalizers(ctx, namespace, func(spec *corev1.NamespaceSpec) {
		if len(spec.Finalizers) == 0 {
			spec.Finalizers = []corev1.FinalizerName{corev1.FinalizerKubernetes}
		}
	})
}

// Contents lists every kind afresh. A served kind that cannot be listed is an error, never "empty".
func (w Writer) Contents(ctx context.Context, namespace string) ([]*snapshot.Object, error) {
	kinds := w.Client.API().NamespacedKinds()
	objects := make([][]*snapshot.Object, len(kinds))
	errs := w.Each(ctx, len(kinds), func(i int) error {
		listing, err := w.Client.List(ctx, snapshot.Query{Kind: kinds[i], Namespace: namespace, MetadataOnly: true})
		objects[i] = listing.Objects
		return err
	})
	if failed := slices.IndexFunc(errs, func(err error) bool { return err != nil }); failed >= 0 {
		return nil, fmt.Errorf("cannot tell that Namespace %s is empty: list %s: %w", namespace, kinds[failed], errs[failed])
	}
	return slices.Concat(objects...), nil
}

// setSpecFinalizers writes through /finalize, guarded by UID and resourceVersion.
func (w Writer) setSpecFinalizers(ctx context.Context, judged *snapshot.Object, edit func(*corev1.NamespaceSpec)) error {
	err := retry.RetryOnConflict(wait.Backoff{Steps: conflictTries}, func() error {
		reply, err := w.send(ctx, http.MethodGet, judged, "", nil)
		if err != nil {
			return err
		}
		var namespace corev1.Namespace
		if err := json.Unmarshal([]byte(reply), &namespace); err != nil {
			return err
		}
		if namespace.UID != judged.UID {
			return ErrGone
		}
		edit(&namespace.Spec)
		_, err = w.send(ctx, http.MethodPut, judged, "finalize", &namespace)
		return err
	})
	return unlessGone(err, "finalize", judged)
}

// Recreate makes a namespace that has vanished again, with the given annotations, and deletes it.
func (w Writer) Recreate(ctx context.Context, vanished *snapshot.Object, annotations map[string]string) error {
	reply, err := w.send(ctx, http.MethodPost, vanished, "", &corev1.Namespace{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: vanished.Name, Annotations: annotations},
	})
	if err != nil {
		return fmt.Errorf("recreate %s: %w", vanished, err)
	}
	namespace, err := snapshot.Decode(reply, snapshot.Namespace.WithVersion("v1"))
	if err != nil {
		return fmt.Errorf("recreate %s: %w", vanished, err)
	}
	return w.Delete(ctx, namespace, Gracefully)
}
