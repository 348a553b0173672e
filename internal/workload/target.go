// Package workload holds the rules for a workload cluster: which of its objects stand for cloud resources, what
// clean-up removes, which Nodes Cluster API has left behind, and whether the cluster lives on elsewhere.
// It does no I/O and reads no clock; package remote does both.
//
// Messages and errors quote the cluster's text as it came. Whoever prints them escapes them.
package workload

import (
	"cmp"
	"fmt"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// DefaultTimeout bounds one try of a request to the workload cluster.
const DefaultTimeout = 10 * time.Second

// Target is a workload cluster as the management cluster knows it. Either object may be nil.
type Target struct{ Hosted, Cluster *snapshot.Object }

// Top is the object whose deletion ends the cluster.
func (t Target) Top() *snapshot.Object { return cmp.Or(t.Hosted, t.Cluster) }

// Ref names the object whose deletion ends the cluster.
func (t Target) Ref() v1alpha1.Ref { return t.Top().Ref() }

// Deleting reports whether the cluster's deletion has begun.
func (t Target) Deleting() bool { return t.Top().Deleting() }

// ClusterName names the Cluster API Cluster, whether or not it exists.
func (t Target) ClusterName() types.NamespacedName {
	return upstream.ClusterName(cmp.Or(t.Cluster, t.Hosted))
}

// HostedControlPlane names the HostedControlPlane of a cluster that has one.
func (t Target) HostedControlPlane() (types.NamespacedName, bool) {
	return upstream.ControlPlaneName(t.Top())
}

// CleanupRefusal returns a *RefusedError for a paused or moved cluster, whose
// data may be in use under another management cluster.
func CleanupRefusal(t Target, now time.Time) error {
	for _, o := range lo.Compact([]*snapshot.Object{t.Hosted, t.Cluster}) {
		if why := suspendedAt(o, now); why != "" {
			return Refuse("%s, so its data may still be in use; %s", why, keepResources)
		}
	}
	return nil
}

// ClusterIDs are the UIDs of the two kube-system namespaces, which tell clusters apart whatever their address. An unread one is empty.
type ClusterIDs struct{ Workload, Management types.UID }

// Same reports whether the workload cluster is known to be the management cluster.
func (ids ClusterIDs) Same() bool { return ids.Workload != "" && ids.Workload == ids.Management }

// Distinct reports whether the two are known to differ.
func (ids ClusterIDs) Distinct() bool {
	return ids.Workload != "" && ids.Management != "" && !ids.Same()
}

// MayClean is CleanupRefusal for a cluster that has been reached. current holds the objects that now bear the target's names.
func (t Target) MayClean(current Target, ids ClusterIDs, now time.Time) error {
	if !same(current.Cluster, t.Cluster) {
		// A hosted cluster outlives its Cluster.
		current.Cluster = nil
	}
	switch top := t.Top(); {
	case ids.Same():
		return Refuse("the workload cluster of %s is the management cluster itself; %s", top, keepResources)
	case !ids.Distinct():
		return Refuse("cannot be sure that the workload cluster of %s is not the management cluster: "+
			"Namespace kube-system must be readable in both; or %s", top, keepResources)
	case !same(current.Top(), top):
		return Refuse("%s is gone, so what its kubeconfig leads to may be another cluster's", top)
	}
	return CleanupRefusal(current, now)
}

// Doubt says why the target's Machines cannot be relied on, or nothing. cluster is what now bears its Cluster's name, or nil.
func (t Target) Doubt(cluster *snapshot.Object) string {
	switch {
	case t.ClusterName().Name == "":
		return t.Top().String() + " has no Cluster"
	case cluster == nil, t.Cluster != nil && !same(cluster, t.Cluster):
		return fmt.Sprintf("Cluster %s is gone or has moved", t.ClusterName())
	}
	return Suspended(cluster)
}

func same(a, b *snapshot.Object) bool { return a != nil && b != nil && a.UID == b.UID }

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
