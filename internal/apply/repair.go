package apply

import (
	"context"
	"errors"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// ErrChanged means that an object is no longer as it was judged, so nothing was written.
var ErrChanged = errors.New("the object has changed")

// Repair makes a repair if the object still has the value that was judged. It never tries again on a newer object.
func (w Writer) Repair(ctx context.Context, o *snapshot.Object, repair v1alpha1.Repair) error {
	_, err := w.send(ctx, http.MethodPatch, o, "", append([]operation{{"test", "/metadata/uid", o.UID}}, repairing(o, repair)...))
	if apierrors.IsInvalid(err) || apierrors.IsConflict(err) {
		// A failed test is a 422 like any other, so only a new reading tells them apart.
		current, readErr := w.Reread(ctx, o)
		if errors.Is(readErr, ErrGone) || readErr == nil && current.ResourceVersion != o.ResourceVersion {
			return ErrChanged
		}
	}
	if errors.Is(err, ErrGone) {
		return ErrChanged
	}
	return err
}

// repairing lifts a pause only from an object that is wholly unchanged, since a move may just have marked it.
func repairing(o *snapshot.Object, repair v1alpha1.Repair) []operation {
	annotation := "/metadata/annotations/" + strings.ReplaceAll(repair.Key, "/", "~1")
	switch {
	case repair.Action == v1alpha1.RepairStart:
		return []operation{{"test", "/spec/replicas", 0}, {"replace", "/spec/replicas", 1}}
	case repair.Action == v1alpha1.RepairGracePeriod && repair.Value == "":
		return []operation{{"test", annotation, o.Annotations[repair.Key]}, {Op: "remove", Path: annotation}}
	case repair.Action == v1alpha1.RepairGracePeriod:
		return []operation{{"test", annotation, o.Annotations[repair.Key]}, {"replace", annotation, repair.Value}}
	case repair.Key != "":
		return []operation{unchanged(o), {Op: "remove", Path: annotation}}
	default:
		return []operation{unchanged(o), {"replace", "/spec/paused", false}}
	}
}
