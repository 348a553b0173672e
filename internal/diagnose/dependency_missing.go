package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// maxCredentialHops bounds the walk from a cluster through its identities to their Secrets.
const maxCredentialHops = 4

func dependencyMissing(s subject) *finding {
	if !s.hasNeeds() {
		return nil
	}
	return s.first(clusterMissing, infraParentMissing, credentialsMissing, func(s subject) *finding { return s.needMissing(false) })
}

// hasNeeds reports whether the rules or Cluster API's contract say what the finalizer's controller needs.
func (s subject) hasNeeds() bool {
	if s.entry == nil {
		return s.finalizer == catalog.ContractFinalizer(s.object.Kind)
	}
	return !s.entry.OnAnyKind() || len(s.entry.Needs) > 0
}

func weakDependency(s subject) *finding {
	// What only some versions need explains nothing while no version runs.
	if f := s.needMissing(true); f != nil && s.first(unlistedControllerAbsent, uninstalled) == nil {
		return f
	}
	return s.first(parentMissing, definitionMissing)
}

func (s subject) needMissing(weak bool) *finding {
	if s.entry == nil {
		return nil
	}
	for _, need := range s.entry.Needs {
		if need.Weak != weak {
			continue
		}
		if missing := s.require(s.object, need).Missing; len(missing) > 0 {
			return s.missing(missing[0], s.object, cmp.Or(need.From, need.Ref, "metadata.finalizers"))
		}
	}
	return nil
}

// Cluster API's controllers read the Cluster first, and stop without a word when it is gone.
func clusterMissing(s subject) *finding {
	role := s.graph.Role(s.object)
	core := s.object.Kind.Group == upstream.ClusterAPIGroup && s.object.Kind != upstream.Cluster
	if !core && (role == "" || role == catalog.RoleIdentity) {
		return nil
	}
	name := s.graph.ClusterName(s.object)
	if _, presence := s.graph.Get(upstream.Cluster, s.object.Namespace, name); presence != snapshot.Absent {
		return nil
	}
	return s.missing(waitgraph.Reference{Kind: upstream.Cluster, Namespace: s.object.Namespace, Name: name},
		s.object, "metadata.labels["+upstream.ClusterNameLabel+"]")
}

func infraParentMissing(s subject) *finding {
	if role := s.graph.Role(s.object); role != catalog.RoleInfraMachine && role != catalog.RoleInfraPool {
		return nil
	}
	if f := s.ownerMissing(upstream.Machine.Kind, upstream.MachinePool.Kind); f != nil {
		return f
	}
	cluster, _ := s.graph.ClusterOf(s.object)
	if cluster == nil || s.graph.InfraClusterOf(s.object) != nil {
		return nil
	}
	for _, ref := range waitgraph.References(cluster.Field("spec.infrastructureRef"), schema.GroupKind{}, cluster.Namespace) {
		// A kind that is known to have no finalizer only fills the Cluster's reference.
		if known := s.graph.Catalog.Kind(ref.Kind); known != nil && len(known.Finalizers) == 0 {
			continue
		}
		if _, presence := s.graph.Get(ref.Kind, ref.Namespace, ref.Name); presence == snapshot.Absent {
			return s.missing(ref, cluster, "spec.infrastructureRef")
		}
		// A dump seldom covers a kind whose only object is gone, but the Cluster has seen it go.
		if c, gone := upstream.InfrastructureGone(cluster); gone {
			return s.missing(ref, cluster, c.Evidence(cluster).Field)
		}
		if text := cluster.Text("status.failureMessage"); strings.Contains(text, ref.Kind.Kind) && strings.Contains(text, "has been deleted") {
			return s.missing(ref, cluster, "status.failureMessage")
		}
	}
	return nil
}

// parentMissing is weak because only Cluster API 1.12 and later need a Machine's set.
func parentMissing(s subject) *finding {
	if s.object.Kind != upstream.Machine {
		return nil
	}
	return s.ownerMissing(upstream.MachineSet.Kind)
}

func (s subject) ownerMissing(kinds ...string) *finding {
	for _, ref := range s.object.Owners {
		if ref.Kind.Group != upstream.ClusterAPIGroup || !slices.Contains(kinds, ref.Kind.Kind) {
			continue
		}
		if _, presence := s.graph.Owner(s.object, ref); presence == snapshot.Absent {
			return s.missing(waitgraph.Reference{Kind: ref.Kind, Namespace: s.object.Namespace, Name: ref.Name}, s.object, "metadata.ownerReferences")
		}
	}
	return nil
}

