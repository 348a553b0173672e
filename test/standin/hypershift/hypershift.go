// Package hypershift stands in for the deletion paths of HyperShift's operator
// and control-plane-operator. It creates nothing: package fixture does that,
// and runs the stand-in.
//
//	cluster.SetOperator(hypershift.Operator{Orphan: true, OrphanAfter: time.Second})
//	cluster.SetCleanup(hypershift.Cleanup{Steps: []hypershift.Step{
//		hypershift.Remaining("loadbalancers", 2*time.Second),
//		hypershift.Skipped("KubeAPIServerUnavailable"),
//	}})
//
// Guest clean-up is only its conditions: nothing in a guest is deleted.
package hypershift

import (
	"sync"
	"time"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// Annotations that steer a deletion.
const (
	CleanupAnnotation       = kinds.H + "cleanup-cloud-resources"
	GracePeriodAnnotation   = kinds.H + "destroy-grace-period"
	KeepNamespaceAnnotation = kinds.H + "skip-delete-hosted-controlplane-namespace"
)

// Operator is how the operators treat one cluster. The zero value is healthy and
// never orphans, as old releases, so that a stuck cluster stays stuck.
type Operator struct {
	// Orphan strips finalizers as the newest operator does:
	//   - an AWS machine's at once, when the credentials are not known to be valid;
	//   - an endpoint service's then too, and otherwise after ten minutes;
	//   - an Azure machine's after ten minutes, if its delete has failed with any error,
	//     or capi-provider is missing or has been unavailable for as long.
	Orphan bool
	// ManagedIdentitiesOnly narrows Orphan on Azure to what release 5.0 first did:
	// failed machines, of clusters with managed identities.
	ManagedIdentitiesOnly bool
	// OrphanAfter replaces the ten minutes.
	OrphanAfter time.Duration
	// OIDCFails makes the deletion of the OIDC documents fail.
	OIDCFails bool
	// PrivateLinkStuck makes the control-plane-operator keep its finalizer on
	// private-link objects.
	PrivateLinkStuck bool
	// LinkServiceStuck makes the operator keep its own finalizer on them.
	LinkServiceStuck bool
}

// StandIn is both operators. Its settings are keyed by control plane namespace.
type StandIn struct {
	Operators standin.Settings[Operator]
	Cleanups  standin.Settings[Cleanup]

	api            standin.API
	cleanupStarted sync.Map // by HostedControlPlane UID
}

// Add registers the stand-in.
func (s *StandIn) Add(r *standin.Runtime) error {
	s.api = r.API
	loops := []standin.Loop{
		{Kind: kinds.HostedCluster, Controller: standin.Operator, Namespace: clusterNamespace, Reconcile: s.hostedCluster},
		{Kind: kinds.NodePool, Controller: standin.Operator, Namespace: poolNamespace, Reconcile: s.nodePool},
		{Kind: kinds.HostedControlPlane, Controller: standin.ControlPlaneOperator, Reconcile: s.controlPlane},
	}
	for _, link := range kinds.PrivateLinks {
		loops = append(loops, s.privateLinkLoops(link)...)
	}
	return r.Add(loops...)
}

func clusterNamespace(hc *standin.Object) string {
	return kinds.ControlPlaneNamespace(hc.GetNamespace(), hc.GetName())
}

func poolNamespace(pool *standin.Object) string {
	return kinds.ControlPlaneNamespace(pool.GetNamespace(), standin.Text(pool, "spec", "clusterName"))
}

func platformOf(o *standin.Object) kinds.Platform {
	return kinds.Platform(standin.Text(o, "spec", "platform", "type"))
}
