package refuse

import (
	"fmt"

	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/waitgraph"
)

// unrepairable says why a stranded namespace is not repaired, where waiting would only end in the same diagnosis.
func unrepairable(a *assess.Assessment) error {
	if !assess.NeedsRepair(a.Target()) {
		return nil
	}
	return Emptying(a, a.Graph.Target)
}

// Emptying stops the repair of a stranded namespace, which deletes everything in it, unless all of that may go.
func Emptying(a *assess.Assessment, namespace *waitgraph.Node) error {
	harm := fmt.Sprintf("repairing stranded %s deletes everything in it", namespace.Object)
	if taken := a.LiveClustersTaken(); len(taken) > 0 {
		return Because(LiveCluster, "%s, and would break %s, which is live; destroy that cluster first", harm, taken[0].Cluster)
	}
	if err := first(a, markedContents, strangersData); err != nil {
		return within(harm, err)
	}
	if found := a.NeedOf(namespace); found.Withholds() {
		return Because(InUse, "%s, but %s; deal with that first", harm, found)
	}
	return nil
}
