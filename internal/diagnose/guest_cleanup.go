package diagnose

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// guestCleanup reports on HyperShift's removal of the guest's load balancers
// and volumes, which it can skip or abandon without holding anything up.
func guestCleanup(g *waitgraph.Graph) (reported []metav1.Condition, notes []string) {
	hc := g.Target.Object
	if hc.Kind != upstream.HostedCluster {
		return nil, nil
	}
	var hcp *snapshot.Object
	for _, child := range g.Target.Children {
		if child.Object.Kind == upstream.HostedControlPlane {
			hcp = g.Whole(child.Object)
		}
	}
	// The HostedCluster's copy lags, and can miss the last word.
	read := func(conditionType string) snapshot.Condition {
		if hcp != nil && hcp.Condition(conditionType).Status != "" {
			return hcp.Condition(conditionType)
		}
		return hc.Condition(conditionType)
	}
	c := read(v1alpha1.ConditionCloudResourcesDestroyed)
	if c.Status != "" {
		reported = append(reported, metav1.Condition{
			Type: c.Type, Status: metav1.ConditionStatus(c.Status), Reason: cmp.Or(c.Reason, "StatusUnknown"),
			Message: c.Message, LastTransitionTime: metav1.NewTime(c.Changed),
		})
	}

	const left = "the workload cluster's load balancers and volumes"
	var identity snapshot.Condition
	for _, driver := range cloud.Drivers() {
		if conditions := driver.Traits().HostedIdentity; len(conditions) > 0 && identity.Status == "" {
			identity = read(conditions[0])
		}
	}
	switch {
	case c.True():
	case c.Reason == v1alpha1.ReasonCleanupSkipped:
		notes = append(notes, "HyperShift skipped the removal of "+left+"; they may be left.")
	case c.Reason == v1alpha1.ReasonCleanupTimedOut:
		notes = append(notes, "HyperShift gave up on the removal of "+left+"; some may be left.")
	case !upstream.CleanupRequested(hc):
		notes = append(notes, "HyperShift does not remove "+left+" unless the annotation "+upstream.CleanupAnnotation+" is \"true\".")
	case hcp != nil && identity.Status != "" && !identity.True():
		notes = append(notes, identity.Type+" is "+identity.Status+", so HyperShift skips the removal of "+left+" without a word.")
	case hcp == nil && hc.Deleting():
		notes = append(notes, "No HostedControlPlane was found, and none reported that "+left+" were removed; they may be left.")
	}
	return reported, notes
}
