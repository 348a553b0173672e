package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// Guarded is what stands behind a finalizer.
type Guarded struct {
	Resources []v1alpha1.CloudResource
	// Complete is true when Resources is all there is and no create is in flight.
	Complete bool
	// Err is the failure of one of the rule's expressions, with its file and line.
	Err error
}

// Guards names the cloud resources that would be left if a finalizer were released.
func (g *Graph) Guards(o *snapshot.Object, finalizer string) Guarded {
	o = g.Whole(o)
	var guarded Guarded
	if entry := g.Catalog.Entry(o.Kind, finalizer); entry != nil && len(entry.Guards) > 0 {
		guarded = evaluateGuards(g.Input(o), entry)
	} else if id := o.Text("spec.providerID"); id != "" && g.IsInfraMachine(o) && slices.Contains(g.ProviderFinalizers(o), finalizer) {
		provider := strings.TrimSuffix(o.Kind.Kind, "Machine")
		guarded.Resources = []v1alpha1.CloudResource{{Provider: provider, Type: "Machine", ID: id, State: v1alpha1.ResourceUnknown}}
	}
	if len(guarded.Resources) > 0 && g.outlives(o) {
		for i := range guarded.Resources {
			guarded.Resources[i].State = v1alpha1.ResourceRetained
		}
	}
	return guarded
}

func (g *Graph) outlives(o *snapshot.Object) bool {
	if upstream.Moved(o) || o.HasAnnotation(upstream.ManagedByAnnotation) && g.Role(o) == catalog.RoleInfraCluster {
		return true
	}
	cluster, _ := g.ClusterOf(o)
	return cluster != nil && upstream.Moved(cluster)
}

// NamespaceOf returns the Namespace that an object is in, or nil if that is gone or could not be read.
func (g *Graph) NamespaceOf(o *snapshot.Object) *snapshot.Object {
	namespace, _ := g.Snapshot.Get(snapshot.Namespace, "", o.Namespace)
	if namespace == nil && !g.Live() {
		// Many dumps hold no Namespaces, and nothing is deleted on a dump's word.
		return &snapshot.Object{Kind: snapshot.Namespace, Name: o.Namespace}
	}
	return namespace
}

func evaluateGuards(in *catalog.Input, entry *catalog.Entry) Guarded {
	in.Bind(entry.Let)
	var guarded Guarded
	for _, guard := range entry.Guards {
		if !guard.When.Bool(in, true) {
			continue
		}
		resource := v1alpha1.CloudResource{
			Provider: cmp.Or(guard.Provider, entry.Provider), Type: guard.Type.Value, State: v1alpha1.ResourceUnknown, Data: guard.Data,
			Management: guard.Management, Managed: guard.Managed.Bool(in, false),
		}
		if guard.Retained.Bool(in, false) {
			resource.State = v1alpha1.ResourceRetained
		}
		for _, resource.ID = range guard.IDs.Texts(in) {
			if resource.ID != "" && !slices.Contains(guarded.Resources, resource) {
				guarded.Resources = append(guarded.Resources, resource)
			}
		}
	}
	guarded.Complete = len(guarded.Resources) > 0 && !in.Object.Partial && entry.Complete.Bool(in, false) && in.Err == nil
	guarded.Err = in.Err
	return guarded
}
