// Package workload holds the rules for a workload cluster: which of its objects stand for cloud resources, what
// clean-up removes, which Nodes Cluster API has left behind, and whether the cluster lives on elsewhere.
// It does no I/O and reads no clock; package remote does both.
//
// Messages and errors quote the cluster's text as it came. Whoever prints them escapes them.
package workload

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// DefaultTimeout bounds one request to the workload cluster.
const DefaultTimeout = 10 * time.Second

// Target is a workload cluster as the management cluster knows it. Either object may be nil.
type Target struct{ Hosted, Cluster *snapshot.Object }

// Top is the object whose deletion ends the cluster.
func (t Target) Top() *snapshot.Object {
	if t.Hosted != nil {
		return t.Hosted
	}
	return t.Cluster
}

// Ref names the object whose deletion ends the cluster.
func (t Target) Ref() v1alpha1.Ref { return t.Top().Ref() }

// Deleting reports whether the cluster's deletion has begun.
func (t Target) Deleting() bool { return t.Top().Deleting() }

// ClusterName names the Cluster API Cluster, whether or not it exists.
func (t Target) ClusterName() types.NamespacedName {
	if t.Cluster != nil {
		return types.NamespacedName{Namespace: t.Cluster.Namespace, Name: t.Cluster.Name}
	}
	return types.NamespacedName{Namespace: upstream.ControlPlaneNamespace(t.Hosted), Name: t.Hosted.Text("spec.infraID")}
}

// HostedControlPlane names the HostedControlPlane of a cluster that has one.
func (t Target) HostedControlPlane() (types.NamespacedName, bool) {
	if t.Hosted != nil {
		return types.NamespacedName{Namespace: upstream.ControlPlaneNamespace(t.Hosted), Name: t.Hosted.Name}, true
	}
	ref := t.Cluster.Field("spec.controlPlaneRef")
	return types.NamespacedName{Namespace: t.Cluster.Namespace, Name: ref.Get("name").Str},
		ref.Get("kind").Str == upstream.HostedControlPlane.Kind
}

// CleanupRefusal returns a *RefusedError for a paused or moved cluster, whose
// data may be in use under another management cluster.
func CleanupRefusal(t Target, now time.Time) error {
	for _, o := range []*snapshot.Object{t.Hosted, t.Cluster} {
		if o == nil {
			continue
		}
		if why := suspendedAt(o, now); why != "" {
			return Refuse("%s, so its data may still be in use; %s", why, KeepResources)
		}
	}
	return nil
}

// Suspended says why Cluster API is not acting on an object, or nothing. Its pauses have no end, so the time is immaterial.
func Suspended(o *snapshot.Object) string { return suspendedAt(o, time.Time{}) }

func suspendedAt(o *snapshot.Object, now time.Time) string {
	switch upstream.Suspended(o, now) {
	case "":
		return ""
	case v1alpha1.ElsewhereMoved:
		return o.String() + " has moved to another management cluster"
	default:
		return o.String() + " is paused"
	}
}
