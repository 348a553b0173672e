package waitgraph

import (
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Above returns the ManifestWorks that apply the target, or their
// AppliedManifestWork where the hub is another cluster, and its ManagedCluster.
func (g *Graph) Above() []*snapshot.Object {
	type key struct{}
	return Memo(g, key{}, func() []*snapshot.Object {
		return append(g.appliers(), g.managedClusters()...)
	})
}

// Recreator returns a live object that would apply the target again, or nil.
func (g *Graph) Recreator() *snapshot.Object {
	return lo.FindOrElse(g.appliers(), nil, func(o *snapshot.Object) bool { return !o.Deleting() })
}

func (g *Graph) appliers() []*snapshot.Object {
	target := g.Target.Object
	found := lo.Filter(g.localWorks(applying(target.Name)), func(work *snapshot.Object, _ int) bool {
		return slices.Contains(g.appliedBy(work), Reference(target.ID()))
	})
	for _, ref := range target.Owners {
		if ref.Kind != upstream.AppliedManifestWork {
			continue
		}
		applied, presence := g.Owner(target, ref)
		if presence == snapshot.Unknown && g.Live() {
			// The ownerReference is reason enough to refuse.
			applied = &snapshot.Object{Kind: ref.Kind, Version: ref.Version, Name: ref.Name, UID: ref.UID, Partial: true}
		}
		if applied != nil && !slices.ContainsFunc(found, func(work *snapshot.Object) bool { return upstream.IsAppliedNameOf(applied.Name, work) }) {
			found = append(found, applied)
		}
	}
	return found
}

// applying picks the ManifestWorks that list an object of a name.
func applying(name string) snapshot.Selector {
	return snapshot.Keyed("applied names", func(work *snapshot.Object) []string {
		return lo.Map(manifestsOf(work), func(ref Reference, _ int) string { return ref.Name })
	}, name)
}

// localWorks selects among the ManifestWorks that this cluster applies to itself.
// A dump that holds a work beside the objects it names is taken at its word.
func (g *Graph) localWorks(sel snapshot.Selector) []*snapshot.Object {
	if !g.Serves(upstream.ManifestWork) {
		return nil
	}
	if !g.Live() {
		works, _ := g.Snapshot.Select(upstream.ManifestWork, "", sel)
		return works
	}
	return lo.FlatMap(g.localNamespaces(), func(namespace string, _ int) []*snapshot.Object {
		works, _ := g.Snapshot.Select(upstream.ManifestWork, namespace, sel)
		return works
	})
}

func (g *Graph) localNamespaces() []string {
	namespaces := []string{upstream.LocalCluster}
	if g.Serves(upstream.ManagedCluster) {
		clusters, _ := g.Snapshot.SelectMetadata(upstream.ManagedCluster, "", snapshot.Labelled(upstream.LocalCluster, "true"))
		for _, cluster := range clusters {
			if cluster.Name != upstream.LocalCluster {
				namespaces = append(namespaces, cluster.Name)
			}
		}
	}
	return namespaces
}

// manifestsOf lists every object that a work names.
func manifestsOf(work *snapshot.Object) []Reference {
	var refs []Reference
	for _, manifest := range work.Field("spec.workload.manifests").Array() {
		kind := schema.FromAPIVersionAndKind(manifest.Get("apiVersion").Str, manifest.Get("kind").Str).GroupKind()
		refs = append(refs, Reference{Kind: kind, Namespace: manifest.Get("metadata.namespace").Str, Name: manifest.Get("metadata.name").Str})
	}
	return append(refs, References(work.Field("status.resourceStatus.manifests.#.resourceMeta"), schema.GroupKind{}, "")...)
}

// appliedBy lists what a work creates, leaving out what it only reads.
func (g *Graph) appliedBy(work *snapshot.Object) []Reference {
	refs := manifestsOf(work)
	for _, id := range work.Field(`spec.manifestConfigs.#(updateStrategy.type=="ReadOnly")#.resourceIdentifier`).Array() {
		refs = slices.DeleteFunc(refs, func(ref Reference) bool {
			return ref.Name == id.Get("name").Str && ref.Namespace == id.Get("namespace").Str && g.Plural(ref.Kind) == id.Get("resource").Str
		})
	}
	return refs
}

// expandWork follows a ManifestWork to what it applied. A work for another
// cluster names objects there, which only share their names with any here.
func (g *Graph) expandWork(n *Node) {
	work := n.Object
	local := slices.Contains(g.localNamespaces(), work.Namespace)
	if !local && g.Live() {
		return
	}
	g.noteOrphaned(work)
	found := g.resolve(g.appliedBy(work), false)
	for _, o := range found.Objects {
		if upstream.Orphans(work, o, g.Plural(o.Kind)) {
			continue
		}
		// Only its anchor's ownerReference proves that the work deletes the object, and alone.
		anchors := slices.DeleteFunc(slices.Clone(o.Owners), func(ref snapshot.Owner) bool { return ref.Kind != upstream.AppliedManifestWork })
		if local && len(anchors) == 1 && upstream.IsAppliedNameOf(anchors[0].Name, work) {
			g.connect(n, o, linked, upstream.AppliedManifestWork.String())
		} else if work.Deleting() {
			g.await(n, o)
		}
	}
}

func (g *Graph) managedClusters() []*snapshot.Object {
	hc := g.Target.Object
	if hc.Kind != upstream.HostedCluster || !g.Serves(upstream.ManagedCluster) {
		return nil
	}
	var found []*snapshot.Object
	for _, name := range slices.Sorted(slices.Values(lo.Uniq(lo.Compact(upstream.ManagedClusterNames(hc))))) {
		clusters, _ := g.Snapshot.SelectMetadata(upstream.ManagedCluster, "", snapshot.Named(name))
		for _, cluster := range clusters {
			found = append(found, g.Whole(cluster))
		}
	}
	return found
}
