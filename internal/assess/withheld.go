package assess

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

// managedElsewhere is the annotation with which a provider leaves an infrastructure cluster alone.
const managedElsewhere = "cluster.x-k8s.io/managed-by"

// wedging are the grounds that apply by default, and so must let the deletion finish.
var wedging = []v1alpha1.Grounds{v1alpha1.GroundsProviderFailed, v1alpha1.GroundsCredentialsInvalid, v1alpha1.GroundsProviderAbsent}

// wedge says why abandoning a machine on these grounds would only move the hang to its network, or returns nil.
func (a *Assessment) wedge(machine *snapshot.Object, finalizer string, grounds v1alpha1.Grounds) *v1alpha1.Withheld {
	if !slices.Contains(wedging, grounds) {
		return nil
	}
	for _, owner := range networkOwners(a.Graph, machine) {
		if network := heldNetwork(a.Graph, owner, machine); network != "" {
			return &v1alpha1.Withheld{
				Object: machine.Ref(), Finalizer: finalizer, Grounds: grounds, Reason: v1alpha1.WithheldHoldsNetwork,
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
	return slices.DeleteFunc(owners, func(o *snapshot.Object) bool { return o == nil || o.HasAnnotation(managedElsewhere) })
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

func (a *Assessment) undatedOutage(machine *snapshot.Object, finalizer string) *v1alpha1.Withheld {
	return &v1alpha1.Withheld{
		Object: machine.Ref(), Finalizer: finalizer, Grounds: v1alpha1.GroundsProviderAbsent, Reason: v1alpha1.WithheldOutageUndated,
		Message: fmt.Sprintf("nothing says since when %s/%s is down, so a run first watches it for %s (--failed-after)",
			machine.Namespace, providerDeployment, humanize.Age(a.Options.FailedAfter)),
	}
}

// WithheldNotes says in words which grounds are withheld now, and why.
func (a *Assessment) WithheldNotes() []string {
	var notes []string
	for _, w := range a.Deletion.Withheld {
		if note := fmt.Sprintf("%s is withheld: %s.", w.Grounds, w.Message); !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

// PlanNotes are WithheldNotes, or else what would be withheld if a machine's delete failed.
func (a *Assessment) PlanNotes() []string {
	if len(a.Deletion.Withheld) > 0 || !a.Options.Allows(v1alpha1.GroundsProviderFailed) {
		return a.WithheldNotes()
	}
	var notes []string
	for _, n := range a.Graph.Nodes {
		for _, finalizer := range n.Object.Finalizers {
			if !n.InScope || !a.Graph.IsInfraMachine(n.Object) || a.goingWith(n.Object, finalizer) == nil {
				continue
			}
			w := a.wedge(n.Object, finalizer, v1alpha1.GroundsProviderFailed)
			if w == nil {
				continue
			}
			if note := fmt.Sprintf("if a machine's delete fails, its release is withheld: %s", w.Message); !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
