package forecast

import (
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// remnants says what a plain kubectl delete would leave, if all went well.
func remnants(a *assess.Assessment) []v1alpha1.Remnant {
	var all []v1alpha1.Remnant
	for _, cluster := range clustersEnded(a) {
		all = slices.Concat(all, workloadResources(a, cluster), infrastructure(a, cluster))
	}
	return append(all, retained(a)...)
}

// clustersEnded returns the live clusters whose orderly deletion the target's would begin.
// Those in a Namespace or CRD would not go in order, and are among what would break.
func clustersEnded(a *assess.Assessment) []*snapshot.Object {
	if assess.IsContainer(a.Target()) {
		return nil
	}
	var clusters []*snapshot.Object
	for _, n := range a.Graph.Nodes {
		o := n.Object
		if !n.InScope || o.Deleting() || !upstream.IsCluster(o.Kind) {
			continue
		}
		if top := a.Graph.TopCluster(o); top != nil && top.ID() == o.ID() {
			clusters = append(clusters, a.Graph.Whole(o))
		}
	}
	return clusters
}

// infrastructure is for a hosted cluster on a cloud where HyperShift's CLI makes that, and its operator never removes it.
func infrastructure(a *assess.Assessment, cluster *snapshot.Object) []v1alpha1.Remnant {
	if cluster.Kind != upstream.HostedCluster || cloud.Lookup(cluster.Text("spec.platform.type")) == nil {
		return nil
	}
	return []v1alpha1.Remnant{{
		Kind:      v1alpha1.RemnantInfrastructure,
		Summary:   "The infrastructure that was made for " + cluster.String() + " would stay: HyperShift does not remove it.",
		Resources: slices.DeleteFunc(slices.Clone(a.Graph.Guards(cluster, upstream.DestroyFinalizer).Resources), isRetained),
		Remedy: v1alpha1.Remedy{
			Summary: "If it is meant to go, destroy the cluster with --infra and credentials for its cloud.",
			Command: a.Options.Commands.TeardownOn("destroy", cluster.Ref(), "--infra", "--dry-run"),
			Effect:  v1alpha1.EffectNeedsPerson,
		},
	}}
}
