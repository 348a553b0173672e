package waitgraph

import (
	"strings"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// Suspended says whether a Cluster or HostedCluster is moved or paused, and so may live on elsewhere. It is empty if neither.
func Suspended(cluster *snapshot.Object, now time.Time) v1alpha1.Elsewhere {
	switch {
	case Moved(cluster):
		return v1alpha1.ElsewhereMoved
	case cluster.HasAnnotation("cluster.x-k8s.io/paused"), cluster.Field("spec.paused").Bool(), pausedUntil(cluster.Text("spec.pausedUntil"), now):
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
