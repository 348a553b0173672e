package grounds

import (
	"fmt"
	"slices"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// wedge says why abandoning a machine on a ground would only move the hang to its network, or returns nil.
func wedge(a *assess.Assessment, machine *snapshot.Object, finalizer string, g ground) *v1alpha1.Withheld {
	if !g.mustFinish {
		return nil
	}
	for _, owner := range networkOwners(a.Graph, machine) {
		if network := heldNetwork(a.Graph, owner, machine); network != "" {
			return &v1alpha1.Withheld{
				Object: machine.Ref(), Finalizer: finalizer, Grounds: g.name, Reason: v1alpha1.WithheldHoldsNetwork,
				Message: fmt.Sprintf("%s still has to delete %s, which an abandoned machine would hold, so a release could not finish the deletion. "+
					"Repair the cause, or delete the machine in the cloud", owner, network),
			}
		}
	}
	return nil
}

// networkOwners returns the objects that may delete a machine's network: its
// infrastructure cluster, and a managed control plane.
func networkOwners(g *waitgraph.Graph, machine *snapshot.Object) []*snapshot.Object {
	owners := []*snapshot.Object{g.InfraClusterOf(machine)}
	if cluster, _ := g.ClusterOf(machine); cluster != nil {
		for _, ref := range waitgraph.References(cluster.Field("spec.controlPlaneRef"), schema.GroupKind{}, cluster.Namespace) {
			if kind := g.Catalog.Kind(ref.Kind); kind != nil && slices.ContainsFunc(kind.Finalizers, deletesNetwork) {
				controlPlane, _ := g.Get(ref.Kind, ref.Namespace, ref.Name)
				owners = append(owners, controlPlane)
			}
		}
	}
	return slices.DeleteFunc(owners, func(o *snapshot.Object) bool { return o == nil || o.HasAnnotation(upstream.ManagedByAnnotation) })
}

func deletesNetwork(entry *catalog.Entry) bool { return entry != nil && entry.HeldByMachines != nil }

// heldNetwork names what the owner's controller cannot delete while the machine exists, or returns "".
func heldNetwork(g *waitgraph.Graph, owner, machine *snapshot.Object) string {
	for _, finalizer := range owner.Finalizers {
		entry := g.Catalog.Entry(owner.Kind, finalizer)
		if !deletesNetwork(entry) {
			continue
		}
		in := g.Input(g.Whole(owner))
		in.Other = machine
		in.Bind(entry.Let)
		if network := entry.HeldByMachines.Text(in, ""); network != "" {
			return network
		}
		// A rule that fails does not show that the release is harmless.
		if in.Err != nil || in.Object.Partial {
			return "a network that could not be read"
		}
	}
	return ""
}

// WithheldNotes says in words which grounds are withheld now, and why.
func WithheldNotes(a *assess.Assessment) []string {
	return lo.Uniq(lo.Map(a.Deletion.Withheld, func(w v1alpha1.Withheld, _ int) string {
		return fmt.Sprintf("%s is withheld: %s.", w.Grounds, w.Message)
	}))
}

// PlanNotes are WithheldNotes, or else what would be withheld if a machine's delete failed.
func PlanNotes(a *assess.Assessment) []string {
	failed, _ := lo.Find(all, func(g ground) bool { return g.name == v1alpha1.GroundsProviderFailed })
	if len(a.Deletion.Withheld) > 0 || !a.Options.Allows(failed.name) {
		return WithheldNotes(a)
	}
	var notes []string
	for _, n := range a.Graph.Nodes {
		for _, finalizer := range n.Object.Finalizers {
			if !n.InScope || !failed.applies(a, n.Object, finalizer) {
				continue
			}
			if w := wedge(a, n.Object, finalizer, failed); w != nil {
				notes = append(notes, "if a machine's delete fails, its release is withheld: "+w.Message)
			}
		}
	}
	return lo.Uniq(notes)
}
