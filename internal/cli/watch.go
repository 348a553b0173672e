package cli

import (
	"context"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/render"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/synopsis"
	"github.com/teardown/teardown/internal/targeting"
)

// watch shows a report's targets until they are gone or the user stops it, and returns the last report.
func (a *app) watch(ctx context.Context, from *source, report *explain.Report, mode string) (*explain.Report, error) {
	progress := render.NewProgress(a.ErrOut, mode, render.StyleFor(a.ErrOut))
	defer progress.Close()

	for failing := false; len(report.Assessments) > 0; {
		from.Remember(report)
		var targets []v1alpha1.Ref
		for _, d := range report.Diagnosis.Deletions {
			targets = append(targets, d.Target)
			progress.Event(v1alpha1.Event{
				Time: report.Diagnosis.ObservedAt, Type: v1alpha1.EventStatus, Target: d.Target,
				Message: synopsis.Awaited(d), Remaining: len(d.Tree), Deletion: &d,
			})
		}
		// Ages pass and Leases lapse without an event.
		select {
		case <-from.view.Changed():
			time.Sleep(200 * time.Millisecond)
		case <-time.After(5 * time.Second):
		case <-ctx.Done():
		}
		next, err := from.diagnose(ctx, remaining(targets))
		if ctx.Err() != nil {
			return report, nil
		}
		if apierrors.IsUnauthorized(err) {
			return nil, err
		}
		// An API server that restarts is no reason to stop watching.
		if err != nil {
			if !failing {
				progress.Event(v1alpha1.Event{Time: metav1.NewTime(from.Now()), Type: v1alpha1.EventWarning, Message: err.Error() + "; trying again"})
			}
			failing = true
			continue
		}
		report, failing = next, false
		for _, target := range targets {
			if !slices.ContainsFunc(report.Diagnosis.Deletions, func(d v1alpha1.Deletion) bool { return d.Target.UID == target.UID }) {
				progress.Event(v1alpha1.Event{Time: metav1.NewTime(from.Now()), Type: v1alpha1.EventDone, Target: target, Message: "gone"})
			}
		}
	}
	return report, nil
}

// remaining picks those of the targets that still exist.
func remaining(targets []v1alpha1.Ref) explain.Pick {
	return func(s *snapshot.Snapshot) (objects []*snapshot.Object, _ []v1alpha1.Blocker, _ error) {
		for _, target := range targets {
			o, presence := targeting.Find(s, target)
			if presence == snapshot.Unknown {
				return nil, nil, targeting.Unread(s, target)
			}
			if o != nil && o.UID == target.UID {
				objects = append(objects, o)
			}
		}
		return objects, nil, nil
	}
}
