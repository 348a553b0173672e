package diagnose

import (
	"strings"

	"github.com/teardown/teardown/api/v1alpha1"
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
		f.summary = "clusterctl move paused it and deleted it here; the cluster lives on elsewhere."
		return s.offerForce(f, "Do not unpause it: that could delete cloud resources that are in use.", "Check that the move finished, then force it")
	case evidence.Field == "spec.paused":
		f.summary = "Cluster " + evidence.Object.Name + " is paused, which stops its deletion too."
		return f.change("Unpause the Cluster.", s.Commands.KubectlOn("patch", evidence.Object, "--type=merge", "-p", `{"spec":{"paused":false}}`))
	case evidence.Field == upstream.AuthorityField:
		return f.ask("Let the migration end, or hand the Machine back to the machine API.",
			s.Commands.KubectlOn("patch", evidence.Object, "--type=merge", "-p", `{"spec":{"authoritativeAPI":"MachineAPI"}}`))
	default:
		return f.change("Remove the paused annotation.", s.Commands.KubectlOn("annotate", evidence.Object, upstream.PausedAnnotation+"-"))
	}
}

// pausedByAnnotation finds an unlisted operator's own pause, which is named as Cluster API's is.
func pausedByAnnotation(s subject) *finding {
	domain, _, _ := strings.Cut(s.finalizer, "/")
	if key := site(domain) + "/paused"; s.entry == nil && s.object.Annotations[key] == "true" {
		return found(v1alpha1.CausePaused, "It is paused, and a paused object is not deleted.", citeAnnotation(s.object, key)).
			change("Remove the paused annotation.", s.Commands.KubectlOn("annotate", s.object.Ref(), key+"-"))
	}
	return nil
}
