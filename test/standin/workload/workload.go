// Package workload stands in for the parts of a management cluster that run
// Pods and load balancers. A Deployment that is scaled to zero, or whose
// namespace is terminating, becomes unavailable, and the controller that it
// runs dies. A deleted LoadBalancer Service loses its finalizer.
//
//	err := workload.Add(runtime)
package workload

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// Lingers, as an annotation on a Deployment, keeps its Pods from ever stopping.
const Lingers = "standin.example.test/lingers"

// Add registers the stand-in.
func Add(r *standin.Runtime) error {
	w := workloads{r}
	return r.Add(
		standin.Loop{Kind: kinds.Deployment, Reconcile: w.deployment},
		standin.Loop{Kind: kinds.Service, Controller: standin.LoadBalancers, Reconcile: w.service})
}

type workloads struct{ *standin.Runtime }

func (w workloads) deployment(ctx context.Context, o *standin.Object) (bool, error) {
	wanted, _, _ := unstructured.NestedInt64(o.Object, "spec", "replicas")
	if wanted > 0 {
		if !standin.Deleting(o) {
			return false, nil
		}
		// A finalizer keeps a deleted Deployment's Pods, but not from the namespace controller.
		namespace, err := w.Find(ctx, kinds.Namespace, "", o.GetNamespace())
		if err != nil || (namespace != nil && !standin.Deleting(namespace)) {
			return true, err
		}
	}
	if running, _, _ := unstructured.NestedInt64(o.Object, "status", "replicas"); running == 0 || o.GetAnnotations()[Lingers] != "" {
		return false, nil
	}
	w.Board.SetDead(o.GetNamespace(), true, standin.Controller(o.GetName()))
	return false, w.EditStatus(ctx, o, func() { PutAvailable(o, false) })
}

func (w workloads) service(ctx context.Context, o *standin.Object) (bool, error) {
	if !standin.Deleting(o) {
		return false, nil
	}
	return false, w.Release(ctx, o, kinds.LoadBalancerFinalizer)
}

// PutAvailable gives a Deployment, in memory, the status of all or none of its
// replicas running.
func PutAvailable(deployment *standin.Object, available bool) {
	wanted, _, _ := unstructured.NestedInt64(deployment.Object, "spec", "replicas")
	running := int64(0)
	if available {
		running = wanted
	}
	for _, field := range []string{"replicas", "updatedReplicas", "readyReplicas", "availableReplicas"} {
		standin.Set(deployment, running, "status", field)
	}
	standin.Set(deployment, wanted-running, "status", "unavailableReplicas")
	standin.Set(deployment, max(1, deployment.GetGeneration()), "status", "observedGeneration")
	// As in Kubernetes, zero replicas out of zero count as available.
	condition := standin.Condition{Type: "Available", Status: "True", Reason: "MinimumReplicasAvailable", Message: "Deployment has minimum availability."}
	if running < wanted {
		condition = standin.Condition{Type: "Available", Status: "False", Reason: "MinimumReplicasUnavailable", Message: "Deployment does not have minimum availability."}
	}
	standin.PutConditions(deployment, condition)
}
