package record

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Began is when the deletion began, or failing that when it was first heard of.
func Began(r *Record) time.Time {
	switch s := r.Status; {
	case s.DeletingSince != nil:
		return s.DeletingSince.Time
	case s.FinishedAt != nil:
		return s.FinishedAt.Time
	case s.UpdatedAt != nil:
		return s.UpdatedAt.Time
	default:
		return time.Time{}
	}
}

// Clean reports whether the target is gone and nothing is, or may be, left.
func Clean(r *Record) bool {
	return meta.IsStatusConditionTrue(r.Status.Conditions, v1alpha1.ConditionClean)
}

// Leaks returns a record's open leaks, or with all set every resource that it names.
func Leaks(r *Record, all bool) []v1alpha1.Leak {
	type guard struct {
		uid       types.UID
		finalizer string
	}
	releases := map[guard]v1alpha1.RecordedRelease{}
	for _, release := range r.Status.Releases {
		releases[guard{release.Object.UID, release.Finalizer}] = release
	}
	var leaks []v1alpha1.Leak
	for _, resource := range r.Status.Resources {
		if !all && !resource.IsLeak() {
			continue
		}
		leak := v1alpha1.Leak{RecordedResource: resource, Target: r.Spec.Target, Record: r.Name, Since: r.Status.DeletingSince}
		if resource.Object != nil {
			if release, ok := releases[guard{resource.Object.UID, resource.Finalizer}]; ok {
				leak.Grounds, leak.Since = release.Grounds, &release.At
			}
		}
		leaks = append(leaks, leak)
	}
	return leaks
}

// summarize derives the count and the conditions that kubectl shows and waits on.
func summarize(r *Record) {
	s := &r.Status
	s.Leaks = 0
	for _, resource := range s.Resources {
		if resource.IsLeak() {
			s.Leaks++
		}
	}
	var now metav1.Time
	if s.UpdatedAt != nil {
		now = metav1.NewTime(s.UpdatedAt.Truncate(time.Second))
	}
	set := func(conditionType string, holds bool, reason, message string) {
		status := metav1.ConditionFalse
		if holds {
			status = metav1.ConditionTrue
		}
		SetCondition(r, metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message}, now)
	}

	gone := s.State == v1alpha1.StateGone
	if gone {
		s.Cause, s.Blockers = "", nil
	}
	set(v1alpha1.ConditionFinished, gone, string(s.State), "")
	if s.State == v1alpha1.StateStuck && len(s.Blockers) > 0 {
		set(v1alpha1.ConditionStuck, true, string(s.Cause), s.Blockers[0].Summary)
	} else {
		set(v1alpha1.ConditionStuck, false, string(s.State), "")
	}
	switch doubts := append(v1alpha1.GapMessages(OpenGaps(r)), s.Failures...); {
	case s.Leaks > 0:
		set(v1alpha1.ConditionClean, false, "Leaks", fmt.Sprintf("cloud resources that are, or may be, left: %d", s.Leaks))
	case !gone:
		set(v1alpha1.ConditionClean, false, "NotFinished", "")
	case len(doubts) > 0:
		set(v1alpha1.ConditionClean, false, "MayHaveLeaks", doubts[0])
	default:
		set(v1alpha1.ConditionClean, true, "NothingLeft", "")
	}
}