func credentialsMissing(s subject) *finding {
	role := s.graph.Role(s.object)
	if role == catalog.RoleIdentity {
		return nil
	}
	if f := s.followCredentials(s.object, 0); f != nil || role != catalog.RoleInfraMachine && role != catalog.RoleInfraPool {
		return f
	}
	holders := []*snapshot.Object{s.graph.InfraClusterOf(s.object)}
	if cluster, _ := s.graph.ClusterOf(s.object); cluster != nil && role == catalog.RoleInfraPool {
		// A managed cluster keeps its identity on the control plane.
		for _, ref := range waitgraph.References(cluster.Field("spec.controlPlaneRef"), schema.GroupKind{}, cluster.Namespace) {
			controlPlane, _ := s.graph.Get(ref.Kind, ref.Namespace, ref.Name)
			holders = append(holders, controlPlane)
		}
	}
	for _, holder := range holders {
		// A machine with credentials of its own does not use the cluster's.
		if holder == nil || s.object.Field("spec.identityRef").Exists() {
			continue
		}
		if f := s.followCredentials(holder, 0); f != nil {
			return f
		}
	}
	return nil
}

func (s subject) followCredentials(o *snapshot.Object, hops int) *finding {
	kind := s.graph.Catalog.Kind(o.Kind)
	if kind == nil || hops == maxCredentialHops {
		return nil
	}
	for _, link := range kind.Credentials {
		result := s.require(o, link)
		if len(result.Missing) > 0 {
			return s.missing(result.Missing[0], o, cmp.Or(link.From, link.Ref, "spec"))
		}
		for _, next := range result.Objects {
			if f := s.followCredentials(next, hops+1); f != nil {
				return f
			}
		}
	}
	return nil
}

// definitionMissing finds a reference that Cluster API cannot resolve. It does
// not read a missing CRD as a missing object, so it waits for ever.
func definitionMissing(s subject) *finding {
	kind := s.graph.Catalog.Kind(s.object.Kind)
	if kind == nil || s.object.Kind.Group != upstream.ClusterAPIGroup || !s.graph.Serves(snapshot.CRD) {
		return nil
	}
	for _, link := range kind.Children {
		if link.Ref == "" {
			continue
		}
		for _, ref := range waitgraph.References(s.object.Field(link.Ref), link.GroupKind, s.object.Namespace) {
			name := s.graph.Plural(ref.Kind) + "." + ref.Kind.Group
			crd, presence := s.graph.Get(snapshot.CRD, "", name)
			if presence == snapshot.Absent && !s.graph.Serves(ref.Kind) && (s.graph.Live() || link.Ref != "spec.bootstrap.configRef") {
				f := s.missing(waitgraph.Reference{Kind: snapshot.CRD, Name: name}, s.object, link.Ref)
				return f.look("Install the provider of "+ref.Kind.Kind+" again.", s.Commands.Kubectl("get", upstream.InstalledProviders, "-A"))
			}
			if crd != nil && s.object.Field(link.Ref+".apiGroup").Exists() &&
				crd.Labels[upstream.ContractLabel] == "" && crd.Labels[upstream.OldContractLabel] == "" {
				version := crd.Text("spec.versions.#(storage==true).name")
				return found(v1alpha1.CauseDependencyMissing, "Cluster API cannot resolve "+ref.Kind.Kind+": its CRD has no contract label.",
					cite(crd, "metadata.labels", "neither "+upstream.ContractLabel+" nor "+upstream.OldContractLabel+" is set")).
					change("Label the CRD with the version that meets the contract.",
						s.Commands.KubectlOn("label", crd.Ref(), upstream.OldContractLabel+"="+version))
			}
		}
	}
	return nil
}

func (s subject) missing(ref waitgraph.Reference, from *snapshot.Object, field string) *finding {
	what := refTo(ref)
	if s.emptied != "" {
		return s.takenByNamespace(what, cite(from, field, "it names "+what.String()))
	}
	name := what.String()
	if ref.Name == "" {
		name = "the " + ref.Kind.Kind + " it serves"
	}
	f := found(v1alpha1.CauseDependencyMissing, "Its controller needs "+name+", which is gone.", cite(from, field, name+" does not exist"))
	return s.restore(f.blame(what), name, ref.Namespace)
}

func reportedMissing(s subject, r report) *finding {
	f := found(v1alpha1.CauseDependencyMissing, "Its controller reports that something it needs is gone: "+strings.TrimSpace(r.missing())+".", r.evidence)
	return s.restoreReported(f, r)
}

func roleMissing(s subject, r report) *finding {
	_, account, _ := strings.Cut(r.text, `"system:serviceaccount:`)
	account, _, _ = strings.Cut(account, `"`)
	return found(v1alpha1.CauseDependencyMissing, "Its controller lacks a Kubernetes permission that it needs.", r.evidence).
		look("Restore the controller's roles and bindings from its manifests. This command shows what it has left.",
			s.Commands.Kubectl("auth", "can-i", "--list", "--as=system:serviceaccount:"+account))
}

func (s subject) terminating(namespace string) bool {
	if !s.graph.Serves(snapshot.Namespace) {
		return false
	}
	ns, _ := s.graph.Get(snapshot.Namespace, "", namespace)
	return ns != nil && ns.Deleting()
}
