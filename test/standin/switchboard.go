// Package standin is what the stand-in controllers share: a reconcile loop, and
// a switchboard that kills and revives controllers one namespace at a time.
// Tests normally reach it through package fixture:
//
//	cluster.Kill(t, standin.Provider)  // one controller
//	cluster.Kill(t)                    // all of them
//	cluster.Revive(t)
package standin

import "sync"

// Controller names something that can die.
type Controller string

// The controllers. Those that run in a control plane namespace are named for
// their Deployment.
const (
	Operator             Controller = "operator"
	ControlPlaneOperator Controller = "control-plane-operator"
	ClusterAPI           Controller = "cluster-api"
	Provider             Controller = "capi-provider"
	// LoadBalancers is the management cluster's service controller.
	LoadBalancers Controller = "service-controller"
)

// Controllers lists them all.
var Controllers = []Controller{Operator, ControlPlaneOperator, ClusterAPI, Provider, LoadBalancers}

type circuit struct {
	namespace  string
	controller Controller
}

type breaker struct {
	sync.RWMutex
	dead bool
}

// Switchboard knows which controllers are dead where. The namespace is that of
// the Cluster API objects, so for a hosted cluster its control plane namespace.
// In the zero value, everything runs.
type Switchboard struct{ breakers sync.Map }

func (s *Switchboard) breaker(namespace string, c Controller) *breaker {
	b, _ := s.breakers.LoadOrStore(circuit{namespace, c}, &breaker{})
	return b.(*breaker)
}

// SetDead returns once the controllers' work in flight has ended.
func (s *Switchboard) SetDead(namespace string, dead bool, controllers ...Controller) {
	for _, c := range controllers {
		b := s.breaker(namespace, c)
		b.Lock()
		b.dead = dead
		b.Unlock()
	}
}

// IfAlive runs work unless the controller is dead, and reports whether it did.
func (s *Switchboard) IfAlive(namespace string, c Controller, work func()) bool {
	b := s.breaker(namespace, c)
	b.RLock()
	defer b.RUnlock()
	if !b.dead {
		work()
	}
	return !b.dead
}

// Dead reports whether the controller is dead in the namespace.
func (s *Switchboard) Dead(namespace string, c Controller) bool {
	return !s.IfAlive(namespace, c, func() {})
}
