// Package provider stands in for every platform's Cluster API provider. How it
// treats a cluster can change at any time. Package fixture runs it:
//
//	cluster.SetProvider(provider.Behaviour{Mode: provider.Forbidden, Flap: true})
//	cluster.Delete(t)                          // sticks at the AzureMachines
//	cluster.SetProvider(provider.Behaviour{})  // and now goes on
//	cluster.Kill(t, standin.Provider)          // dead, and its Deployment says so
//
// Like the real ones, it does nothing for a paused object, or for a machine
// whose Machine, Cluster or infrastructure cluster is gone. An AWSCluster that
// names a VPC or security groups of the provider's is held by each instance
// whose AWSMachine went without the provider.
package provider

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// Behaviour is how a cluster's machines delete. The zero value is healthy.
type Behaviour struct {
	Mode Mode
	// Delay is how long a healthy delete takes.
	Delay time.Duration
	// Stagger makes healthy deletes end one at a time, this far apart.
	Stagger time.Duration
	// Flap alternates a failure with Deleting every half second, as Azure's
	// provider does on each retry. On AWS a failure always flaps.
	Flap bool
	// Message replaces the cloud's error text.
	Message string
	// Only limits the behaviour to these machines; the others are healthy.
	Only []string
	// HoldCluster keeps the infrastructure cluster's finalizer, in silence.
	HoldCluster bool
	// GroupsInUse fails the delete of an AWSCluster's security groups, as AWS
	// does while a deleted load balancer's interfaces drain.
	GroupsInUse bool
}

// StandIn is the providers. Its settings are keyed by Key.
type StandIn struct {
	Behaviours standin.Settings[Behaviour]
	Sites      standin.Settings[Site]

	api       standin.API
	firstSeen sync.Map // by UID; deletionTimestamp is too coarse, and may be backdated
	// instances holds each AWSMachine by UID, and nil once the provider has terminated its instance.
	instances   sync.Map
	mu          sync.Mutex
	lastDeleted map[string]time.Time
}

// Key identifies a Cluster API Cluster.
func Key(namespace, cluster string) string { return namespace + "/" + cluster }

func keyOf(o *standin.Object) string {
	return Key(o.GetNamespace(), o.GetLabels()[kinds.CAPI+"cluster-name"])
}

// Add registers the stand-in.
func (s *StandIn) Add(r *standin.Runtime) error {
	s.api, s.lastDeleted = r.API, map[string]time.Time{}
	loops := []standin.Loop{{Kind: kinds.OpenStackServer, Controller: standin.Provider, Reconcile: s.openStackServer}}
	for _, p := range kinds.Platforms {
		if !p.HasMachines() {
			continue
		}
		machine := func(ctx context.Context, o *standin.Object) (bool, error) { return s.machine(ctx, p, o) }
		loops = append(loops,
			standin.Loop{Kind: p.Machine(), Controller: standin.Provider, Reconcile: machine},
			standin.Loop{Kind: p.Cluster(), Controller: standin.Provider, Reconcile: s.cluster})
	}
	return r.Add(loops...)
}

func held(o *standin.Object) bool {
	return slices.Contains(o.GetFinalizers(), kinds.ProviderFinalizer(o.GroupVersionKind()))
}

func (s *StandIn) release(ctx context.Context, o *standin.Object) error {
	return s.api.Release(ctx, o, kinds.ProviderFinalizer(o.GroupVersionKind()))
}

// activeCluster returns o's Cluster, or nil if that is gone or either is paused.
func (s *StandIn) activeCluster(ctx context.Context, o *standin.Object) (*standin.Object, error) {
	cluster, err := s.api.Find(ctx, kinds.Cluster, o.GetNamespace(), o.GetLabels()[kinds.CAPI+"cluster-name"])
	if cluster == nil {
		return nil, err
	}
	paused, _, _ := unstructured.NestedBool(cluster.Object, "spec", "paused")
	if _, annotated := o.GetAnnotations()[kinds.CAPI+"paused"]; paused || annotated {
		return nil, nil
	}
	return cluster, nil
}

func (s *StandIn) cluster(ctx context.Context, o *standin.Object) (bool, error) {
	if _, external := o.GetAnnotations()[kinds.CAPI+"managed-by"]; external || !standin.Deleting(o) || !held(o) {
		return false, nil
	}
	if cluster, err := s.activeCluster(ctx, o); cluster == nil || s.Behaviours.Get(keyOf(o)).HoldCluster {
		return true, err
	}
	if o.GroupVersionKind() == kinds.AWS.Cluster() {
		return s.awsCluster(ctx, o)
	}
	if o.GroupVersionKind() == kinds.OpenStack.Cluster() {
		// CAPO waits for the cluster's Machines, which take their credentials from it.
		own := func(machine *standin.Object) bool { return keyOf(machine) == keyOf(o) }
		if machines, err := s.api.List(ctx, kinds.Machine, o.GetNamespace(), own); len(machines) > 0 || err != nil {
			return true, err
		}
	}
	return false, s.release(ctx, o)
}
