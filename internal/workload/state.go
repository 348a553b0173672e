package workload

import (
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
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
	// Inventory holds every workload cluster resource seen so far. Those that went are Absent,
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

// News returns the log lines for what has changed between two states.
func News(before, after State) (lines []string) {
	was, is := operatorCondition(before.Conditions), operatorCondition(after.Conditions)
	if is != nil && (was == nil || was.Message != is.Message) {
		lines = append(lines, "workload cluster clean-up: "+is.Message)
	}
	if line := Describe(after.Conditions); line != Describe(before.Conditions) {
		lines = append(lines, line)
	}
	return lines
}

func operatorCondition(conditions []metav1.Condition) *metav1.Condition {
	return meta.FindStatusCondition(conditions, v1alpha1.ConditionCVOScaledDown)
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
	conditions = slices.Clone(conditions)
	meta.SetStatusCondition(&conditions, metav1.Condition{
		Type: conditionType, Status: lo.Ternary(met, metav1.ConditionTrue, metav1.ConditionFalse),
		Reason: reason, Message: humanize.Clip(message, maxMessage), LastTransitionTime: metav1.NewTime(at),
	})
	return conditions
}
