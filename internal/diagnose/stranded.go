package diagnose

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
)

func stranded(s subject) *finding {
	switch ns := s.object; {
	case ns.Vanished:
		return s.vanished(ns)
	case waitgraph.Stranded(ns):
		f := found(v1alpha1.CauseStranded, "It was finalized too early, so the namespace controller will never empty it.",
			cite(ns, "spec.finalizers", "empty while the Namespace is still terminating"))
		// What held it before will hold it again.
		for _, c := range ns.Conditions() {
			if c.True() {
				f.evidence = append(f.evidence, c.Evidence(ns))
			}
		}
		return s.offer(f, OfferFinish, ns, "", "Put the kubernetes finalizer back through /finalize, as this command does.")
	case s.graph.Live():
		// Every update fails there, so no other cause matters. A dump's word for it is weaker.
		return inVanishedNamespace(s)
	default:
		return nil
	}
}

func inVanishedNamespace(s subject) *finding {
	if ns := s.vanishedNamespace(s.object.Namespace); ns != nil {
		return s.vanished(ns)
	}
	return nil
}

// vanishedNamespace stands for a namespace that is gone while objects remain in it, or is nil.
func (s subject) vanishedNamespace(name string) *snapshot.Object {
	if name == "" || !s.graph.Serves(snapshot.Namespace) {
		return nil
	}
	type key string
	return snapshot.Memo(s.graph.Snapshot, key(name), func() *snapshot.Object { return waitgraph.VanishedNamespace(s.graph.Snapshot, name) })
}

func (s subject) vanished(ns *snapshot.Object) *finding {
	witness := s.object
	if witness.Vanished && len(s.node.Children) > 0 {
		witness = s.node.Children[0].Object
	}
	f := found(v1alpha1.CauseStranded, "Namespace "+ns.Name+" is gone while objects remain in it, and they cannot be updated.",
		cite(witness, "metadata.namespace", "Namespace "+ns.Name+" does not exist"))
	return s.offer(f, OfferFinish, ns, "", "Create the namespace again and delete it properly, as this command does.")
}
