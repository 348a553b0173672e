package refuse

import (
	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/upstream"
)

// selected stops a run whose target a selector chose, and has been marked since.
func selected(a *assess.Assessment) error {
	if !a.Options.Selected {
		return nil
	}
	if marks := a.Graph.Marks(); len(marks) > 0 {
		return Because(Marked, "%s, so a selector passes over it; name the cluster, or remove the mark", marks[0])
	}
	return nil
}

// protected keeps destroy from a protected cluster and from whatever holds one. Its workers may still be replaced.
func protected(a *assess.Assessment) error {
	target := a.Target()
	part := a.Graph.OwnCluster() != nil && !upstream.IsCluster(target.Kind)
	for _, mark := range a.Graph.Marks() {
		if mark.Wish == v1alpha1.WishProtect && (!part || mark.Object.UID == target.UID) {
			return Because(Marked, "%s, so destroy refuses it; remove the mark if it is meant to go", mark)
		}
	}
	return nil
}

// markedContents keeps a target that holds a marked cluster: naming a namespace is not naming what is in it.
func markedContents(a *assess.Assessment) error {
	if a.Graph.OwnCluster() != nil {
		return nil
	}
	for _, mark := range a.Graph.Marks() {
		if mark.Object.UID != a.Target().UID {
			return Because(Marked, "%s, and %s would take it along; name that itself first, or remove the mark", mark, a.Target())
		}
	}
	return nil
}
