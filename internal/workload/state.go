package workload

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/humanize"
)

const (
	destroyedMessage = "All guest resources destroyed"
	skippedPrefix    = "Cleanup skipped: "
	// maxMessage keeps a cluster's text far below the schema's limit for a condition.
	maxMessage = 4096
)

// State is the part of a record that clean-up reads and writes.
type State struct {
	// Conditions may hold other types, which are passed through.
	Conditions []metav1.Condition
	Progress   *v1alpha1.CleanupProgress
	// Inventory holds every guest resource seen so far. Those that went are Absent,
	// and those that remain when clean-up is skipped or times out are Left.
	Inventory Inventory
}

// Final reports whether clean-up has ended: done, skipped or timed out.
func Final(conditions []metav1.Condition) bool {
	c := outcome(conditions)
	return c != nil && (c.Status == metav1.ConditionTrue ||
		c.Reason == v1alpha1.ReasonCleanupSkipped || c.Reason == v1alpha1.ReasonCleanupTimedOut)
}

// Describe is the log line for the state of clean-up, empty when there is none yet.
func Describe(conditions []metav1.Condition) string {
	switch c := outcome(conditions); {
	case c == nil:
		return ""
	case c.Status == metav1.ConditionTrue:
		return "workload cluster clean-up finished"
	case c.Reason == v1alpha1.ReasonCleanupSkipped:
		return "workload cluster clean-up was skipped: " + strings.TrimPrefix(c.Message, skippedPrefix)
	case c.Reason == v1alpha1.ReasonCleanupTimedOut:
		return "workload cluster clean-up timed out: " + c.Message
	default:
		return "workload cluster clean-up: " + c.Message
	}
}

// Skip ends clean-up that cannot be done, as when Connect fails. A final state stays as it is.
func Skip(s State, why string, now time.Time) State {
	if Final(s.Conditions) {
		return s
	}
	s.Conditions = withOutcome(s.Conditions, v1alpha1.ReasonCleanupSkipped, skippedPrefix+why+lastStatus(s.Conditions), now)
	s.Inventory = s.Inventory.Left("workload cluster clean-up was skipped")
	return s
}

// finish ends clean-up that has nothing more to wait for. It is done only if nothing that it spared is a leak.
func finish(s State, j Judgement, now time.Time) State {
	var reasons []string
	for _, it := range j.items {
		if it.leaks() {
			reasons = append(reasons, it.Name+" stays: "+it.verdict.Reason)
			for _, r := range it.resources {
				s.Inventory = s.Inventory.leave(r.ID, "workload cluster clean-up spared it: "+it.verdict.Reason)
			}
		}
	}
	reasons = append(reasons, j.Unread()...)
	if len(reasons) == 0 {
		s.Conditions = withOutcome(s.Conditions, v1alpha1.ReasonCloudResourcesDestroyed, destroyedMessage, now)
		return s
	}
	s.Conditions = withOutcome(s.Conditions, v1alpha1.ReasonCleanupSkipped, skippedPrefix+"in part, and the rest is done: "+humanize.Some(reasons, 3), now)
	s.Inventory = s.Inventory.Left("workload cluster clean-up was skipped")
	return s
}

// Deadline is when clean-up times out unless it makes progress first.
func Deadline(progress v1alpha1.CleanupProgress, timeout, limit time.Duration) time.Time {
	stalled, capped := progress.LastProgressAt.Add(timeout), progress.StartedAt.Add(limit)
	if capped.Before(stalled) {
		return capped
	}
	return stalled
}

// expire times clean-up out once its deadline has passed.
func expire(s State, timeout, limit time.Duration, now time.Time) State {
	if Final(s.Conditions) || now.Before(Deadline(*s.Progress, timeout, limit)) {
		return s
	}
	why := "the cap is " + short(limit)
	if idle := now.Sub(s.Progress.LastProgressAt.Time); idle >= timeout {
		why = "no progress for " + short(idle)
	}
	if c := meta.FindStatusCondition(s.Conditions, v1alpha1.ConditionCVOScaledDown); c != nil && c.Status != metav1.ConditionTrue {
		why += "; " + c.Message
	}
	message := fmt.Sprintf("Giving up on cloud resource deletion after %s: %s%s",
		short(now.Sub(s.Progress.StartedAt.Time)), why, lastStatus(s.Conditions))
	s.Conditions = withOutcome(s.Conditions, v1alpha1.ReasonCleanupTimedOut, message, now)
	s.Inventory = s.Inventory.Left("workload cluster clean-up timed out")
	return s
}

// advanced restarts the time-out.
func advanced(s State, now time.Time) State {
	progress := *s.Progress
	progress.LastProgressAt = metav1.NewTime(now)
	s.Progress = &progress
	return s
}

// counted takes only a new low for progress, so that objects which come and go do not hold the clock.
func counted(s State, remaining int, now time.Time) State {
	if remaining < s.Progress.Remaining {
		s = advanced(s, now)
		s.Progress.Remaining = remaining
	}
	return s
}

func outcome(conditions []metav1.Condition) *metav1.Condition {
	return meta.FindStatusCondition(conditions, v1alpha1.ConditionCloudResourcesDestroyed)
}

func lastStatus(conditions []metav1.Condition) string {
	if c := outcome(conditions); c != nil && c.Message != "" {
		return " (last status: " + c.Message + ")"
	}
	return ""
}

func withOutcome(conditions []metav1.Condition, reason, message string, at time.Time) []metav1.Condition {
	done := reason == v1alpha1.ReasonCloudResourcesDestroyed
	return with(conditions, v1alpha1.ConditionCloudResourcesDestroyed, done, reason, message, at)
}

// with returns a copy that has the condition set.
func with(conditions []metav1.Condition, conditionType string, met bool, reason, message string, at time.Time) []metav1.Condition {
	status := metav1.ConditionFalse
	if met {
		status = metav1.ConditionTrue
	}
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "…"
	}
	conditions = slices.Clone(conditions)
	meta.SetStatusCondition(&conditions, metav1.Condition{
		Type: conditionType, Status: status, Reason: reason, Message: message, LastTransitionTime: metav1.NewTime(at),
	})
	return conditions
}

// short writes 10m for 10m0s.
func short(d time.Duration) string {
	text := d.Round(time.Second).String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}
