package record

import (
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

func keyOfOverride(o v1alpha1.RecordedOverride) types.UID { return o.Object.UID }

// mergeOverride keeps the attempt that got through.
func mergeOverride(a, b v1alpha1.RecordedOverride) v1alpha1.RecordedOverride {
	return lo.Ternary(b.Deleted && !a.Deleted, b, a)
}

func (l *Ledger) findOverride(object v1alpha1.Ref) int {
	return slices.IndexFunc(l.record.Status.Overrides, func(o v1alpha1.RecordedOverride) bool { return o.Object.UID == object.UID })
}

// Override enters an override of the guard that is about to be set, and the refusal that it answers.
func (l *Ledger) Override(object v1alpha1.Ref, refusal, by string, now time.Time) {
	entry := v1alpha1.RecordedOverride{Object: object, Refusal: humanize.Clip(refusal, longestText), By: by, At: metav1.NewTime(now)}
	status := &l.record.Status
	if i := l.findOverride(object); i < 0 {
		status.Overrides = append(status.Overrides, entry)
	} else if !status.Overrides[i].Deleted {
		status.Overrides[i] = entry
	}
	l.unsaved = true
}

// Overridden notes that the delete which followed an override went through.
func (l *Ledger) Overridden(object v1alpha1.Ref) {
	if i := l.findOverride(object); i >= 0 {
		l.record.Status.Overrides[i].Deleted, l.unsaved = true, true
	}
}

// overridden lists the objects that were deleted in spite of the guard.
func overridden(r *Record) (objects []v1alpha1.Ref) {
	for _, override := range r.Status.Overrides {
		if override.Deleted {
			objects = append(objects, override.Object)
		}
	}
	return objects
}
