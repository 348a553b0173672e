package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// finalizeNamespace empties a namespace and only then releases it. It returns
// when to look again, or zero once it has been given up.
func (j *Job) finalizeNamespace(ctx context.Context, l *look, c change) (time.Time, error) {
	if at, ok := j.attempts.next(c.key(), j.request.Unattended != nil); !ok || at.After(l.Now) {
		return at, nil
	}
	if ok, retry := j.admitted(ctx, "empty and finalize "+c.object.String(), j.namespaceIntent(c.key(), c.object)); !ok {
		return lo.Latest(retry, l.Now.Add(reviewEvery/3)), nil
	}
	if err := j.save(ctx); err != nil {
		return time.Time{}, err
	}

	err := j.empty(ctx, c.object)
	if err == nil {
		broken := j.client.API().Broken
		for _, group := range slices.Sorted(maps.Keys(broken)) {
			j.ledger.Gap(v1alpha1.Gap{Kind: v1alpha1.GapUnread, Message: fmt.Sprintf("API group %s could not be listed in %s: %s", group, c.object, broken[group])})
		}
		if err := j.writeAhead(ctx, l, []change{c}); err != nil {
			return time.Time{}, err
		}
		if err = j.removeFinalizers(ctx, c.object, c.finalizers()); err == nil {
			err = j.setSpecFinalizers(ctx, c.object, func(have []string) []string {
				return slices.DeleteFunc(have, func(f string) bool { return slices.Contains(c.finalizers(), f) })
			})
		}
	}
	if ctx.Err() != nil {
		return time.Time{}, ctx.Err()
	}
	if errors.Is(err, errNotEmpty) {
		// What remains is deleting now, and the next look must see it.
		j.attempts.note(c.key(), nil, j.now())
		return l.Now, errors.Join(j.view.Refresh(ctx, 0), j.view.Resync(ctx))
	}
	if j.tried(c.key(), err); err != nil {
		j.warn("%v", err)
	} else {
		j.made([]change{c})
	}
	return l.Now, nil
}

// noteLeftNamespace tells of the control plane namespace of a HostedCluster that has gone.
func (j *Job) noteLeftNamespace(ctx context.Context) error {
	hosted := &snapshot.Object{Kind: upstream.HostedCluster, Namespace: j.target.Namespace, Name: j.target.Name}
	name, left := upstream.ControlPlaneNamespace(hosted), false
	_, err := j.view.Read(ctx, func(s *snapshot.Snapshot) {
		namespace, _ := s.Get(snapshot.Namespace, "", name)
		left = namespace != nil && waitgraph.Unrooted(s, j.engine.Catalog).IsControlPlaneOf(namespace, hosted)
	})
	if err == nil && left {
		j.plan.Notes = append(j.plan.Notes, fmt.Sprintf("Namespace %s still exists; see %s",
			name, j.request.Options.Commands.Teardown("explain", "namespace/"+name)))
	}
	return err
}

var errNotEmpty = errors.New("the namespace is not empty yet")

// empty deletes what is left in a namespace, and returns nil only after fresh lists of every kind show nothing.
func (j *Job) empty(ctx context.Context, judged *snapshot.Object) error {
	namespace := judged.Name
	if err := j.client.Discover(ctx); err != nil {
		return err
	}
	objects, err := j.contents(ctx, namespace)
	if err != nil {
		return err
	}
	// Lists go by name. What they found is the judged namespace's only if that has outlasted them.
	if _, err := j.reread(ctx, judged); errors.Is(err, errGone) {
		return errNotEmpty
	} else if err != nil || len(objects) == 0 {
		return unlessGone(err, "read", judged)
	}
	live := slices.DeleteFunc(objects, (*snapshot.Object).Deleting)
	errs := j.each(ctx, len(live), func(i int) error { return j.delete(ctx, live[i], deleteGracefully) })
	if failed := slices.IndexFunc(errs, func(err error) bool { return err != nil }); failed >= 0 {
		return fmt.Errorf("empty Namespace %s: %w", namespace, errs[failed])
	}
	if len(live) > 0 {
		j.say(v1alpha1.EventDeleted, "deleted %s left in Namespace %s", humanize.Count(len(live), "object"), namespace)
	}
	if objects, err = j.contents(ctx, namespace); err == nil && len(objects) > 0 {
		return errNotEmpty
	}
	return err
}

