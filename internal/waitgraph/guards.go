package waitgraph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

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
	// NothingElse is true when a release leaves nothing outside the cluster but Resources, of which there may be none.
	NothingElse bool
	// Attached names, by a resource's id, its parts that have no id and cannot outlast it.
	Attached map[string]string
	// Err is the first failure of one of the rule's expressions, with its file and line.
	Err error
}

// Guards names and describes the cloud resources that would be left if a finalizer were released.
// The caller must not change the result.
func (g *Graph) Guards(o *snapshot.Object, finalizer string) Guarded {
	type key struct {
		*snapshot.Object
		finalizer string
	}
	return Memo(g, key{o, finalizer}, func() Guarded { return g.guards(o, finalizer, true) })
}

// GuardedIDs is Guards without names, sizes and places, which can cost reads of other objects.
func (g *Graph) GuardedIDs(o *snapshot.Object, finalizer string) Guarded {
	return g.guards(o, finalizer, false)
}

func (g *Graph) guards(o *snapshot.Object, finalizer string, described bool) Guarded {
	o = g.Whole(o)
	var guarded Guarded
	entry := g.Catalog.Entry(o.Kind, finalizer)
	if entry != nil {
		guarded = g.evaluate(o, entry, described)
	}
	if (entry == nil || len(entry.Guards) == 0) && g.mayBeProviders(o, finalizer) {
		if id := g.providerIDOf(o); id != "" && !snapshot.Hidden(id) {
			provider := strings.TrimSuffix(o.Kind.Kind, "Machine")
			guarded.Resources = []v1alpha1.CloudResource{{Provider: provider, Type: "Machine", ID: id, State: v1alpha1.ResourceUnknown, DisplayName: o.Name}}
		}
	}
	if len(guarded.Resources) > 0 && g.outlives(o) {
		guarded.NothingElse = true
		for i := range guarded.Resources {
			guarded.Resources[i].State = v1alpha1.ResourceRetained
		}
	}
	return guarded
}

// mayBeProviders reports whether a finalizer may be the one behind which a provider deletes a machine.
// A provider that no rule describes can call it anything.
func (g *Graph) mayBeProviders(o *snapshot.Object, finalizer string) bool {
	if !g.IsInfraMachine(o) {
		return false
	}
	own := g.ProviderFinalizers(o)
	return slices.Contains(own, finalizer) || (len(own) == 0 && g.Catalog.Kind(o.Kind) == nil && g.Catalog.Entry(o.Kind, finalizer) == nil)
}

func (g *Graph) providerIDOf(infraMachine *snapshot.Object) string {
	if id := infraMachine.Text("spec.providerID"); id != "" {
		return id
	}
	if machine := g.MachineOf(infraMachine); machine != nil {
		return machine.Text("spec.providerID")
	}
	return ""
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

func (g *Graph) evaluate(o *snapshot.Object, entry *catalog.Entry, described bool) Guarded {
	in := g.Input(o)
	in.Bind(entry.Let)
	var guarded Guarded
	var hidden bool
	for _, guard := range entry.Guards {
		other, err := g.otherOf(o, guard)
		in.Other, in.Err = other, cmp.Or(in.Err, err)
		if !guard.When.Bool(in, true) {
			continue
		}
		resources := resourcesOf(in, entry, guard, err != nil)
		hidden = hidden || slices.ContainsFunc(resources, func(r v1alpha1.CloudResource) bool { return snapshot.Hidden(r.ID) })
		if described && slices.ContainsFunc(resources, hasID) {
			describe(in, guard, resources)
		}
		for _, r := range resources {
			if !hasID(r) || slices.Contains(guarded.Resources, r) {
				continue
			}
			guarded.Resources = append(guarded.Resources, r)
			if guard.Attached != "" {
				guarded.Attached = lo.Assign(guarded.Attached, map[string]string{r.ID: guard.Attached})
			}
		}
	}
	in.Other = nil
	if described && len(guarded.Resources) > 0 {
		place := locate(in, entry.Place)
		for i, r := range guarded.Resources {
			guarded.Resources[i].Place = r.Place.Or(place)
		}
	}
	complete, nothingElse := len(guarded.Resources) > 0 && entry.Complete.Bool(in, false), entry.GuardsNothing.Bool(in, false)
	guarded.Complete = complete && !hidden && !in.Object.Partial && in.Err == nil
	// An object whose body was not read shows nothing that its rule could object to.
	guarded.NothingElse = nothingElse && !hidden && in.Err == nil && (!in.Object.Partial || entry.GuardsNothing.Constant())
	guarded.Err = in.Err
	return guarded
}

// otherOf returns the object that a guard is on, or nil.
func (g *Graph) otherOf(o *snapshot.Object, guard *catalog.Guard) (*snapshot.Object, error) {
	if guard.On == nil {
		return nil, nil
	}
	found := g.Follow(o, guard.On)
	if len(found.Objects) == 0 {
		return nil, found.Err
	}
	return g.Whole(found.Objects[0]), found.Err
}

func hasID(r v1alpha1.CloudResource) bool { return r.ID != "" && !snapshot.Hidden(r.ID) }

// resourcesOf has one resource for each of a guard's ids, the empty ones too, so that lists of names and sizes line up.
func resourcesOf(in *catalog.Input, entry *catalog.Entry, guard *catalog.Guard, linkFailed bool) []v1alpha1.CloudResource {
	resource := v1alpha1.CloudResource{
		Provider: cmp.Or(guard.Provider, entry.Provider), Type: guard.Type.Value, State: v1alpha1.ResourceUnknown, Data: guard.Data,
		Management: guard.Management, Managed: guard.Managed.Bool(in, false),
	}
	// A wish to keep that cannot be read must not let a sweep delete the resource.
	if guard.Retained.MayHold(in) || guard.Retained != nil && linkFailed {
		resource.State = v1alpha1.ResourceRetained
	}
	var resources []v1alpha1.CloudResource
	for _, resource.ID = range guard.IDs.Texts(in) {
		resources = append(resources, resource)
	}
	return resources
}

// describe gives one guard's resources their names, sizes and places.
func describe(in *catalog.Input, guard *catalog.Guard, resources []v1alpha1.CloudResource) {
	nth := func(texts []string, i int) string {
		switch len(texts) {
		case 1:
			return texts[0]
		case len(resources):
			return texts[i]
		default:
			return ""
		}
	}
	names, sizes, place := guard.Name.Texts(in), guard.Size.Texts(in), locate(in, guard.Place)
	for i := range resources {
		resources[i].DisplayName, resources[i].Size, resources[i].Place = nth(names, i), nth(sizes, i), place
	}
}

func locate(in *catalog.Input, l catalog.Location) v1alpha1.Place {
	return v1alpha1.Place{
		Server: l.Server.Text(in, ""), Account: l.Account.Text(in, ""), Project: l.Project.Text(in, ""),
		Region: l.Region.Text(in, ""), Zone: l.Zone.Text(in, ""),
	}
}
