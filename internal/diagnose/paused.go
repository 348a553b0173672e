package diagnose

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// Paused reports whether an object's controller has been told to leave it alone.
func Paused(g *waitgraph.Graph, o *snapshot.Object) (v1alpha1.Evidence, bool) {
	if o.HasAnnotation(upstream.PausedAnnotation) {
		return citeAnnotation(o, upstream.PausedAnnotation), true
	}
	if upstream.HandedOver(o) {
		return cite(o, upstream.AuthorityField, "authoritativeAPI is "+o.Text(upstream.AuthorityField)), true
	}
	if upstream.HeedsPausedCluster(o.Kind) || g.IsInfraMachine(o) {
		if cluster, _ := g.ClusterOf(o); cluster != nil && cluster.Field("spec.paused").Bool() {
			return cite(cluster, "spec.paused", "spec.paused is true"), true
		}
	}
	return v1alpha1.Evidence{}, false
}

func paused(s subject) *finding {
	evidence, ok := Paused(s.graph, s.object)
	if !ok {
		return nil
	}
	f := found(v1alpha1.CausePaused, "It is paused, and a paused object is not deleted.", evidence)
	cluster, _ := s.graph.ClusterOf(s.object)
	switch {
	case upstream.Moved(s.object) || cluster != nil && upstream.Moved(cluster):
		f.summary = "clusterctl move paused it" + lo.Ternary(s.object.Deleting(), " and deleted it here", "") + "; the cluster lives on elsewhere."
		return s.offerForce(f, "Do not unpause it: that could delete cloud resources that are in use.", "Check that the move finished, then force it")
	case evidence.Field == "spec.paused":
		return pausedCluster(s)
	case evidence.Field == upstream.AuthorityField:
		return f.ask("Let the migration end, or hand the Machine back to the machine API.",
			s.Commands.KubectlOn("patch", evidence.Object, "--type=merge", "-p", `{"spec":{"authoritativeAPI":"MachineAPI"}}`))
	default:
		return s.pausedBy(upstream.PausedAnnotation)
	}
}

// pausedCluster is the finding for an object whose Cluster has spec.paused.
func pausedCluster(s subject) *finding {
	cluster, _ := s.graph.ClusterOf(s.object)
	if cluster == nil || !cluster.Field("spec.paused").Bool() {
		return nil
	}
	f := found(v1alpha1.CausePaused, "Cluster "+cluster.Name+" is paused, which stops its deletion too.", cite(cluster, "spec.paused", "spec.paused is true")).
		change("Unpause the Cluster.", s.Commands.KubectlOn("patch", cluster.Ref(), "--type=merge", "-p", `{"spec":{"paused":false}}`))
	if s.object.Kind != upstream.Cluster {
		f.blame(cluster.Ref())
	}
	return s.repairable(f, v1alpha1.Repair{Action: v1alpha1.RepairUnpause, Object: cluster.Ref()}, s.whyClusterStaysPaused(cluster))
}

func (s subject) whyClusterStaysPaused(cluster *snapshot.Object) string {
	switch {
	case upstream.IsHosted(cluster):
		return "HyperShift pauses and unpauses this Cluster, by its HostedCluster's pausedUntil"
	case !cluster.Deleting():
		return cluster.String() + " is live, and all of it would be reconciled again"
	}
	return s.whyStaysPaused(cluster)
}

// pausedByAnnotation finds an operator's own pause, which is named as Cluster API's is.
func pausedByAnnotation(s subject) *finding {
	domain, _, _ := strings.Cut(s.finalizer, "/")
	if key := site(domain) + "/paused"; s.object.Annotations[key] == "true" {
		return s.pausedBy(key)
	}
	return nil
}

// site is the last two labels of a domain.
func site(domain string) string {
	labels := strings.Split(domain, ".")
	return strings.Join(labels[max(0, len(labels)-2):], ".")
}

func (s subject) pausedBy(key string) *finding {
	f := found(v1alpha1.CausePaused, "It is paused, and a paused object is not deleted.", citeAnnotation(s.object, key)).
		change("Remove the paused annotation.", s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-"))
	return s.repairable(f, v1alpha1.Repair{Action: v1alpha1.RepairUnpause, Object: s.object.Ref(), Key: key}, s.whyStaysPaused(s.object))
}

// liftsPause reports whether a rule's sign is a pause of the object itself, whose fix is to remove the annotation.
func liftsPause(sign *catalog.Sign) bool {
	return sign.Cause.Value == string(v1alpha1.CausePaused) && sign.On == nil && slices.Equal(sign.Kubectl, []string{"annotate", sign.Annotation + "-"})
}

// pausedByRule marks such a pause as a repair, unless the rules know of another kind of pause on the object, such as a move.
func (s subject) pausedByRule(f *finding, sign *catalog.Sign) *finding {
	objection := s.whyStaysPaused(s.object)
	for _, each := range s.finalizers() {
		if other := each.firstSign(func(o *catalog.Sign) bool { return o.Cause.Value == sign.Cause.Value && !liftsPause(o) }); other != nil {
			objection = "it also shows " + other.evidence[0].Text
		}
	}
	return s.repairable(f, v1alpha1.Repair{Action: v1alpha1.RepairUnpause, Object: s.object.Ref(), Key: sign.Annotation}, objection)
}

// whyStaysPaused says why it is not for teardown to lift an object's own pause, or nothing.
func (s subject) whyStaysPaused(o *snapshot.Object) string {
	if n := s.graph.Node(o.UID); n == nil || !n.InScope {
		return o.String() + " does not belong to " + s.graph.Target.Object.String()
	}
	if upstream.Mirrors(o) {
		return "OpenShift keeps it paused while its machine API runs the same machine"
	}
	// Such a pause is also how a resource is handed to another control plane, and that leaves no mark here.
	if slices.ContainsFunc(o.Finalizers, func(finalizer string) bool { return s.deletesManagedResource(o, finalizer) }) {
		return "its controller would then delete its resource in the cloud, which another control plane may manage by now"
	}
	if pool := s.pausedNodePool(o); pool != nil {
		return pool.String() + " is live and paused, so HyperShift would pause it again"
	}
	return ""
}

// deletesManagedResource reports whether a finalizer that any kind can bear, as Crossplane's, has its controller delete something.
func (s subject) deletesManagedResource(o *snapshot.Object, finalizer string) bool {
	entry := s.graph.Catalog.Entry(o.Kind, finalizer)
	return entry != nil && entry.OnAnyKind() && len(entry.Guards) > 0 && !s.graph.Guards(o, finalizer).NothingElse
}
