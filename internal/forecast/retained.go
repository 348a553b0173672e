package forecast

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// keeper is an object that tells its controller to keep some resources.
type keeper struct {
	object    *snapshot.Object
	resources []v1alpha1.CloudResource
}

// retained has one remnant for each kind of object that keeps something.
func retained(a *assess.Assessment) []v1alpha1.Remnant {
	var keepers []keeper
	for _, o := range goingWithVolumes(a.Graph) {
		if resources := keptBy(a.Graph, o); len(resources) > 0 {
			keepers = append(keepers, keeper{o, resources})
		}
	}
	var all []v1alpha1.Remnant
	for _, alike := range lo.PartitionBy(keepers, func(k keeper) schema.GroupKind { return k.object.Kind }) {
		names := lo.Map(alike, func(k keeper, _ int) string { return k.object.String() })
		resources := lo.Uniq(lo.FlatMap(alike, func(k keeper, _ int) []v1alpha1.CloudResource { return k.resources }))
		all = append(all, v1alpha1.Remnant{
			Kind:      v1alpha1.RemnantRetained,
			Summary:   humanize.Count(len(resources), "resource") + " of " + humanize.Some(names, 3) + " would stay: supplied from outside, or set to be kept.",
			Resources: resources,
			Remedy:    releaseRemedy(a, alike),
		})
	}
	return all
}

// goingWithVolumes returns what is in the scope, and the volumes of the claims among that.
func goingWithVolumes(g *waitgraph.Graph) []*snapshot.Object {
	var objects []*snapshot.Object
	for _, n := range g.Nodes {
		if !n.InScope {
			continue
		}
		objects = append(objects, n.Object)
		if n.Object.Kind != snapshot.Claim {
			continue
		}
		if volume, _ := g.Get(snapshot.Volume, "", g.Whole(n.Object).Text("spec.volumeName")); volume != nil {
			objects = append(objects, volume)
		}
	}
	return objects
}

// keptBy runs only the rules that can retain something, which spares it those of a fleet's machines.
func keptBy(g *waitgraph.Graph, o *snapshot.Object) []v1alpha1.CloudResource {
	canRetain := func(guard *catalog.Guard) bool { return guard.Retained != nil }
	var kept []v1alpha1.CloudResource
	for _, finalizer := range o.Finalizers {
		entry := g.Catalog.Entry(o.Kind, finalizer)
		if entry == nil || finalizer == upstream.DestroyFinalizer || !slices.ContainsFunc(entry.Guards, canRetain) {
			continue
		}
		// A rule that fails calls everything retained, to be safe. It is among what could not be checked.
		if guarded := g.Guards(o, finalizer); guarded.Err == nil {
			kept = append(kept, lo.Filter(guarded.Resources, func(r v1alpha1.CloudResource, _ int) bool { return isRetained(r) })...)
		}
	}
	return kept
}

func isRetained(r v1alpha1.CloudResource) bool { return r.State == v1alpha1.ResourceRetained }

func releaseRemedy(a *assess.Assessment, alike []keeper) v1alpha1.Remedy {
	remedy := v1alpha1.Remedy{Summary: "Delete in the cloud afterwards what is meant to go; teardown never does.", Effect: v1alpha1.EffectNeedsPerson}
	if first := alike[0].object; first.Kind == snapshot.Volume {
		remedy.Summary = "If a volume's data is meant to go, first set its reclaim policy to Delete."
		remedy.Command = a.Options.Commands.KubectlOn("patch", first.Ref(), "--type", "merge", "-p", `{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}`)
	}
	return remedy
}
