// Package guest works inside a workload cluster: it lists and removes the cloud
// resources that the cluster's own objects made, and the Nodes that Cluster API
// leaves behind.
//
// Messages and errors quote the cluster's text as it came. Whoever prints them escapes them.
package guest

import (
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

const (
	pausedAnnotation = "cluster.x-k8s.io/paused"
	movedAnnotation  = "clusterctl.cluster.x-k8s.io/delete-for-move"
)

// Target is a workload cluster as the management cluster knows it. Either object may be nil.
type Target struct{ Hosted, Cluster *snapshot.Object }

// top is the object whose deletion ends the cluster.
func (t Target) top() *snapshot.Object {
	if t.Hosted != nil {
		return t.Hosted
	}
	return t.Cluster
}

// cluster names the Cluster API Cluster, whether or not it exists.
func (t Target) cluster() types.NamespacedName {
	if t.Cluster != nil {
		return types.NamespacedName{Namespace: t.Cluster.Namespace, Name: t.Cluster.Name}
	}
	return types.NamespacedName{Namespace: waitgraph.ControlPlaneNamespace(t.Hosted), Name: t.Hosted.Text("spec.infraID")}
}

// hostedControlPlane names the HostedControlPlane of a cluster that has one.
func (t Target) hostedControlPlane() (types.NamespacedName, bool) {
	if t.Hosted != nil {
		return types.NamespacedName{Namespace: waitgraph.ControlPlaneNamespace(t.Hosted), Name: t.Hosted.Name}, true
	}
	ref := t.Cluster.Field("spec.controlPlaneRef")
	return types.NamespacedName{Namespace: t.Cluster.Namespace, Name: ref.Get("name").Str},
		ref.Get("kind").Str == snapshot.HostedControlPlane.Kind
}

// CleanupRefusal returns a *RefusedError for a paused or moved cluster, whose
// data may be in use under another management cluster.
func CleanupRefusal(t Target, now time.Time) error {
	for _, o := range []*snapshot.Object{t.Hosted, t.Cluster} {
		if o == nil {
			continue
		}
		why := suspended(o)
		if why == "" && pausedUntil(o.Text("spec.pausedUntil"), now) {
			why = o.String() + " is paused by spec.pausedUntil"
		}
		if why != "" {
			return refuse("%s, so its data may still be in use; %s", why, keepResources)
		}
	}
	return nil
}

// suspended says why Cluster API is not acting on an object, or nothing.
func suspended(o *snapshot.Object) string {
	switch {
	case o.HasAnnotation(movedAnnotation):
		return o.String() + " has moved to another management cluster"
	case o.HasAnnotation(pausedAnnotation), o.Kind == snapshot.Cluster && o.Field("spec.paused").Bool():
		return o.String() + " is paused"
	}
	return ""
}

// pausedUntil reads HyperShift's field, a boolean or a time. Anything else counts as paused.
func pausedUntil(value string, now time.Time) bool {
	if until, err := time.Parse(time.RFC3339, value); err == nil {
		return now.Before(until)
	}
	return value != "" && !strings.EqualFold(value, "false")
}
