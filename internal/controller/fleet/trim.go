package fleet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// trim returns what is worth holding of an object. was is its previous state, or nil.
func trim(o, was *snapshot.Object) *snapshot.Object {
	switch {
	case upstream.IsCluster(o.Kind):
		return trimCluster(o)
	case o.Kind == upstream.Machine:
		// Of a Machine only its going matters.
		return nil
	default:
		return trimMachine(o, was)
	}
}

func trimCluster(o *snapshot.Object) *snapshot.Object {
	// A pause is kept because a cluster that went while paused may have moved.
	o = o.WithBody(`{"spec":` + cmp.Or(o.Field("spec.{infraID,paused,pausedUntil}").Raw, "{}") + "}")
	o.Finalizers, o.Managers, o.Owners = nil, nil, nil
	o.Annotations = only(o.Annotations, func(key string) bool {
		return key == v1alpha1.OptOutAnnotation || key == v1alpha1.ProtectAnnotation || key == upstream.HostedClusterAnnotation ||
			key == upstream.PausedAnnotation || key == upstream.MovedAnnotation
	})
	return o
}

// trimMachine drops what is known to be large and to name no cloud resource. It
// cannot keep a list of fields instead, since a user's rules may read any.
func trimMachine(o, was *snapshot.Object) *snapshot.Object {
	status := []string{"addresses", "deprecated", "v1beta2"}
	if !o.Deleting() {
		status = append(status, "conditions")
	}
	body := `{"spec":` + without(o.Field("spec"), "sshPublicKey", "image") + `,"status":` + without(o.Field("status"), status...) + "}"
	if was != nil && upstream.FailedToDelete(was) && !upstream.FailedToDelete(o) {
		// The condition flaps, and a machine that ever failed to delete may have been orphaned.
		body = was.Body()
	}
	o = o.WithBody(body)
	o.Annotations = only(o.Annotations, upstream.IsOwnKey)
	if was != nil && o.Deleting() && len(o.Finalizers) < len(was.Finalizers) {
		// A finalizer says what it guarded only while it is there.
		o.Finalizers = was.Finalizers
	}
	return o
}

func without(object gjson.Result, keys ...string) string {
	var kept []string
	if object.IsObject() {
		for key, value := range object.ForEach {
			if !slices.Contains(keys, key.Str) {
				kept = append(kept, key.Raw+":"+value.Raw)
			}
		}
	}
	return "{" + strings.Join(kept, ",") + "}"
}

// only returns m itself if it can, since siblings share theirs.
func only(m map[string]string, keep func(key string) bool) map[string]string {
	switch kept := lo.PickBy(m, func(key, _ string) bool { return keep(key) }); len(kept) {
	case 0:
		return nil
	case len(m):
		return m
	default:
		return kept
	}
}
