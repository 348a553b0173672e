package assess

import (
	"github.com/teardown/teardown/api/v1alpha1"
)

// RefuseSelected stops a run whose target a selector chose, and has been marked since.
func (a *Assessment) RefuseSelected() error {
	if !a.Options.Selected {
		return nil
	}
	if marks := a.Graph.Marks(); len(marks) > 0 {
		return Refuse("%s, so a selector passes over it; name the cluster, or remove the mark", marks[0])
	}
	return nil
}

// refuseProtected keeps destroy from a protected cluster and from whatever holds one. Its workers may still be replaced.
func (a *Assessment) refuseProtected() error {
	target := a.Target()
	part := a.Graph.OwnCluster() != nil && !isCluster(target)
	for _, mark := range a.Graph.Marks() {
		if mark.Wish == v1alpha1.WishProtect && (!part || mark.Object.UID == target.UID) {
			return Refuse("%s, so destroy refuses it; remove the mark if it is meant to go", mark)
		}
	}
	return nil
}

// refuseMarkedContents keeps a target that holds a marked cluster: naming a namespace is not naming what is in it.
func (a *Assessment) refuseMarkedContents() error {
	if a.Graph.OwnCluster() != nil {
		return nil
	}
	for _, mark := range a.Graph.Marks() {
		if mark.Object.UID != a.Target().UID {
			return Refuse("%s, and %s would take it along; name that itself first, or remove the mark", mark, a.Target())
		}
	}
	return nil
}
