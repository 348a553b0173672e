package upstream

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

const (
	// PausedAnnotation tells an object's controller to leave it alone.
	PausedAnnotation = "cluster.x-k8s.io/paused"
	// MovedAnnotation is what clusterctl move puts on an object before it deletes it from the old management cluster.
	MovedAnnotation = "clusterctl.cluster.x-k8s.io/delete-for-move"
	// AuthorityField says whether OpenShift's machine API or Cluster API acts on a machine that both describe.
	AuthorityField = "status.authoritativeAPI"
)

// Moved reports whether clusterctl move deleted the object, so that its cloud resources are still in use.
func Moved(o *snapshot.Object) bool { return o.HasAnnotation(MovedAnnotation) }

// ScaledToZero reports whether a Deployment or StatefulSet was stopped.
func ScaledToZero(workload *snapshot.Object) bool { return workload.Text("spec.replicas") == "0" }

// HandedOver reports whether OpenShift's machine API leaves one of its objects to Cluster API.
func HandedOver(o *snapshot.Object) bool {
	return o.Kind.Group == "machine.openshift.io" && slices.Contains([]string{"ClusterAPI", "Migrating"}, o.Text(AuthorityField))
}

// HeedsPausedCluster reports whether a kind's controller stops while its Cluster is paused. HyperShift's and Kubernetes' own do not.
func HeedsPausedCluster(kind schema.GroupKind) bool {
	return InClusterAPI(kind) || strings.HasPrefix(kind.Group, "capi-provider.")
}

// Suspended says whether a Cluster or HostedCluster is moved or paused, and so may live on elsewhere. It is empty if neither.
func Suspended(cluster *snapshot.Object, now time.Time) v1alpha1.Elsewhere {
	switch {
	case Moved(cluster):
		return v1alpha1.ElsewhereMoved
	case cluster.HasAnnotation(PausedAnnotation), cluster.Field("spec.paused").Bool(), pausedUntil(cluster.Text("spec.pausedUntil"), now):
		return v1alpha1.ElsewherePaused
	default:
		return ""
	}
}

// pausedUntil reads HyperShift's field, a boolean or a time. Anything else counts as paused.
func pausedUntil(value string, now time.Time) bool {
	if until, err := time.Parse(time.RFC3339, value); err == nil {
		return now.Before(until)
	}
	return value != "" && !strings.EqualFold(value, "false")
}

// PauseEnd is when a HostedCluster's pause ends by itself, or zero.
func PauseEnd(hc *snapshot.Object) time.Time { return hc.Field("spec.pausedUntil").Time() }
