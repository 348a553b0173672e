package workload

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// willSkip begins the message that keeps the cause of a silent skip, because the
// evidence for it goes with the HostedControlPlane.
const willSkip = "HyperShift is set to skip clean-up: "

// HyperShiftCanClean reports whether HyperShift would clean the workload cluster if asked, and otherwise why not.
func HyperShiftCanClean(s *snapshot.Snapshot, hosted *snapshot.Object) (can bool, why string) {
	namespace := upstream.ControlPlaneNamespace(hosted)
	controlPlane, presence := s.Get(upstream.HostedControlPlane, namespace, hosted.Name)
	const operator, worker = upstream.ControlPlaneOperator, upstream.ConfigOperator
	cpo, cpoPresence := s.Get(snapshot.Deployment, namespace, operator)
	hcco, _ := s.Get(snapshot.Deployment, namespace, worker)
	available := func(o *snapshot.Object) bool {
		return o != nil && s.Whole(o).Field("status.availableReplicas").Int() > 0
	}
	switch {
	case presence == snapshot.Absent:
		return false, "there is no HostedControlPlane"
	case presence == snapshot.Unknown:
		return false, "the HostedControlPlane could not be read"
	case cpoPresence == snapshot.Unknown:
		return false, operator + " could not be read"
	case !available(cpo):
		return false, operator + " is not running"
	case hcco != nil && !available(hcco):
		return false, worker + " is not running"
	}
	why = cmp.Or(unprovenCredentials(s.Whole(controlPlane)), invalidCredentials(s.Whole(hosted)))
	return why == "", why
}

// HyperShiftHasEnded reports whether HyperShift was asked to clean and is through with it, for better or worse.
func HyperShiftHasEnded(s *snapshot.Snapshot, hosted *snapshot.Object) bool {
	controlPlane, presence := s.Get(upstream.HostedControlPlane, upstream.ControlPlaneNamespace(hosted), hosted.Name)
	return upstream.CleanupRequested(hosted) && presence != snapshot.Unknown &&
		Final(Follow(s.Whole(hosted), controlPlane, nil, hosted.Deleted))
}

// unprovenCredentials is the control-plane-operator's own test, for which Unknown is enough.
func unprovenCredentials(controlPlane *snapshot.Object) string {
	platform, conditions := identityConditions(controlPlane)
	if len(conditions) == 0 {
		return ""
	}
	if c := controlPlane.Condition(conditions[0]); c.Type != "" && !c.True() {
		return fmt.Sprintf("its %s credentials are not valid (%s=%s)", platform, c.Type, c.Status)
	}
	return ""
}

func invalidCredentials(hosted *snapshot.Object) string {
	platform, conditions := identityConditions(hosted)
	for _, name := range conditions {
		if hosted.Condition(name).False() {
			return fmt.Sprintf("its %s credentials are not valid (%s=False)", platform, name)
		}
	}
	return ""
}

// identityConditions returns the conditions by which HyperShift judges credentials on an object's platform.
func identityConditions(o *snapshot.Object) (platform string, conditions []string) {
	if o == nil {
		return "", nil
	}
	platform = o.Text("spec.platform.type")
	return platform, cloud.TraitsOf(platform).HostedIdentity
}

// Follow returns the previous conditions, updated with what HyperShift says of its
// own clean-up. A nil controlPlane means that it is known to be gone, not that it is
// unread; hosted is nil once that is gone too. A final outcome is never changed.
func Follow(hosted, controlPlane *snapshot.Object, previous []metav1.Condition, now time.Time) []metav1.Condition {
	if Final(previous) || hosted != nil && !hosted.Deleting() {
		return previous
	}
	if controlPlane != nil {
		return followLive(hosted, controlPlane, previous, now)
	}
	if hosted != nil {
		// The HostedCluster holds a copy, which may be older than ours.
		c := outcome(previous)
		if copied, ok := copyOutcome(previous, hosted, now); ok && (Final(copied) || c == nil || strings.HasPrefix(c.Message, willSkip)) {
			previous = copied
		}
	}
	if Final(previous) {
		return previous
	}
	return silentEnd(hosted, previous, now)
}

func followLive(hosted, controlPlane *snapshot.Object, conditions []metav1.Condition, now time.Time) []metav1.Condition {
	if c := controlPlane.Condition(v1alpha1.ConditionCVOScaledDown); c.True() {
		conditions = with(conditions, c.Type, true, v1alpha1.ConditionCVOScaledDown, c.Message, cmp.Or(c.Changed, now))
	}
	if copied, ok := copyOutcome(conditions, controlPlane, now); ok {
		return copied
	}
	why := unprovenCredentials(controlPlane)
	if !upstream.CleanupRequested(hosted) && !upstream.CleanupRequested(controlPlane) {
		why = notRequested
	}
	if why != "" {
		return withOutcome(conditions, v1alpha1.ReasonRemainingCloudResources, willSkip+why, now)
	}
	if c := outcome(conditions); c != nil && strings.HasPrefix(c.Message, willSkip) {
		conditions = slices.Clone(conditions)
		meta.RemoveStatusCondition(&conditions, v1alpha1.ConditionCloudResourcesDestroyed)
	}
	return conditions
}

const notRequested = "the annotation " + upstream.CleanupAnnotation + " is not set"

func copyOutcome(conditions []metav1.Condition, from *snapshot.Object, now time.Time) ([]metav1.Condition, bool) {
	c := from.Condition(v1alpha1.ConditionCloudResourcesDestroyed)
	var reason string
	switch {
	case c.Reason == v1alpha1.ReasonCleanupSkipped, c.Reason == v1alpha1.ReasonCleanupTimedOut:
		reason = c.Reason
	case c.True():
		reason = v1alpha1.ReasonCloudResourcesDestroyed
	case c.False():
		// That includes ErrorOccurred, after which HyperShift tries again.
		reason = v1alpha1.ReasonRemainingCloudResources
	default:
		return conditions, false
	}
	return withOutcome(conditions, reason, c.Message, cmp.Or(c.Changed, now)), true
}

// silentEnd accounts for a HostedControlPlane that went without a final word.
func silentEnd(hosted *snapshot.Object, conditions []metav1.Condition, now time.Time) []metav1.Condition {
	skipped := func(why string) []metav1.Condition {
		return withOutcome(conditions, v1alpha1.ReasonCleanupSkipped, skippedPrefix+why, now)
	}
	began := outcome(conditions)
	if began != nil {
		if why, ok := strings.CutPrefix(began.Message, willSkip); ok {
			return skipped("HyperShift did not try, because " + why)
		}
	}
	if meta.IsStatusConditionTrue(conditions, v1alpha1.ConditionCVOScaledDown) {
		began = meta.FindStatusCondition(conditions, v1alpha1.ConditionCVOScaledDown)
	}
	switch {
	case began != nil:
		return withOutcome(conditions, v1alpha1.ReasonCleanupTimedOut, fmt.Sprintf(
			"HyperShift gave up or was cut short: the HostedControlPlane was gone after %s, with no final status%s",
			humanize.Age(now.Sub(began.LastTransitionTime.Time)), lastStatus(conditions)), now)
	case hosted != nil && !upstream.CleanupRequested(hosted):
		return skipped("HyperShift did not try, because " + notRequested)
	case invalidCredentials(hosted) != "":
		return skipped("HyperShift did not try, because " + invalidCredentials(hosted))
	}
	return skipped("the HostedControlPlane is gone, and HyperShift reported no clean-up")
}