// contents lists every kind afresh. A served kind that cannot be listed is an error, never "empty".
func (j *Job) contents(ctx context.Context, namespace string) ([]*snapshot.Object, error) {
	var kinds []schema.GroupKind
	for kind, resource := range j.client.API().Resources {
		if resource.Namespaced {
			kinds = append(kinds, kind)
		}
	}
	var mu sync.Mutex
	var objects []*snapshot.Object
	errs := j.each(ctx, len(kinds), func(i int) error {
		listing, err := j.client.List(ctx, snapshot.Query{Kind: kinds[i], Namespace: namespace, MetadataOnly: true})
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
func (j *Job) setSpecFinalizers(ctx context.Context, namespace *snapshot.Object, edit func([]string) []string) error {
	const tries = 6
	for try := 1; ; try++ {
		err := j.putFinalize(ctx, namespace, edit)
		if !apierrors.IsConflict(err) || try == tries {
			return unlessGone(err, "finalize", namespace)
		}
	}
}

func (j *Job) putFinalize(ctx context.Context, judged *snapshot.Object, edit func([]string) []string) error {
	reply, err := j.send(ctx, http.MethodGet, judged, "", nil)
	if err != nil {
		return err
	}
	var namespace corev1.Namespace
	if err := json.Unmarshal([]byte(reply), &namespace); err != nil {
		return err
	}
	if namespace.UID != judged.UID {
		return errGone
	}
	var have []string
	for _, finalizer := range namespace.Spec.Finalizers {
		have = append(have, string(finalizer))
	}
	namespace.Spec.Finalizers = nil
	for _, finalizer := range edit(have) {
		namespace.Spec.Finalizers = append(namespace.Spec.Finalizers, corev1.FinalizerName(finalizer))
	}
	_, err = j.send(ctx, http.MethodPut, judged, "finalize", &namespace)
	return err
}

// repair gives stranded namespaces back to the namespace controller.
func (j *Job) repair(ctx context.Context, l *look) (time.Time, error) {
	for _, namespace := range l.Repairs() {
		key := attemptKey{v1alpha1.ActionRepairNamespace, namespace.UID}
		at, ok := j.attempts.next(key, j.request.Unattended != nil)
		if !ok || (!assess.Recreated(namespace) && !l.Options.Permit.Allows(key.action, key.uid)) {
			continue
		}
		if at.After(l.Now) {
			return at, nil
		}
		if ok, retry := j.admitted(ctx, "repair "+namespace.String(), j.namespaceIntent(key, namespace)); !ok {
			return lo.Latest(retry, l.Now.Add(reviewEvery/3)), nil
		}
		if err := j.save(ctx); err != nil {
			return time.Time{}, err
		}
		err := j.unstrand(ctx, namespace)
		if j.tried(key, err); err != nil {
			j.warn("%v", err)
		}
		return l.Now, errors.Join(j.view.Refresh(ctx, 0), j.view.Resync(ctx))
	}
	return time.Time{}, nil
}

func (j *Job) unstrand(ctx context.Context, namespace *snapshot.Object) error {
	// Watches of different kinds run apart, so a namespace can seem to have gone before its objects.
	objects, err := j.contents(ctx, namespace.Name)
	if err != nil || (len(objects) == 0 && !assess.Recreated(namespace)) {
		return err
	}
	switch {
	case namespace.Vanished:
		err = j.recreate(ctx, namespace)
	case !namespace.Deleting():
		err = j.delete(ctx, namespace, deleteGracefully)
	default:
		err = j.setSpecFinalizers(ctx, namespace, func(have []string) []string {
			if len(have) == 0 {
				return []string{string(corev1.FinalizerKubernetes)}
			}
			return have
		})
	}
	if err == nil {
		// Its content is only now being deleted, and deserves the time for that.
		j.lastRelease, j.progress.At = j.now(), j.now()
		j.say(v1alpha1.EventInfo, "repaired stranded %s; the namespace controller can empty it now", namespace)
	}
	return err
}

func (j *Job) recreate(ctx context.Context, vanished *snapshot.Object) error {
	reply, err := j.send(ctx, http.MethodPost, vanished, "", &corev1.Namespace{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: vanished.Name, Annotations: map[string]string{assess.RecreatedAnnotation: "true"}},
	})
	if err != nil {
		return fmt.Errorf("recreate %s: %w", vanished, err)
	}
	namespace, err := snapshot.Decode(reply, snapshot.Namespace.WithVersion("v1"))
	if err != nil {
		return fmt.Errorf("recreate %s: %w", vanished, err)
	}
	return j.delete(ctx, namespace, deleteGracefully)
}
