package apply

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

// ErrNotEmpty means that a namespace still holds objects, which are being deleted.
var ErrNotEmpty = errors.New("the namespace is not empty yet")

// Empty deletes what is left in a namespace, and returns how many objects that was.
// It returns no error only after fresh lists of every kind show nothing.
func (w Writer) Empty(ctx context.Context, judged *snapshot.Object) (deleted int, err error) {
	if err := w.Client.Discover(ctx); err != nil {
		return 0, err
	}
	objects, err := w.Contents(ctx, judged.Name)
	if err != nil {
		return 0, err
	}
	// Lists go by name. What they found is the judged namespace's only if that has outlasted them.
	_, err = w.Reread(ctx, judged)
	if errors.Is(err, ErrGone) {
		return 0, ErrNotEmpty
	}
	if err != nil || len(objects) == 0 {
		return 0, unlessGone(err, "read", judged)
	}
	live := slices.DeleteFunc(objects, (*snapshot.Object).Deleting)
	errs := w.Each(ctx, len(live), func(i int) error { return w.Delete(ctx, live[i], Gracefully) })
	if err := cmp.Or(errs...); err != nil {
		return 0, fmt.Errorf("empty %s: %w", judged, err)
	}
	objects, err = w.Contents(ctx, judged.Name)
	if err == nil && len(objects) > 0 {
		err = ErrNotEmpty
	}
	return len(live), err
}

// Finalize releases finalizers of a namespace, from its metadata and its spec. The caller has seen Empty succeed.
func (w Writer) Finalize(ctx context.Context, namespace *snapshot.Object, finalizers []string) error {
	if err := w.RemoveFinalizers(ctx, namespace, finalizers); err != nil {
		return err
	}
	return w.setSpecFinalizers(ctx, namespace, func(have []string) []string {
		return slices.DeleteFunc(have, func(f string) bool { return slices.Contains(finalizers, f) })
	})
}

// Unfinalize gives a terminating namespace Kubernetes' finalizer back, so that the namespace controller empties it.
func (w Writer) Unfinalize(ctx context.Context, namespace *snapshot.Object) error {
	return w.setSpecFinalizers(ctx, namespace, func(have []string) []string {
		if len(have) == 0 {
			return []string{string(corev1.FinalizerKubernetes)}
		}
		return have
	})
}

// Contents lists every kind afresh. A served kind that cannot be listed is an error, never "empty".
func (w Writer) Contents(ctx context.Context, namespace string) ([]*snapshot.Object, error) {
	var kinds []schema.GroupKind
	for kind, resource := range w.Client.API().Resources {
		if resource.Namespaced {
			kinds = append(kinds, kind)
		}
	}
	var mu sync.Mutex
	var objects []*snapshot.Object
	errs := w.Each(ctx, len(kinds), func(i int) error {
		listing, err := w.Client.List(ctx, snapshot.Query{Kind: kinds[i], Namespace: namespace, MetadataOnly: true})
		mu.Lock()
		defer mu.Unlock()
		objects = append(objects, listing.Objects...)
		return err
	})
	if failed := slices.IndexFunc(errs, func(err error) bool { return err != nil }); failed >= 0 {
		return nil, fmt.Errorf("cannot tell that Namespace %s is empty: list %s: %w", namespace, kinds[failed], errs[failed])
	}
	return objects, nil
}

// setSpecFinalizers writes through /finalize, guarded by UID and resourceVersion.
func (w Writer) setSpecFinalizers(ctx context.Context, namespace *snapshot.Object, edit func([]string) []string) error {
	for try := 1; ; try++ {
		err := w.putFinalize(ctx, namespace, edit)
		if !apierrors.IsConflict(err) || try == conflictTries {
			return unlessGone(err, "finalize", namespace)
		}
	}
}

func (w Writer) putFinalize(ctx context.Context, judged *snapshot.Object, edit func([]string) []string) error {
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
	var have []string
	for _, finalizer := range namespace.Spec.Finalizers {
		have = append(have, string(finalizer))
	}
	namespace.Spec.Finalizers = nil
	for _, finalizer := range edit(have) {
		namespace.Spec.Finalizers = append(namespace.Spec.Finalizers, corev1.FinalizerName(finalizer))
	}
	_, err = w.send(ctx, http.MethodPut, judged, "finalize", &namespace)
	return err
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
