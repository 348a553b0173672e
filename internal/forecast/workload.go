package forecast

import (
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/workload"
)

// workloadResources goes by the management cluster alone, so it cannot tell whether the workload cluster has made any.
func workloadResources(a *assess.Assessment, top *snapshot.Object) []v1alpha1.Remnant {
	cluster, hosted := a.Graph.ClusterOf(top)
	if !workload.Provisioned(a.Graph, cluster, hosted) {
		return nil
	}
	what, why := "load balancers and volumes", ""
	remedy := v1alpha1.Remedy{
		Summary: "If they are meant to go, have teardown remove them first.",
		Command: a.Options.Commands.TeardownOn("destroy", top.Ref(), "--destroy-cloud-resources", "--dry-run"),
		Effect:  v1alpha1.EffectNeedsPerson,
	}
	switch {
	case hosted == nil:
		what, why = leftByProvider(a.Graph, top), "neither Cluster API nor its provider is known to remove them"
	case !upstream.CleanupRequested(hosted):
		why = "its annotation " + upstream.CleanupAnnotation + ` is not "true"`
		remedy.Summary = "If they are meant to go, ask HyperShift to remove them."
		remedy.Command = a.Options.Commands.KubectlOn("annotate", top.Ref(), "--overwrite", upstream.CleanupAnnotation+"=true")
	default:
		can, obstacle := workload.HyperShiftCanClean(a.Graph.Snapshot, hosted)
		if can {
			return nil
		}
		why = "HyperShift is asked to remove them, but " + obstacle
	}
	if what == "" {
		return nil
	}
	summary := fmt.Sprintf("Any %s that the workloads of %s made would stay: %s.", what, top, why)
	return []v1alpha1.Remnant{{Kind: v1alpha1.RemnantWorkloadResources, Summary: summary, Remedy: remedy}}
}

// leftByProvider names what neither a Cluster's infrastructure nor its control plane takes along, or nothing.
func leftByProvider(g *waitgraph.Graph, cluster *snapshot.Object) string {
	var balancersGo, volumesGo bool
	for _, field := range []string{"spec.infrastructureRef", "spec.controlPlaneRef"} {
		for _, ref := range waitgraph.References(cluster.Field(field), schema.GroupKind{}, cluster.Namespace) {
			kind := g.Catalog.Kind(ref.Kind)
			if kind == nil || kind.TakesAlong == nil {
				continue
			}
			// A provider does nothing for infrastructure that something else manages.
			if o, _ := g.Get(ref.Kind, ref.Namespace, ref.Name); o != nil && !o.HasAnnotation(upstream.ManagedByAnnotation) {
				in := g.Input(o)
				balancersGo = balancersGo || kind.TakesAlong.LoadBalancers.Bool(in, false)
				volumesGo = volumesGo || kind.TakesAlong.Volumes.Bool(in, false)
			}
		}
	}
	var left []string
	if !balancersGo {
		left = append(left, "load balancers")
	}
	if !volumesGo {
		left = append(left, "volumes")
	}
	return humanize.List(left)
}
