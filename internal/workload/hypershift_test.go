package workload

import (
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

const (
	asked   = "annotations: {" + upstream.CleanupAnnotation + ": 'true'}"
	invalid = "{type: ValidAWSIdentityProvider, status: 'False'}"
	unknown = "{type: ValidAWSIdentityProvider, status: Unknown}"
)

func onPlatform(conditions string) string {
	return "spec: {platform: {type: AWS}}, status: {conditions: [" + conditions + "]}"
}

func TestFollow(t *testing.T) {
	hosted := func(metadata, conditions string) *snapshot.Object {
		return object(t, upstream.HostedCluster, "name: a, "+metadata, onPlatform(conditions))
	}
	plane := func(conditions string) *snapshot.Object {
		return object(t, upstream.HostedControlPlane, "name: a, "+deleting, onPlatform(conditions))
	}
	said := func(status, reason, message string) string {
		return "{type: CloudResourcesDestroyed, status: '" + status + "', reason: " + reason + ", message: '" + message + "'}"
	}
	const scaled = "{type: CVOScaledDown, status: 'True', lastTransitionTime: '2026-03-01T11:50:00Z'}"
	on, off := hosted(asked+", "+deleting, ""), hosted(deleting, "")
	remaining := said("False", "RemainingCloudResources", "Remaining resources: loadbalancers")
	done := said("True", "CloudResourcesDestroyed", "All gone")
	// Each case is a series of sightings of the HostedControlPlane, nil once it is gone.
	type seen = []*snapshot.Object
	for name, c := range map[string]struct {
		hosted          *snapshot.Object
		planes          seen
		reason, message string
	}{
		"not deleting":         {hosted(asked, ""), seen{nil}, "", ""},
		"not begun":            {on, seen{plane(said("Unknown", "StatusUnknown", ""))}, "", ""},
		"working":              {on, seen{plane(remaining)}, v1alpha1.ReasonRemainingCloudResources, "loadbalancers"},
		"error":                {on, seen{plane(said("False", "ErrorOccurred", "Error: x"))}, v1alpha1.ReasonRemainingCloudResources, "Error: x"},
		"done":                 {on, seen{plane(remaining), plane(done), nil}, v1alpha1.ReasonCloudResourcesDestroyed, "All gone"},
		"final stays":          {on, seen{plane(said("False", v1alpha1.ReasonCleanupSkipped, "dead")), plane(done)}, v1alpha1.ReasonCleanupSkipped, "dead"},
		"timed out":            {on, seen{plane(said("False", v1alpha1.ReasonCleanupTimedOut, "Giving up")), nil}, v1alpha1.ReasonCleanupTimedOut, "Giving up"},
		"end only in the copy": {hosted(asked+", "+deleting, done), seen{plane(remaining), nil}, v1alpha1.ReasonCloudResourcesDestroyed, ""},
		"gave up silently": {on, seen{plane(scaled + "," + remaining), nil}, v1alpha1.ReasonCleanupTimedOut,
			"after 10m, with no final status (last status: Remaining resources: loadbalancers)"},
		"gave up unheard":        {on, seen{plane(scaled), nil}, v1alpha1.ReasonCleanupTimedOut, "after 10m"},
		"credentials seen":       {on, seen{plane(unknown), nil}, v1alpha1.ReasonCleanupSkipped, "AWS credentials"},
		"credentials on the top": {hosted(asked+", "+deleting, invalid), seen{nil}, v1alpha1.ReasonCleanupSkipped, "AWS credentials"},
		"credentials repaired":   {on, seen{plane(invalid), plane("")}, "", ""},
		"annotation off":         {off, seen{plane(""), nil}, v1alpha1.ReasonCleanupSkipped, "annotation"},
		"annotation off, unseen": {off, seen{nil}, v1alpha1.ReasonCleanupSkipped, "annotation"},
		"all gone unseen":        {nil, seen{nil}, v1alpha1.ReasonCleanupSkipped, "reported no clean-up"},
	} {
		conditions := []metav1.Condition{{Type: "Other"}}
		for i, p := range c.planes {
			conditions = Follow(c.hosted, p, conditions, noon.Add(time.Duration(i+1-len(c.planes))*time.Minute))
		}
		var got metav1.Condition
		if found := outcome(conditions); found != nil {
			got = *found
		}
		if got.Reason != c.reason || !strings.Contains(got.Message, c.message) || conditions[0].Type != "Other" {
			t.Errorf("%s: got %+v, want %s with %q", name, conditions, c.reason, c.message)
		}
	}
}

func TestHyperShiftCanClean(t *testing.T) {
	hosted := func(conditions string) *snapshot.Object {
		return object(t, upstream.HostedCluster, "namespace: ns, name: a.b", onPlatform(conditions))
	}
	plane := func(conditions string) *snapshot.Object {
		return object(t, upstream.HostedControlPlane, "namespace: ns-a-b, name: a.b", onPlatform(conditions))
	}
	deployment := func(name, available string) *snapshot.Object {
		return object(t, snapshot.Deployment, "namespace: ns-a-b, name: "+name, "status: {availableReplicas: "+available+"}")
	}
	cpo := deployment("control-plane-operator", "1")
	for want, objects := range map[string][]*snapshot.Object{
		"":                                 {hosted(unknown), plane(""), cpo},
		"no HostedControlPlane":            {hosted(""), cpo},
		"control-plane-operator is not":    {hosted(""), plane(""), deployment("control-plane-operator", "0")},
		"config-operator is not":           {hosted(""), plane(""), cpo, deployment("hosted-cluster-config-operator", "0")},
		"ValidAWSIdentityProvider=Unknown": {hosted(""), plane(unknown), cpo},
		"ValidAWSIdentityProvider=False":   {hosted(invalid), plane(""), cpo},
	} {
		s := covering([]schema.GroupKind{upstream.HostedControlPlane, snapshot.Deployment}, objects...)
		if can, why := HyperShiftCanClean(s, objects[0]); can != (want == "") || !strings.Contains(why, want) {
			t.Errorf("got %t, %q; want %q", can, why, want)
		}
	}
}
