package refuse

import "github.com/teardown/teardown/internal/assess"

// inUse stops destroy from deleting what something that stays depends on.
func inUse(a *assess.Assessment) error {
	found := a.NeedOf(a.Graph.Target)
	// A cluster's controllers delete its parts in order, and wait for those that others use.
	if !found.Withholds() && a.Graph.OwnCluster() == nil {
		found = a.FirstNeed(a.Graph.Nodes)
	}
	if found.Withholds() {
		return Because(InUse, "%s is not deleted: %s; deal with that first", a.Target(), found)
	}
	return nil
}

func strangersData(a *assess.Assessment) error {
	if why := a.Graph.StrangersData(a.Target()); why != "" {
		return Because(InUse, "%s is a control plane namespace, but %s; move or delete that first", a.Target(), why)
	}
	return nil
}
